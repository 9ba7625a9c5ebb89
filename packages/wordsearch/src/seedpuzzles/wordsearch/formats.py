"""Puzzles in a text file: a grid, then its words."""

import re
from collections.abc import Callable, Iterator, Mapping
from typing import Any

from attrs import define, field

from seedcore import batch, reading
from seedcore.errors import InvalidPuzzle, quoted
from seedcore.reading import Line, Record
from seedcore.reading.line_kinds import plain
from seedpuzzles.wordsearch import letters, validation
from seedpuzzles.wordsearch._engine import MAX_WORDS
from seedpuzzles.wordsearch.puzzle import Puzzle

_HEADING = re.compile(
    r'[\s",;]*(?:(title)|(?:find )?(?:the |these )?words?(?: list| bank| to find)?) ?:(.*)', re.I
)
_BETWEEN_CELLS = re.compile(r'[\s,;|"\u2502]+')
_BULLET = re.compile(r"^[ \t]*(?:[-*\u2022]|\d+[.)])[ \t]+", re.MULTILINE)
# The empty cells that a spreadsheet writes after a title.
_PADDING = re.compile(r'"?(?<![,;])[,;]{2,}+$')


@define
class _Draft:
    """A puzzle's lines, as far as they are read."""

    line: int = 0
    title: str | None = None
    rows: list[list[str]] = field(factory=list)
    words: list[str] | None = None
    """The lines of the list, once it has begun."""

    @property
    def is_spaced(self) -> bool:
        return any(len(row) > 1 for row in self.rows[:1])

    @property
    def list_is_open(self) -> bool:
        """Whether the list is empty so far, or ends in one comma, as a spreadsheet's need not."""
        return not self.words or re.search(r"[^,],\s*$", self.words[-1]) is not None


def _is_letter(text: str) -> bool:
    if len(text) == 1:
        return True
    try:
        return len(letters.split(letters.capitals(text))) == 1
    except InvalidPuzzle:
        return False


def _is_spaced_row(cells: list[str]) -> bool:
    """Whether a line is meant as letters with gaps between them, even with some spoiled."""
    return sum(map(_is_letter, cells)) > max(1, len(cells) // 2)


def scan(
    lines: Iterator[Line], from_board: Callable[[Mapping[str, Any]], Puzzle]
) -> Iterator[Record]:
    """Every puzzle in the lines, or the error that stands in its place."""
    for draft in _drafts(lines):
        yield Record(draft.line, batch.attempt(lambda one: _build(one, from_board), draft))


def _drafts(lines: Iterator[Line]) -> Iterator[_Draft]:
    draft, after_gap = _Draft(), False
    for number, text in lines:
        if len(draft.rows) + len(draft.words or ()) > reading.MAX_ROWS:
            raise InvalidPuzzle(f"line {number}: this is far too long for a word search")
        cells = [cell for cell in _BETWEEN_CELLS.split(text) if cell]
        if not cells:
            after_gap = True
            continue
        if reading.is_note(text) or reading.is_rule(plain(text)):
            continue
        heading = _HEADING.fullmatch(text)
        is_row = not heading and _is_spaced_row(cells)
        if heading:
            starts_next = draft.words is not None or bool(heading[1] and draft.rows)
        elif draft.words is None:
            starts_next = False
        elif is_row:
            starts_next = after_gap or not draft.list_is_open
        else:
            starts_next = after_gap and not draft.list_is_open and len(validation.entries(text)) < 2
        if starts_next:
            yield draft
            draft = _Draft()
        draft.line = draft.line or number
        if heading and heading[1]:
            draft.title = _PADDING.sub("", heading[2])
        elif heading:
            draft.words = [heading[2]] if validation.entries(heading[2]) else []
        elif draft.words is not None:
            draft.words.append(text)
        else:
            _add_to_grid(draft, text, cells, is_row, after_gap)
        after_gap = False
    if draft.line:
        yield draft


def _add_to_grid(draft: _Draft, text: str, cells: list[str], is_row: bool, after_gap: bool) -> None:
    """Takes a line before the list as a row, a title to pass over, or the list's first line."""
    fits = is_row if draft.is_spaced else len(cells) == 1 and not after_gap
    if draft.rows and fits:
        draft.rows.append(cells)
    elif len(draft.rows) > 1 and not is_row:
        draft.words = [text]
    elif is_row or len(cells) == 1:
        # A lone word before a gap or a spaced row was a title.
        draft.rows = [*draft.rows, cells] if len(draft.rows) > 1 else [cells]
    elif not draft.is_spaced:
        draft.rows = []
    else:
        draft.rows.append(cells)


def _build(draft: _Draft, from_board: Callable[[Mapping[str, Any]], Puzzle]) -> Puzzle:
    if len(draft.rows) < 2:
        seen = f"; {quoted(' '.join(draft.rows[0]))} stands alone" if draft.rows else ""
        raise InvalidPuzzle(f"expected rows of letters, then 'Words:' and the words{seen}")
    if not draft.words:
        raise InvalidPuzzle("the grid has no words: list them after it, following 'Words:'")
    board = {"rows": [" ".join(row) for row in draft.rows], "title": draft.title}
    text = "\n".join(draft.words).replace("|", ";")
    if "," in text:
        return from_board(board | {"words": validation.entries(text)})
    entries = validation.entries(_BULLET.sub("", text))
    if len(entries) <= MAX_WORDS:
        entries = [word for entry in entries for word in _words_in(entry, board, from_board)]
    return from_board(board | {"words": entries})


def _words_in(
    entry: str, board: dict[str, Any], from_board: Callable[[Mapping[str, Any]], Puzzle]
) -> list[str]:
    """An entry with spaces is one phrase if the grid has that, and else several words."""
    if " " not in entry:
        return [entry]
    try:
        is_phrase = any(from_board(board | {"words": [entry]})._board.find())
    except InvalidPuzzle:
        is_phrase = False
    return [entry] if is_phrase else entry.split()
