"""The shapes of a square grid. A cell is ``row * size + column``."""

import math
from collections.abc import Iterable, Sequence
from functools import cache
from typing import TypeAlias

from seedcore import graphs
from seedcore.grid.cells import name
from seedcore.grid.fields.groups import grouped

Cells: TypeAlias = tuple[int, ...]


def names(cells: Iterable[int], size: int) -> str:
    """Cells as moves spell them, with spaces between."""
    return " ".join(name(cell, size) for cell in cells)


def box_of(size: int) -> tuple[int, int]:
    """The rows and columns of the usual box. For a prime size, that is a whole row."""
    rows = max(side for side in range(1, math.isqrt(size) + 1) if size % side == 0)
    return rows, size // rows


@cache
def boxes(size: int) -> bytes:
    """The number of each cell's usual box."""
    rows, columns = box_of(size)
    return bytes(r - r % rows + c // columns for r in range(size) for c in range(size))


def has_boxes(regions: bytes) -> bool:
    """Whether regions are the usual boxes of a size that has any."""
    size = math.isqrt(len(regions))
    return box_of(size)[0] > 1 and regions == boxes(size)


def falling(size: int) -> Cells:
    """The diagonal from the top left."""
    return tuple(range(0, size**2, size + 1))


def rising(size: int) -> Cells:
    """The diagonal from the top right."""
    return tuple(range(size - 1, size**2 - 1, size - 1))


def windows(size: int) -> list[Cells]:
    """Windoku's houses: boxes that keep one cell from the edge and from each other."""
    rows, columns = box_of(size)
    return [
        tuple((top + r) * size + left + c for r in range(rows) for c in range(columns))
        for top in range(1, size - rows, rows + 1)
        for left in range(1, size - columns, columns + 1)
    ]


def disjoint_groups(size: int) -> list[Cells]:
    """For each place in a box, the cells that have it."""
    return list(zip(*grouped(boxes(size)), strict=True))


def touching(cells: Sequence[int], size: int) -> list[tuple[int, int]]:
    """The pairs among some cells that share a side."""
    inside = set(cells)
    steps = ((cell, step) for cell in sorted(inside) for step in (1, size))
    pairs = ((cell, cell + step) for cell, step in steps if step > 1 or (cell + 1) % size)
    return [pair for pair in pairs if pair[1] in inside]


def pieces(cells: Sequence[int], size: int) -> list[Cells]:
    """The parts of a group that are joined through sides, in reading order."""
    return [
        part for part in grouped(graphs.parts(size**2, touching(cells, size))) if part[0] in cells
    ]


def are_joined(regions: Iterable[object], size: int) -> bool:
    """Whether each region is in one piece."""
    return all(len(pieces(cells, size)) == 1 for cells in grouped(regions))
