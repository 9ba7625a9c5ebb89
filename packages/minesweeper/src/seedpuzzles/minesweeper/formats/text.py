"""Boards and views in text: each an optional heading, then rows, up to a blank line."""

import re
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from seedcore import batch, reading
from seedcore.errors import InvalidPuzzle, PuzzleError
from seedcore.reading import Line, Record
from seedpuzzles.minesweeper._engine import MAX_SIDE
from seedpuzzles.minesweeper.formats import data, grids, mbf, sizes, tatham
from seedpuzzles.minesweeper.puzzle import Puzzle

# It starts with a letter that is no cell, and has two such letters together.
_TITLE = re.compile(r'[\s"=\[(-]*+(?=[fx]*+[^\W\dfx_]).*?[^\W\dfx_]{2}', re.IGNORECASE)
# A row that uses # for a cell must be refused, not lost as a comment.
_HASH_ROW = re.compile(r"#++[*?.\d][#*?.\dF]*+\s*")
_VIEW_ROW = re.compile(r'[\s,;|"\dHF?]+', re.IGNORECASE)
_EXPERT = {30, 16}


class Block(NamedTuple):
    """The lines of one board."""

    line: int
    heading: dict[str, Any] | PuzzleError
    rows: list[str]


def _stands_alone(text: str) -> bool:
    return bool(tatham.has_id(text) or mbf.HEX.fullmatch(text))


def blocks(lines: Iterable[Line]) -> Iterator[Block]:
    """Splits at blank lines and headings. A line of words before any rows is a title.

    Rows of one width round a blank line could be one board or two. Unless a heading gives the
    height, only a usual shape settles that, and any other is an error.
    """
    block: Block | None = None
    gap = 0  # The blank line after the block's last row, if there is one.
    doubt = 0  # The first blank line between rows of one width.
    for number, text in sizes.as_headings(lines):
        if _is_comment(text):
            if block and gap:  # It heads the next board.
                yield _settled(block, doubt)
                block, gap, doubt = None, 0, 0
            continue
        if reading.is_blank(text):
            gap = gap or (number if block and _may_end(block) else 0)
            continue
        alone = _stands_alone(text)
        heading = None if alone else batch.attempt(grids.read_heading, text)
        title = not (alone or heading) and _is_title(text)
        runs_on = bool(block and gap and not (alone or heading or title) and _fits(block, text))
        if block and (alone or heading or (gap and (not runs_on or _is_usual(block)))):
            yield _settled(block, doubt)
            block, doubt = None, 0
        doubt, gap = doubt or gap * runs_on, 0
        if alone:
            yield Block(number, {}, [text])
        elif heading:
            block = Block(number, heading, [])
        elif not title or (block and block.rows):
            block = block or Block(number, {}, [])
            if len(block.rows) <= MAX_SIDE:
                block.rows.append(text)
    if block:
        yield _settled(block, doubt)


def _may_end(block: Block) -> bool:
    """A heading waits over blank lines for the rows that it states, unless it is a whole board."""
    fields = block.heading if isinstance(block.heading, dict) else {}
    return "seed" in fields or len(block.rows) >= max(int(fields.get("height", 1)), 1)


def _fits(block: Block, row: str) -> bool:
    """Whether a row could be the block's next."""
    if not isinstance(block.heading, dict) or "height" in block.heading or not block.rows:
        return False
    return grids.width_of(row) == grids.width_of(block.rows[-1])


def _is_usual(block: Block) -> bool:
    width, height = grids.width_of(block.rows[0]), len(block.rows)
    return width == height or {width, height} == _EXPERT


def _settled(block: Block, doubt: int) -> Block:
    if not doubt or _is_usual(block):
        return block
    cause = (
        f"the blank line {doubt} parts rows of the same width, which could be one board or two: "
        "remove it, or write the size, as in 9x12, above each board"
    )
    return block._replace(heading=InvalidPuzzle(cause))


def _is_comment(text: str) -> bool:
    cells = re.sub('[,;"]', "", text)
    return reading.is_note(text) and not (_HASH_ROW.fullmatch(cells) or _is_title(text))


def _is_title(text: str) -> bool:
    is_row = re.search(r"[*?.]{2}|seed\s*=", text) or _VIEW_ROW.fullmatch(text)
    return bool(_TITLE.match(text)) and not is_row


def _board(block: Block) -> Puzzle:
    fields, rows = batch.value_of(block.heading), block.rows
    if rows and tatham.has_id(rows[0]):
        return tatham.read(rows[0])
    if rows and mbf.HEX.fullmatch(rows[0]):
        return mbf.read(bytes.fromhex(rows[0]))
    if "seed" in fields:
        if rows:
            symbols, width = grids.join_rows(rows, "?", "?, as a board with a seed is covered")
            grids.check_size(fields, width, len(symbols) // width)
        return data.read_board(fields)
    is_covered = any("?" in row or ("H" in row and _VIEW_ROW.fullmatch(row)) for row in rows)
    if is_covered and not any("*" in row for row in rows):
        raise InvalidPuzzle(
            "this is a view, with no mines to play against: "
            "give it to probabilities, advise or the odds command"
        )._known()
    return data.read_board(fields | ({"layout": rows} if rows else {}))


def scan(lines: Iterable[Line]) -> Iterator[Record]:
    """Each board, or the error in its place."""
    return (Record(block.line, batch.attempt(_board, block)) for block in blocks(lines))
