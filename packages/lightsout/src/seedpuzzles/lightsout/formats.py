"""Boards in text: grids, rows between slashes, and the ids of Tatham's Flip."""

import re
from collections.abc import Collection

from seedcore.errors import InvalidPuzzle, Unsupported
from seedcore.notations import tatham
from seedcore.reading import Row, Scanner, only_grid
from seedpuzzles.lightsout import _engine
from seedpuzzles.lightsout.rows import Rows, pack, read_rows

_SLASHED = re.compile(r"[01.*x]+ ?/.*", re.IGNORECASE)
_DATE = re.compile(r"\d\d?/\d\d?/20\d\d\b.*")
_FLIP = re.compile(r"(?:\S*#)?(\d{1,4})x(\d{1,4})[cr]?:(\w*),?(\w*)", re.IGNORECASE | re.ASCII)


def to_text(rows: Rows) -> str:
    """Rows of spaced digits, under their size unless they make a square."""
    width, height = len(rows[0]), len(rows)
    return "\n".join([f"{width}x{height}"] * (width != height) + [" ".join(row) for row in rows])


def to_line(rows: Rows) -> str:
    """Rows between slashes. A single row ends in one, to tell it from a row of a grid."""
    return pack(rows) + "/" * (len(rows) == 1)


class Text(Scanner[Rows]):
    """Grids and boards on one line."""

    size_lines = True
    digits = "01"

    def is_dashed_row(self, ruled: Row, width: int, marks: Collection[str]) -> bool:
        """Dashes are lights that are off, unless the other rows show another mark for those."""
        return len(ruled.cells) == width and ("-" in marks or not {"0", "."} & {*marks})

    def shapes(self, found: Rows) -> list[tuple[int, ...]]:
        return [(len(found), len(found[0]))]

    def read_line(self, text: str) -> Rows | None:
        return _read_line(text)

    def read_grid(self, rows: list[Row]) -> Rows:
        """A grid that has lost a row would pass for another puzzle, so an oblong needs its size."""
        lights = read_rows([row.cells for row in rows])
        width, height = len(lights[0]), len(lights)
        if self.size is None and width != height:
            raise InvalidPuzzle(
                f"the grid is {width} wide and {height} high; if that is meant, "
                f"write {width}x{height} on the line above it"
            )
        if self.size not in (None, (width, height), (height, width)):
            raise InvalidPuzzle(
                f"the grid is {width}x{height}, which is not the size in its heading"
            )
        return lights


def read_grid(text: str) -> Rows:
    """The one grid of an answer, in either form."""
    if "\n" not in text.strip() and (rows := _read_line(text)):
        return rows
    return read_rows(only_grid(text))


def _read_line(text: str) -> Rows | None:
    """The board on a line, or None if the line is not meant as a whole board."""
    text = text.strip(' \t\n,;"')
    if flip := _FLIP.fullmatch(tatham.id_text(text, "Flip")):
        return _read_flip(int(flip[1]), int(flip[2]), flip[3], flip[4])
    if _SLASHED.fullmatch(text) and not _DATE.fullmatch(text):
        return read_rows(text.removesuffix("/").split("/"))
    return None


def _bits(what: str, digits: str, count: int) -> str:
    length = -(-count // 4)
    if len(digits) != length or not re.fullmatch("[0-9a-fA-F]+", digits):
        raise InvalidPuzzle(f"the Flip id's {what} must be {length} hexadecimal digits")
    return f"{int(digits, 16):0{4 * length}b}"[:count]


def _read_flip(width: int, height: int, matrix: str, grid: str) -> Rows:
    """An id holds what each press switches, then the lights."""
    presses, cells = _engine.legal_moves(width, height), width * height
    effects, lights = _bits("matrix", matrix, cells**2), _bits("grid", grid, cells)
    dark = pack(("0" * width,) * height)
    if effects != "".join(_engine.play(dark, [press]) for press in presses).replace("/", ""):
        raise Unsupported("this Flip's presses switch other shapes than crosses")
    return tuple(lights[start : start + width] for start in range(0, cells, width))
