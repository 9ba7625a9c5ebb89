"""What a puzzle's entries are written into, cells or edges, and how moves name those places.

Entries are a byte a place. Marks, rows and arrays show them on a grid, where a *spot* is an index
in reading order. A cell is its own spot. An edge has a spot for each cell that it is a side of.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import TypeAlias

from seedcore.batch import checkpoint
from seedcore.errors import InvalidPuzzle, UnreadableMove, quoted
from seedcore.grid import cells as grids
from seedcore.grid.cells import BLOCKED, EMPTY
from seedcore.results import Arg, Cell, Mark

__all__ = ["Cells", "Edges", "RawEdges", "Written", "read_side"]

Written: TypeAlias = tuple[int, int]
"""A spot, and the value that is written there."""

RawEdges: TypeAlias = tuple[str, list[str], list[list[tuple[Cell, int, Cell]]]]
"""What a cell is called, the names of its sides, and each edge's sides: cell, side and spot."""

_IN_CELL = re.compile(r"r(\d{1,4})c(\d{1,4})\s*=\s*(\.|\w{1,3})", re.IGNORECASE | re.ASCII)
_ON_SIDE = re.compile(r"r(\d{1,4})c(\d{1,4})\.?([a-z]+)\s*=\s*(\.|\d{1,3})", re.I | re.ASCII)
_MOST_KNOWN = 4096


class Cells:
    """The cells of a grid, with the moves ``r3c5=7`` and ``r3c5=.``."""

    def __init__(self, start: bytes, values: range, width: int) -> None:
        self.start = start
        """The entries before the first move."""
        self.values = values
        self.shape = len(start) // width, width

    def shown(self, entries: bytes) -> bytes:
        """Entries as a grid."""
        return entries

    def place(self, spot: int) -> int:
        """The place that a spot shows."""
        return spot

    def spot(self, place: int) -> int:
        """The first spot of a place."""
        return place

    def name(self, spot: int) -> str:
        """A spot as moves and messages spell it."""
        return grids.name(spot, self.shape[1])

    def about(self, spot: int) -> tuple[list[Cell], dict[str, Arg]]:
        """The cells and the arguments of a sentence about a spot."""
        return [divmod(spot, self.shape[1])], {}

    def spell(self, place: int, value: int) -> str:
        """The standard spelling of a move."""
        return f"{self.name(self.spot(place))}={'.' if value == EMPTY else value}"

    def moves(self, marks: Iterable[Mark]) -> list[str]:
        """Marks as moves, each once."""
        places = ((self.place(row * self.shape[1] + col), value) for row, col, value in marks)
        return [self.spell(*entry) for entry in dict.fromkeys(places)]

    def marks(self, moves: Iterable[object]) -> list[Mark]:
        """Moves that name a candidate, as marks."""
        marks, known = [], self._known_marks
        for move in moves:
            mark = known.get(move) if isinstance(move, str) else None
            if mark is None:
                checkpoint()  # A large board has tens of thousands to read.
            marks.append(mark or self._mark(move))
            if mark is None and len(known) < _MOST_KNOWN:
                known[move] = marks[-1]
        return marks

    @cached_property
    def _known_marks(self) -> dict[object, Mark]:
        """A host passes the same ruled-out moves with each call of the coach."""
        return {}

    def _mark(self, move: object) -> Mark:
        spot, value = self.read_move(move)
        if value == EMPTY:
            raise UnreadableMove(f"{quoted(move)} erases, so it names no candidate")
        return *divmod(self.spot(self.place(spot)), self.shape[1]), value

    def read_move(self, move: object) -> Written:
        """What a move writes, if it is on the grid."""
        match = _IN_CELL.fullmatch(move.strip()) if isinstance(move, str) else None
        if match is None:
            raise UnreadableMove(f"{quoted(move)} is not a move: write r3c5=1, or r3c5=. to erase")
        (height, width), values = self.shape, self.values
        row, col, value = int(match[1]), int(match[2]), grids.read_value(match[3], values)
        if not (1 <= row <= height and 1 <= col <= width):
            raise UnreadableMove(f"{match[0]} is outside the {height} rows and {width} columns")
        if value is None or (value == EMPTY and match[3] != "."):
            raise UnreadableMove(
                f"{match[0]} needs a value from {values[0]} to {values[-1]}, or . to erase"
            )
        return (row - 1) * width + col - 1, value

    def read_grid(self, grid: bytes) -> Iterator[Written]:
        """What a grid adds to the puzzle, or changes in it."""
        for spot, (given, value) in enumerate(zip(self.shown(self.start), grid, strict=True)):
            if value == BLOCKED != given:
                raise InvalidPuzzle(f"{self.name(spot)} cannot be '#'")
            if value not in (EMPTY, given):
                yield spot, value


