"""Reading and writing Futoshiki: a grid with its signs, and the ids of Tatham's Unequal."""

import re
from collections.abc import Iterator, Sequence
from typing import TypeAlias, TypeVar

from seedcore import InvalidPuzzle
from seedcore.errors import quoted
from seedcore.grid import EMPTY, Form
from seedcore.grid.cells import name
from seedcore.notations import tatham
from seedcore.reading import Record, Row, Scanner
from seedcore.reading.rows import characters, fields
from seedcore.reading.signs import signs_at
from seedpuzzles.futoshiki import _engine

Signs: TypeAlias = Sequence[tuple[int, int]]
"""Each sign's smaller cell and greater cell."""
T = TypeVar("T")

FORM = Form.of(_engine)

_UP, _DOWN = "^\u2227", "vV\u2228"
_TATHAM = re.compile(r"(?<![\w.:])(\d{1,3})(a?)(?:d[a-z])?(#(?=\d)|:(?=\w+,))([\w,]*)", re.ASCII)
_TATHAM_CELL = re.compile(r"(\d{1,3})([URDL]*)")
_STEPS = {"U": (-1, 0), "R": (0, 1), "D": (1, 0), "L": (0, -1)}


def _has_columns_for_signs(text: str) -> bool:
    """Whether a spreadsheet's row keeps every second column for signs."""
    found = fields(text)
    return len(found) >= 2 * FORM.sizes[0] - 1 and set(found[1::2]) <= {"", "<", ">"}


def _is_empty_sheet_line(text: str) -> bool:
    return _has_columns_for_signs(text) and not any(fields(text))


class _SignedGrid(Scanner[T]):
    """Rows with ``<`` and ``>`` between cells, and lines with ``^`` and ``v`` between rows."""

    between = re.compile(rf'(?=.*[{_DOWN}{_UP}])[-\s,;|"_{_DOWN}{_UP}]+')

    def take(self, number: int, text: str) -> Iterator[Record]:
        # Inside a spreadsheet's grid, lines of cells and of signs take turns, even empty ones.
        if self._is_inside() and not self.rows[-1].below and _is_empty_sheet_line(text):
            self.rows[-1] = self.rows[-1]._replace(below=text)
        else:
            yield from super().take(number, text)

    def read_row(self, text: str) -> list[str] | None:
        if _is_empty_sheet_line(text) and not self._is_inside():
            return []
        if _has_columns_for_signs(text) and characters(text):
            return [field or "." for field in fields(text)[::2]]
        return characters(re.sub("[<>]", " ", text))

    def starts_grid(self, row: Row) -> bool:
        return not (self._is_inside() or row.gap or self.rows[-1].below)

    def _is_inside(self) -> bool:
        return bool(self.rows) and len(self.rows) != len(self.rows[0].cells)


class Answer(_SignedGrid[list[list[str]]]):
    """The cells of a grid, with or without its signs."""

    def read_grid(self, rows: list[Row]) -> list[list[str]]:
        return [row.cells for row in rows]


class Text(_SignedGrid[bytes]):
    """Grids and game ids."""

    size_lines = True

    def shapes(self, found: bytes) -> list[tuple[int, ...]]:
        return [FORM.shape(found)]

    def read_line(self, text: str) -> bytes | None:
        game_id = _TATHAM.search(tatham.id_text(text, "Unequal"))
        return _read_tatham(*game_id.groups()) if game_id else None

    def read_grid(self, rows: list[Row]) -> bytes:
        size = len(rows)
        if size < len(rows[0].cells) and _has_columns_for_signs(rows[0].text):
            cause = f"the sheet has only {size} of {len(rows[0].cells)} rows"
            raise InvalidPuzzle(f"{cause}; write a . in the first row if it is empty")
        FORM.pack({"givens": [row.cells for row in rows], "less": []}, (size, size))
        if rows[-1].below:
            raise InvalidPuzzle("there are signs below the last row")
        less = [sign for number, row in enumerate(rows) for sign in _signs(row, number)]
        return FORM.pack({"givens": [row.cells for row in rows], "less": less})


def _signs(row: Row, number: int) -> Iterator[tuple[int, int]]:
    """The signs in a row and below it."""
    by_field = _has_columns_for_signs(row.text)
    found = signs_at(row, number, "<>", _UP + _DOWN, by_field=by_field, spaced=by_field)
    for first, second, mark in found:
        yield (first, second) if mark in f"<{_UP}" else (second, first)


def _read_tatham(side: str, adjacent: str, separator: str, description: str) -> bytes:
    tatham.refuse_seed(separator, "Unequal")
    if adjacent:
        raise InvalidPuzzle("the game id is of Unequal's Adjacent mode, which has other rules")
    FORM.head(size := int(side), size)
    if len(items := description.rstrip(",").split(",")) != size**2:
        raise InvalidPuzzle(f"the game id has {len(items)} cells, not {size**2}")
    givens, less = [], []
    for cell, item in enumerate(items):
        if not (match := _TATHAM_CELL.fullmatch(item)):
            raise InvalidPuzzle(f"{name(cell, size)} of the game id is {quoted(item)}")
        givens.append(int(match[1]))
        for letter in match[2]:
            row, col = (a + b for a, b in zip(divmod(cell, size), _STEPS[letter], strict=True))
            if not (0 <= row < size and 0 <= col < size):
                raise InvalidPuzzle(f"{name(cell, size)} has a sign that points off the grid")
            less.append((row * size + col, cell))
    return FORM.pack({"givens": givens, "less": less})


def write_tatham(size: int, cells: bytes, less: Signs) -> str:
    """A game id for Unequal: each cell's digit or 0, and a letter for each smaller neighbour."""

    def spell(cell: int) -> str:
        smaller = {low - cell for low, high in less if high == cell}
        letters = (key for key, (down, right) in _STEPS.items() if down * size + right in smaller)
        return f"{0 if cells[cell] == EMPTY else cells[cell]}{''.join(letters)},"

    return f"{size}:{''.join(map(spell, range(len(cells))))}"
