"""Reading and writing Takuzu."""

import re
from collections.abc import Iterator, Sequence
from itertools import chain

from seedcore import InvalidPuzzle
from seedcore.grid import EMPTY, Form, to_rows
from seedcore.grid.fields.lines import measure_rows
from seedcore.grid.fields.neighbours import marked_sides
from seedcore.notations import tatham
from seedcore.reading import Record, Row
from seedcore.reading.line_kinds import is_nothing, plain
from seedpuzzles.takuzu import _engine
from seedpuzzles.takuzu.blanks import crossed_rows, may_be_crossed, plain_blanks
from seedpuzzles.takuzu.signs import SIGNS, Sign, SignedGrid

FORM = Form.of(_engine)
MAX_SIZE = FORM.sizes[1]

_TATHAM = re.compile(r"(?<![\w.])(\d{1,4})x(\d{1,4})(u?)(s?)(?:d[a-z])?([:#])([^\s,;\"']+)", re.I)
_WHOLE_LINE = re.compile(rf'(?<![^\s,;"])[\d.*_?xX-]{{{MAX_SIZE + 1},}}(?![^\s,;"])')
_TWINS_ALLOWED = re.compile(r"(?<!no )\btwin(?:s| lines) allowed", re.IGNORECASE)
# An id spells the signs as it does the cells, with a 0 for = and a 1 for x.
_FROM_SLOTS = bytes.maketrans(bytes([0, 1, 2]), bytes([EMPTY, 0, 1]))
_TO_SLOTS = bytes.maketrans(bytes([EMPTY, 0, 1]), bytes([0, 1, 2]))


def _pack(rows: object, distinct_lines: bool, signs: Sequence[Sign] = ()) -> bytes:
    return FORM.pack(
        {"givens": plain_blanks(rows), "distinct_lines": distinct_lines, "signs": signs}
    )


class Answer(SignedGrid[list[list[str]]]):
    """The cells of a grid, with or without its signs."""

    def read_grid(self, rows: list[Row]) -> list[list[str]]:
        return [row.cells for row in rows]


class Text(SignedGrid[bytes]):
    """Grids, squares on one line, the ids of Tatham's Unruly, and such ids with signs."""

    size_lines = True
    digits = "012"
    _crossed = 0
    """How many rows are still to come of a grid whose blank is x."""

    def take(self, number: int, text: str) -> Iterator[Record]:
        if not self._crossed and may_be_crossed(text) and not self._is_in_grid():
            self._crossed = crossed_rows(chain([text], self.upcoming()), self.size)
        if self._crossed and not is_nothing(plain(text)):
            self._crossed -= 1
            text = re.sub("[xX]", ".", text)
        return super().take(number, text)

    def read_grid(self, rows: list[Row]) -> bytes:
        """The givens are checked first, as the signs have no places in a grid of no shape."""
        try:
            packed = self._read_givens(rows)
        except InvalidPuzzle as error:
            raise InvalidPuzzle(f"{error}{self.spoiled(rows)}") from None
        signs = self.signs(rows)
        return FORM.pack(FORM.board(packed) | {"signs": signs}) if signs else packed

    def shapes(self, found: bytes) -> list[tuple[int, ...]]:
        return [FORM.shape(found)]

    def _read_givens(self, rows: list[Row]) -> bytes:
        """Only its heading can tell an oblong from a square that has lost rows."""
        cells = [row.cells for row in rows]
        height, width = measure_rows(cells)
        if height != width and self.size not in ((width, height), (height, width)):
            even = height % 2 == width % 2 == 0
            advice = f"; if that is meant, write {width}x{height} above it" if even else ""
            raise InvalidPuzzle(f"the grid is {height} rows of {width} cells, not a square{advice}")
        return _pack(cells, not _TWINS_ALLOWED.search(self.heading))

    def read_line(self, text: str) -> bytes | None:
        """A game id, or a square grid that is too long to be a row."""
        if game_id := _TATHAM.search(tatham.id_text(text, "Unruly")):
            return _read_tatham(*game_id.groups())
        words = [word for word in _WHOLE_LINE.findall(text) if word.strip("-")]
        if not words:
            return None
        unsolved = [word for word in words if word.strip("01")]
        if len(set(unsolved)) > 1:
            raise InvalidPuzzle("the line has more than one puzzle; give each its own line")
        return _pack(list((unsolved or words)[0]), not _TWINS_ALLOWED.search(text))


def _read_tatham(
    width: str, height: str, distinct: str, signed: str, separator: str, description: str
) -> bytes:
    tatham.refuse_seed(separator, "Unruly")
    FORM.head(int(height), int(width))
    area, sides = int(height) * int(width), b""
    if signed:
        description, _, letters = description.partition(":")
        sides = _read_skips(letters, 2 * area, "places for signs")
    cells = _read_skips(description, area, "cells")
    marked = marked_sides(sides.translate(_TO_SLOTS), int(width))
    signs = [(first, second, SIGNS[byte - 1]) for first, second, byte in marked]
    return _pack(to_rows(cells, int(width)), bool(distinct), signs)


def _read_skips(letters: str, count: int, things: str) -> bytes:
    values = tatham.read_skips(letters)
    # The last letter places a value just past the end.
    if len(values) <= count:
        cause = f"it ends after {len(values)} of {count} {things}"
        raise InvalidPuzzle(f"the game id is cut short: {cause}")
    if len(values) > count + 1:
        raise InvalidPuzzle(f"the game id has more than the {count} {things} of its grid")
    return bytes(values[:count])


def write_id(shape: tuple[int, int], distinct_lines: bool, cells: bytes, sides: bytes) -> str:
    """A game id for Unruly. With the packed signs ``sides``, it is one that Unruly cannot read."""
    height, width = shape
    head = f"{width}x{height}{'u' if distinct_lines else ''}"
    if not sides:
        return f"{head}:{tatham.write_skips(cells)}"
    return f"{head}s:{tatham.write_skips(cells)}:{tatham.write_skips(sides.translate(_FROM_SLOTS))}"
