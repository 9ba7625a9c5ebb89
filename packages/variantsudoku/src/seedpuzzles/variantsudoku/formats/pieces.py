"""The first pass over a file: its lines become grids, maps of regions, constraints and links."""

import math
import re
from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from seedcore import InvalidPuzzle
from seedcore.reading import Row, Scanner
from seedcore.reading.rows import Numbers, characters, usual_width
from seedpuzzles.variantsudoku import geometry
from seedpuzzles.variantsudoku.formats import iss, links, solo, text
from seedpuzzles.variantsudoku.parts import Parts


class Grid(NamedTuple):
    """Rows of digits, rows of regions' labels, or both."""

    digits: Sequence[Sequence[str]]
    regions: Sequence[Sequence[str]]
    heading: str


class Statement(NamedTuple):
    """A constraint's line."""

    text: str
    heads_grid: bool
    """Whether it has a blank line above it, and a grid right below."""


class Notation(NamedTuple):
    """A line of Interactive Sudoku Solver's items."""

    items: list[iss.Item]


Piece: TypeAlias = Grid | Statement | Notation | Parts

_LETTERS = re.compile(r"\b[A-I]{4,9}\b")
_ONE_LINE = re.compile(r"(?<![\w.])([\d._*]{16,162})(?:[\s,;|\"]+(\w{16,81}))?(?![\w.])", re.ASCII)
_AREAS = [size**2 for size in range(4, 10)]


def _is_letter(cell: str) -> bool:
    return len(cell) == 1 and cell in "ABCDEFGHIabcdefghi"


def _rows(cells: str) -> list[str]:
    size = math.isqrt(len(cells))
    return [cells[start : start + size] for start in range(0, len(cells), size)]


def _split(cells: Sequence[str]) -> tuple[list[str], list[str]]:
    """A row's digits, and the letters that end it. One alone is a misprint among digits."""
    end = len(cells)
    while end and not cells[end - 1]:
        end -= 1
    start = end
    while start and _is_letter(cells[start - 1]):
        start -= 1
    if end - start < 2:
        return list(cells), []
    digits, letters = list(cells[:start]), list(cells[start:end])
    while len(digits) > len(letters) and not digits[-1]:  # A spreadsheet's column between the two.
        digits.pop()
    return digits if any(digits) or len(digits) == len(letters) else [], letters


class Pieces(Scanner[Piece]):
    """Reads each part of a file by itself."""

    size_lines = True

    def shapes(self, found: Piece) -> list[Numbers]:
        if isinstance(found, Grid):
            return [(len(found.digits or found.regions),) * 2]
        return [(found.size, found.size)] if isinstance(found, Parts) else []

    def read_line(self, line: str) -> Piece | None:
        try:
            if whole := links.find(line) or solo.find(line):
                return whole
            if items := iss.find(line):
                return Notation(items)
        except InvalidPuzzle as error:
            raise error._known() from None
        if text.is_statement(line):
            below = next(self.upcoming(), "") if self.gap == "blank" else ""
            return Statement(line, any(self.read_row(below) or ()) and not text.is_statement(below))
        return self._read_one_line(line)

    def _read_one_line(self, line: str) -> Grid | None:
        """All the cells, and then perhaps their regions, or else the solution."""
        if not (found := _ONE_LINE.search(line)):
            return None
        digits, more = found.groups("")
        if not more and len(digits) / 2 in _AREAS:
            digits, more = digits[: len(digits) // 2], digits[len(digits) // 2 :]
        if len(digits) not in _AREAS or len(more) not in (0, len(digits)):
            raise InvalidPuzzle(f"the line's {len(digits + more)} cells fill no square grid")
        if more and not geometry.are_joined(more, math.isqrt(len(more))):
            if any(given not in f"0._*{digit}" for given, digit in zip(digits, more, strict=True)):
                raise InvalidPuzzle("what follows the grid is not its solution, nor whole regions")
            more = ""
        self.gap = ""
        return Grid(_rows(digits), _rows(more) if more else [], f"{self.heading}\n{line}")

    def read_row(self, line: str) -> list[str] | None:
        return characters(_LETTERS.sub(lambda word: " ".join(word[0]), line))

    def height(self, rows: list[Row]) -> int:
        maps = (row._replace(cells=letters) for row in rows if (letters := _split(row.cells)[1]))
        return usual_width(list(maps) or rows)

    def read_grid(self, rows: list[Row]) -> Grid:
        digits, regions = zip(*(_split(row.cells) for row in rows), strict=True)
        return Grid(digits if any(digits) else [], regions if any(regions) else [], self.heading)
