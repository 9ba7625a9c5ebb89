"""The runs of white cells, and the light that bulbs cast along them."""

from collections.abc import Collection, Iterator, Sequence
from itertools import groupby

from seedcore.results import Cell


def runs(walls: Sequence[str]) -> Iterator[list[Cell]]:
    """The white cells from one wall or edge to the next: across, and then down."""
    rows = [[(row, col) for col in range(len(text))] for row, text in enumerate(walls)]
    for line in (*rows, *zip(*rows, strict=True)):
        for is_white, run in groupby(line, lambda cell: walls[cell[0]][cell[1]] == "."):
            if is_white:
                yield list(run)


def lit(walls: Sequence[str], bulbs: Collection[Cell]) -> set[Cell]:
    """The cells that some bulbs light."""
    if not (shining := set(bulbs)):
        return set()
    return {cell for run in runs(walls) if not shining.isdisjoint(run) for cell in run}
