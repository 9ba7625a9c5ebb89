"""A grid as text and as SVG."""

from collections.abc import Sequence
from functools import partial

from seedcore import svg
from seedcore.grid import BLOCKED, EMPTY, GridDrawing
from seedcore.results import Hint, Mark
from seedpuzzles.kakuro.formats.data import Square

_BLACK_CELL = "#39435a"


def _spell(square: Square, value: int) -> str:
    """Five characters, with the sign, the digit or the backslash in the middle."""
    if square is None:
        return f"{'.' if value == EMPTY else value:^5}"
    down, across = square
    return f"{down or '':>2}\\{across or '':<2}" if down or across else "  #  "


def text(grid: Sequence[Sequence[Square]], cells: bytes) -> str:
    """The grid in ASCII."""
    values = iter(cells)
    lines = (" ".join(_spell(square, next(values)) for square in row) for row in grid)
    # The first column has no sums down, so its first two characters are spaces.
    return "\n".join(line[2:].rstrip() for line in lines)


def _clues(drawing: GridDrawing, row: int, col: int, sums: tuple[int, int]) -> None:
    """A diagonal, with the sum down below it and the sum across above."""
    unit, (x, y) = drawing.unit, drawing.corner(row, col)
    drawing.path(f"M{x + 1:g} {y + 1:g}l{unit - 2:g} {unit - 2:g}", svg.FAINT, 1)
    for clue, (right, below) in zip(sums, ((0.3, 0.73), (0.71, 0.28)), strict=True):
        if clue:
            place = x + right * unit, y + below * unit
            drawing.text(*place, clue, unit * 0.33, fill=svg.PAPER, font_weight=500)


def _sums(grid: Sequence[Sequence[Square]], row: int, col: int) -> str:
    """The sums of a white cell's two runs, in words."""
    across = next(square[1] for square in reversed(grid[row][:col]) if square)
    down = next(square[0] for line in reversed(grid[:row]) if (square := line[col]))
    return f"{across or 'no sum'} across, {down or 'no sum'} down"


def picture(
    grid: Sequence[Sequence[Square]], cells: bytes, hint: Hint | None, candidates: Sequence[Mark]
) -> GridDrawing:
    """The grid in SVG."""
    height, width = len(grid), len(grid[0])
    drawing = GridDrawing(
        (height, width), f"Kakuro, {height} by {width}", clues=partial(_sums, grid)
    )
    drawing.shade_hint(hint)
    blacks = [divmod(index, width) for index, value in enumerate(cells) if value == BLOCKED]
    drawing.shade(blacks, _BLACK_CELL)
    drawing.lines()
    for row, col in blacks:
        if (sums := grid[row][col]) and any(sums):
            _clues(drawing, row, col, sums)
    drawing.digits(bytes([EMPTY]) * len(cells), cells, hint)
    drawing.pencil_marks(candidates, 9, hint)
    return drawing
