"""Cages as readers and drawings meet them. The engine judges their sums and shapes."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple, TypeAlias

from seedcore import InvalidPuzzle, graphs
from seedcore.arguments import listed
from seedcore.grid import Form
from seedcore.grid.cells import name
from seedcore.grid.fields.groups import grouped as grouped
from seedpuzzles.killer import _engine

Box: TypeAlias = tuple[int, int]
"""A box's rows and columns."""

FORM = Form.of(_engine)
BOXES = tuple(FORM.boxes())


class Cage(NamedTuple):
    """Cells whose digits differ and add up to ``sum``. A cell is ``row * size + column``."""

    sum: int
    cells: tuple[int, ...]


def size_of(box: Box) -> int:
    """The number of rows of a grid with these boxes, if it is one that can be read."""
    return FORM.shape(FORM.read_box(box))[0]


def pack(box: Box, cages: Iterable[Cage]) -> bytes:
    """A packed puzzle."""
    return FORM.pack({"box": box, "cages": list(cages)})


def joined(count: int, links: Iterable[tuple[int, int]]) -> list[tuple[int, ...]]:
    """The groups into which links between pairs of cells join ``count`` cells."""
    return grouped(graphs.parts(count, links))


def pieces(cages: Iterable[Cage], size: int) -> list[tuple[Cage, tuple[int, ...]]]:
    """Each part of a cage that is joined through sides. Most cages are one such part."""
    cage_of = {cell: cage for cage in cages for cell in cage.cells}
    links = [(a, b) for a, b in sides(size) if a in cage_of and b in cage_of[a].cells]
    return [(cage_of[part[0]], part) for part in joined(size**2, links) if part[0] in cage_of]


def sides(size: int) -> list[tuple[int, int]]:
    """The pairs of cells that share a side: along each row, then down each column."""
    return graphs.sides(size, size)


def with_sums(
    groups: Iterable[tuple[int, ...]], sums: Sequence[int | None], size: int
) -> list[Cage]:
    """Cages from groups that have a sum written in one of their cells.

    A cell that stands alone without a sum is in no cage.
    """
    cages = []
    for cells in groups:
        written = [total for cell in cells if (total := sums[cell])]
        if len(written) == 1:
            cages.append(Cage(written[0], cells))
        elif len(cells) > 1:
            fault = f"the sums {listed(written)}" if written else "no sum"
            raise InvalidPuzzle(f"the cage at {name(cells[0], size)} has {fault}")
    return cages
