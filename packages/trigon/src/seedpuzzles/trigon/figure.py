"""A figure's triangles and edges, and where rows and arrays show them."""

from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from itertools import combinations_with_replacement
from typing import Final, NamedTuple

from attrs import evolve, frozen

from seedcore.grid import BLOCKED, EMPTY, Form
from seedcore.results import Cell
from seedpuzzles.trigon import _engine

FORM: Final = Form.of(_engine)
SIDES: Final = ("left", "right", "flat")
TRIPLE: Final = 100
"""In a step's marks, this plus ``i`` stands for triple ``i`` of the series."""


class Side(NamedTuple):
    """One side of one triangle. ``side`` is an index into ``SIDES``."""

    row: int
    col: int
    side: int

    @classmethod
    def at(cls, row: int, column: int) -> "Side":
        """The side that a cell of the grid stands for."""
        return cls(row, *divmod(column, 3))

    @property
    def triangle(self) -> Cell:
        """Its triangle's row and column."""
        return self.row, self.col

    @property
    def twin(self) -> "Side":
        """The same edge as a neighbour would have it."""
        row, col, side = self
        flat = row + 1 if points_up(row, col) else row - 1
        return (Side(row, col - 1, 1), Side(row, col + 1, 0), Side(flat, col, 2))[side]

    def __str__(self) -> str:
        return f"{name(self.triangle)}.{SIDES[self.side]}"


def name(triangle: Cell) -> str:
    """A triangle as messages spell it."""
    return f"r{triangle[0] + 1}c{triangle[1] + 1}"


def points_up(row: int, col: int) -> bool:
    """Whether a triangle's flat side is at the bottom."""
    return (row + col) % 2 == 0


def corners(row: int, col: int) -> tuple[Cell, Cell, Cell]:
    """The corners opposite the left, right and flat sides, in rows down and half sides across."""
    base, apex = (row + 1, row) if points_up(row, col) else (row, row + 1)
    return (base, col + 2), (base, col), (apex, col + 1)


@cache
def triples(series: int) -> tuple[str, ...]:
    """A series' triples by sum, then by digits."""
    every = sorted(combinations_with_replacement(range(series + 1), 3), key=sum)
    return tuple("".join(map(str, triple)) for triple in every)


@cache
def triples_by_sum(series: int) -> tuple[tuple[str, ...], ...]:
    """The table of triples: those of each sum from 0 up."""
    return tuple(
        tuple(triple for triple in triples(series) if sum(map(int, triple)) == total)
        for total in range(3 * series + 1)
    )


@frozen
class Figure:
    """A packed puzzle, laid open."""

    series: int
    sums: Mapping[Cell, int]
    """In reading order."""
    rows: int
    columns: int
    start: bytes
    """The grid before the first move."""

    def index(self, at: Side) -> int:
        """A side's place in a grid."""
        return 3 * (at.row * self.columns + at.col) + at.side

    def both(self, at: Side) -> list[Side]:
        """A side, and its twin unless the edge is exposed."""
        return [at, twin] if (twin := at.twin).triangle in self.sums else [at]

    def sides(self) -> Iterator[Side]:
        """The three sides of each triangle."""
        return (Side(row, col, side) for row, col in self.sums for side in range(3))

    def edges(self) -> Iterator[Side]:
        """Each edge once, as a side of the first triangle that has it."""
        return (at for at in self.sides() if at == min(self.both(at)))

    def givens(self) -> Iterator[tuple[Side, int]]:
        """The edges that have a given digit."""
        digits = ((at, self.start[self.index(at)]) for at in self.edges())
        return ((at, digit) for at, digit in digits if digit != EMPTY)

    def digits(self, cells: bytes, triangle: Cell) -> bytes:
        """What a grid has on a triangle's sides."""
        start = self.index(Side(*triangle, 0))
        return cells[start : start + 3]

    def used(self, cells: bytes) -> set[str]:
        """The triples of a grid's finished triangles."""
        laid = (sorted(self.digits(cells, triangle)) for triangle in self.sums)
        return {"".join(map(str, digits)) for digits in laid if EMPTY not in digits}


@lru_cache(maxsize=64)
def unpack(packed: bytes) -> Figure:
    """The figure of a packed board."""
    board = FORM.board(packed)
    sums = {(row, col): total for row, col, total in sorted(board["triangles"])}
    rows, columns = (max((triangle[i] + 1 for triangle in sums), default=0) for i in (0, 1))
    figure = Figure(board["series"], sums, rows, columns, b"")
    start = bytearray([BLOCKED]) * (3 * rows * columns)
    for at in figure.sides():
        start[figure.index(at)] = EMPTY
    for row, col, side, digit in board.get("givens", ()):
        for at in figure.both(Side(row, col, SIDES.index(side))):
            start[figure.index(at)] = digit
    return evolve(figure, start=bytes(start))
