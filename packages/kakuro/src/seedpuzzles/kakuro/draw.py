"""A grid as text and as SVG."""

from collections.abc import Iterator, Sequence
from functools import partial

from seedcore import svg
from seedcore.grid import BLOCKED, EMPTY, GridDrawing
from seedcore.pictured import frame_of, named, narrowed, with_reasons
from seedcore.results import Cell, Hint, Mark, Step
from seedpuzzles.kakuro.formats.data import Square

_BLACK_CELL = svg.Colour("#39435a", "#3d475e", "#262626")
_SUM = svg.Colour("#ffffff", "#e8ecf4")
_USED_SUM = svg.Colour("#b4d2fb", "#2f6ad1", "#ffffff")
"""The ground of a sum that a lesson uses."""
_WAYS = ("down", "across")
_CROSSINGS = ("crossing", "last of a run")
"""The phrases of frames that are about one cell."""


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


def _clues(
    drawing: GridDrawing, row: int, col: int, sums: tuple[int, int], used: set[tuple[Cell, str]]
) -> None:
    """A diagonal, with the sum down below it and the sum across above."""
    unit, (x, y) = drawing.unit, drawing.corner(row, col)
    drawing.path(f"M{x + 1:g} {y + 1:g}l{unit - 2:g} {unit - 2:g}", svg.FAINT, 1)
    for way, clue, (right, below) in zip(_WAYS, sums, ((0.3, 0.73), (0.71, 0.28)), strict=True):
        if clue:
            place = x + right * unit, y + below * unit
            if marked := ((row, col), way) in used:
                drawing.circle(*place, unit * 0.24, fill=_USED_SUM)
            drawing.text(
                *place, clue, unit * 0.33, fill=svg.INK if marked else _SUM, font_weight=500
            )


def _sums(grid: Sequence[Sequence[Square]], row: int, col: int) -> str:
    """The sums of a white cell's two runs, in words."""
    across = next(square[1] for square in reversed(grid[row][:col]) if square)
    down = next(square[0] for line in reversed(grid[:row]) if (square := line[col]))
    return f"{across or 'no sum'} across, {down or 'no sum'} down"


def _runs_named(frame: Step) -> Iterator[tuple[Cell, str]]:
    """A cell and the direction of each run that a frame uses."""
    listed = [(cell, way) for way in _WAYS for cell in named(frame, "cells", f"{way}_runs")]
    yield from listed
    for step in () if listed else with_reasons(frame):
        cell = next(named(step, "cells", "start", "cell"), None) or next(iter(step.cells), None)
        terms = named(step, "terms", *step.args)
        yield from ((cell, way) for way, _ in terms if cell and way in _WAYS)


def _run(grid: Sequence[Sequence[Square]], cell: Cell, way: str) -> tuple[Cell, list[Cell]]:
    """The black cell that holds the sum of the run through a cell, and the run's cells."""
    (row, col), (down, across) = cell, (1, 0) if way == "down" else (0, 1)
    while grid[row][col] is None:
        row, col = row - down, col - across
    head, cells = (row, col), []
    while (row := row + down) < len(grid) and (col := col + across) < len(grid[0]):
        if grid[row][col] is not None:
            break
        cells.append((row, col))
    return head, cells


def picture(
    grid: Sequence[Sequence[Square]], cells: bytes, hint: Hint | None, candidates: Sequence[Mark]
) -> GridDrawing:
    """The grid in SVG."""
    height, width = len(grid), len(grid[0])
    drawing = GridDrawing(
        (height, width), f"Kakuro, {height} by {width}", clues=partial(_sums, grid)
    )
    used = set()
    for cell, way in dict.fromkeys(_runs_named(frame)) if (frame := frame_of(hint)) else ():
        head, run = _run(grid, cell, way)
        used.add((head, way))
        drawing.shade(run, svg.HOUSE)
    drawing.shade_hint(hint)
    if frame and frame.phrase in _CROSSINGS and not frame.places:
        is_stuck = frame.reasons[-1].phrase == "so stuck"
        drawing.shade(named(frame, "cells", "cell"), svg.WRONG if is_stuck else svg.TARGET)
    blacks = [divmod(index, width) for index, value in enumerate(cells) if value == BLOCKED]
    drawing.shade(blacks, _BLACK_CELL)
    drawing.lines()
    for row, col in blacks:
        if (sums := grid[row][col]) and any(sums):
            _clues(drawing, row, col, sums, used)
    hint = narrowed(hint, candidates)
    drawing.digits(bytes([EMPTY]) * len(cells), cells, hint)
    drawing.pencil_marks(candidates, 9, hint)
    return drawing
