"""Grids written a row a line: bare, spaced, boxed, CSV, or with pencil marks."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from seedcore import InvalidPuzzle
from seedcore.arguments import listed
from seedcore.grid import EMPTY
from seedcore.reading import Record, Row
from seedcore.reading.rows import fields as csv_fields
from seedcore.reading.rows import usual_width
from seedpuzzles.sudoku import _engine
from seedpuzzles.sudoku.formats import codes
from seedpuzzles.sudoku.formats.data import BOXES, pack
from seedpuzzles.sudoku.formats.hexadecimal import from_one

_PENCIL_MARKS = re.compile(r"[1-9]{2,9}")
_SMALL_PUZZLE = re.compile(r"[0-4.*_?xX-]{16}")


class Split(NamedTuple):
    """A line's cells, as written."""

    cells: list[str]
    delimited: bool = False
    """Whether they are the fields of a spreadsheet."""
    box_width: int = 0
    """The cells between two bars, or 0."""


def is_spoiled(fields: Sequence[str]) -> bool:
    """Whether fields are a grid's row with a word or two in it, which is an error, not a title."""
    cells = [field for field in fields if len(field) < 2 and not field.isalpha()]
    return len(cells) >= max(len(fields) - 2, 7) and sum(map(bool, cells)) > 0


def split(text: str) -> Split:
    """Splits a line into cells, by whatever it uses between them."""
    fields = csv_fields(text)
    if fields and (is_spoiled(fields) or all(len(f) <= 9 and " " not in f for f in fields)):
        filled = [field for field in fields if field]
        if len(filled) != 1 or len(filled[0]) <= 3 or len(fields) > 8:
            return Split(fields, True)
    text = text.strip().strip(",;\"'").replace("!", "|")
    groups = text.strip("|").split("|")
    if len(groups) in BOXES and all(
        len(group.split()) <= 1 and len(group.strip()) <= 1 for group in groups
    ):
        return Split([group.strip() for group in groups])
    if len(groups) > 1 and all(re.fullmatch(r"( [\d ]){2,4} ", group) for group in groups):
        cells = [character.strip() for group in groups for character in group[1::2]]
        return Split(cells, box_width=len(cells) // len(groups))
    words = re.findall(r"[^\s|+:,;/\[\]]+", text)
    numbers = len(words) in (12, 16, 144, 256) and all(len(word) <= 2 for word in words)
    cells = words if numbers or _has_pencil_marks(words) else list("".join(words))
    even = len(groups) > 1 and len(cells) % len(groups) == 0
    return Split(cells, box_width=len(cells) // len(groups) if even else 0)


def _has_pencil_marks(words: Sequence[str]) -> bool:
    marked = [word for word in words if len(word) > 1]
    nine_rows = all(len(word) == 9 and word != "123456789" for word in words)
    return len(words) == 9 and all(map(_PENCIL_MARKS.fullmatch, marked)) and not nine_rows


def read_pencil_marks(cells: Sequence[str]) -> bytes:
    """81 lists of candidates. A cell with just one counts as given, and the rest as empty."""
    packed = pack((3, 3), ["." if len(cell) > 1 else cell for cell in cells])
    marks = _engine.candidates(packed, packed[2:])
    narrowed = any(
        len(cells[r * 9 + c]) > 1 and str(d) not in cells[r * 9 + c] for r, c, d in marks
    )
    if narrowed and not _marks_follow(packed, cells):
        raise InvalidPuzzle(
            "the pencil marks rule out digits that the solved cells do not; "
            "a puzzle whose marks are clues is not plain Sudoku"
        )
    return packed


def _marks_follow(packed: bytes, cells: Sequence[str]) -> bool:
    """Whether dropping the marks loses nothing: the solved cells alone force a grid they allow."""
    solution = _engine.solve([packed], 10_000_000)[0]
    return isinstance(solution, bytes) and all(
        given != EMPTY or len(cell) < 2 or str(digit) in cell
        for given, cell, digit in zip(packed[2:], cells, solution, strict=True)
    )


def are_small_puzzles(rows: Sequence[Row]) -> bool:
    """Sixteen characters are a 4x4 puzzle or a row of a 16x16 one. The digits tell which."""
    small = [split(row.text) for row in rows if _SMALL_PUZZLE.fullmatch("".join(row.cells))]
    count = sum(not row.delimited and not row.box_width for row in small)
    if not count or any(row.gap for row in rows[1:]):
        return False
    return count > len(rows) * (0.75 if len(rows) % 16 == 0 else 0.4)


def read(rows: list[Row]) -> bytes | Record:
    """A grid, or a 4x4 puzzle on one line. The error for a bad row names its line."""
    size = len(rows)
    if size == 1:
        if len(rows[0].cells) == 16 and not split(rows[0].text).delimited:
            return codes.read_line("".join(rows[0].cells))
        raise InvalidPuzzle(f"{len(rows[0].cells)} cells are no Sudoku; 9x9 has 81")
    if size not in BOXES or usual_width(rows) in BOXES.keys() - {size}:
        raise InvalidPuzzle(
            f"the grid has {size} rows of {usual_width(rows)} cells; "
            f"a Sudoku is square, of size {listed(BOXES)}"
        )
    for row in rows:
        if len(row.cells) != size:
            cause = f"the row has {len(row.cells)} cells, not {size}"
            return Record(row.line, InvalidPuzzle(cause))
    written = [cell for row in rows for cell in row.cells]
    cells = ["." if cell in set(codes.BLANKS) else cell for cell in written]
    if size == 9 and sum(bool(_PENCIL_MARKS.fullmatch(cell)) for cell in cells) >= 4:
        return read_pencil_marks(cells)
    box = BOXES[size]
    if all(split(row.text) == Split(row.cells, box_width=box[0]) for row in rows):
        box = box[::-1]
    return pack(box, from_one(written))
