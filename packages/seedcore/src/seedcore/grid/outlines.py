"""The line that runs just inside a group of cells, as round a cage."""

from collections.abc import Iterator, Sequence

from seedcore.results import Cell

__all__ = ["loops"]

_CLOCKWISE = ((0, 1), (1, 0), (0, -1), (-1, 0))
_CORNERS = ((0, 0), (0, 1), (1, 1), (1, 0))
"""Where each side of a cell starts, when the cell is walked round clockwise."""


def loops(cells: Sequence[Cell], inset: float) -> Iterator[list[tuple[float, float]]]:
    """The corners of each boundary of some cells, ``inset`` of a cell inwards.

    If the cells are in reading order, the first loop starts at the top left of the first.
    """

    def step(cell: Cell, heading: int) -> Cell:
        return cell[0] + _CLOCKWISE[heading % 4][0], cell[1] + _CLOCKWISE[heading % 4][1]

    def corner(cell: Cell, side: int) -> tuple[float, float]:
        down, across = _CORNERS[side]
        return cell[0] + (1 - inset if down else inset), cell[1] + (1 - inset if across else inset)

    # A wall is a cell and a heading, with the outside on the left hand.
    walls = [
        (cell, side) for cell in cells for side in range(4) if step(cell, side - 1) not in cells
    ]
    while walls:
        (cell, heading), loop = walls[0], []
        while (cell, heading) in walls:
            walls.remove((cell, heading))
            ahead = step(cell, heading)
            if ahead not in cells:
                heading = (heading + 1) % 4
                loop.append(corner(cell, heading))
            elif step(ahead, heading - 1) in cells:
                loop.append(corner(ahead, heading))
                cell, heading = step(ahead, heading - 1), (heading - 1) % 4
            else:
                cell = ahead
        yield [loop[-1], *loop[:-1]]
