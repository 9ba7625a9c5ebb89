"""The dots, edges and cells of a grid, by their rows and columns in a drawing.

Cell ``(r, c)`` is at ``(2r + 1, 2c + 1)``, with its four edges round it and a dot at each corner.
"""

from collections.abc import Iterator, Sequence

from seedcore.results import Cell

CROSS, LINE = 0, 1
SIDES = {"top": (-1, 0), "right": (0, 1), "bottom": (1, 0), "left": (0, -1)}
"""The step from a cell to each of its edges."""


def edges(rows: int, columns: int) -> list[Cell]:
    """In reading order."""
    return [(y, x) for y in range(2 * rows + 1) for x in range(1 - y % 2, 2 * columns + 1, 2)]


def ends(edge: Cell) -> tuple[Cell, Cell]:
    """The dots that an edge joins."""
    y, x = edge
    return (y - y % 2, x - x % 2), (y + y % 2, x + x % 2)


def around(y: int, x: int) -> list[Cell]:
    """The edges of a cell or a dot, on the grid or off it."""
    return [(y + down, x + right) for down, right in SIDES.values()]


def flanks(edge: Cell, rows: int, columns: int) -> list[tuple[Cell, str]]:
    """The one or two cells that have an edge, in reading order, and which of their sides it is."""
    found = (((edge[0] - down, edge[1] - right), side) for side, (down, right) in SIDES.items())
    return sorted(
        ((y // 2, x // 2), side)
        for (y, x), side in found
        if y % 2 and 0 < y < 2 * rows and 0 < x < 2 * columns
    )


def numbers(clues: Sequence[str]) -> Iterator[tuple[Cell, int]]:
    """Each clue, with its place in the drawing."""
    for row, line in enumerate(clues):
        for col, clue in enumerate(line):
            if clue != ".":
                yield (2 * row + 1, 2 * col + 1), int(clue)