def read_side(move: object, noun: str, sides: Sequence[str]) -> tuple[Cell, int, int | None]:
    """The cell, the side and the number of a move on an edge, with None to erase.

    A side may be cut to its first letter.
    """
    match = _ON_SIDE.fullmatch(move.strip()) if isinstance(move, str) else None
    for index, side in enumerate(sides):
        if match and match[3].lower() in (side, side[0]):
            cell = int(match[1]) - 1, int(match[2]) - 1
            return cell, index, None if match[4] == "." else int(match[4])
    raise UnreadableMove(
        f"{quoted(move)} is not a move: name a {noun} and its {', '.join(sides[:-1])} or "
        f"{sides[-1]} side, as in r1c3.{sides[0]}=1, or r1c3.{sides[0]}=. to erase"
    )


class Edges(Cells):
    """The edges of a figure, with the moves ``r1c3.left=2`` and ``r1c3.left=.``.

    Either cell may name an edge that two share. The standard spelling uses the first.
    """

    def __init__(self, start: bytes, values: range, raw: RawEdges) -> None:
        self.start, self.values = start, values
        self._noun, self._side_names, edges = raw
        rows, columns = zip(*(spot for sides in edges for _, _, spot in sides), strict=True)
        self.shape = max(rows) + 1, (width := max(columns) + 1)
        self._spots: dict[tuple[Cell, int], int] = {}
        self._shows: dict[int, tuple[int, Cell, int]] = {}
        self._firsts: list[int] = []
        for place, sides in enumerate(edges):
            for cell, side, (row, col) in sides:
                self._spots[cell, side] = row * width + col
                self._shows.setdefault(row * width + col, (place, cell, side))
            self._firsts.append(self._spots[sides[0][:2]])

    def shown(self, entries: bytes) -> bytes:
        """Entries as a grid, which is blocked where it shows no edge."""
        grid = bytearray([BLOCKED]) * (self.shape[0] * self.shape[1])
        for spot, (place, _, _) in self._shows.items():
            grid[spot] = entries[place]
        return bytes(grid)

    def place(self, spot: int) -> int:
        """The edge that a spot shows."""
        return self._shows[spot][0]

    def spot(self, place: int) -> int:
        """The spot of an edge's first side."""
        return self._firsts[place]

    def name(self, spot: int) -> str:
        """A side as moves and messages spell it."""
        _, (row, col), side = self._shows[spot]
        return f"r{row + 1}c{col + 1}.{self._side_names[side]}"

    def about(self, spot: int) -> tuple[list[Cell], dict[str, Arg]]:
        """The cells and the arguments of a sentence about a side."""
        _, cell, side = self._shows[spot]
        term = [(self._side_names[side], 0)]
        return [cell], {self._noun: ("cells", [cell]), "side": ("terms", term)}

    def read_move(self, move: object) -> Written:
        """What a move writes, if the figure has its side."""
        (row, col), side, digit = read_side(move, self._noun, self._side_names)
        if (spot := self._spots.get(((row, col), side))) is None:
            cell, sides = f"r{row + 1}c{col + 1}", range(len(self._side_names))
            if any(((row, col), other) in self._spots for other in sides):
                cause = f"has no neighbour on its {self._side_names[side]} side"
                raise UnreadableMove(f"the {self._noun} at {cell} {cause}")
            raise UnreadableMove(f"the figure has no {self._noun} at {cell}")
        if digit is not None and digit not in self.values:
            span = f"from {self.values[0]} to {self.values[-1]}"
            raise UnreadableMove(f"{self.name(spot)} takes a digit {span}, not {digit}")
        return spot, EMPTY if digit is None else digit

    def read_grid(self, grid: bytes) -> Iterator[Written]:
        """What a grid adds to the puzzle. A shared edge need be written only once."""
        for spot, value in enumerate(grid):
            if value < BLOCKED and spot not in self._shows:
                row, col = divmod(spot, self.shape[1])
                where = f"row {row + 1}, column {col + 1} of the grid"
                raise InvalidPuzzle(f"the figure has no {self._noun} at {where}")
        return super().read_grid(grid)
