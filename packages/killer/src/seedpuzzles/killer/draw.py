"""A grid as SVG, with each cage as a dashed line just inside its cells."""

from collections.abc import Sequence

from seedcore import svg
from seedcore.grid import EMPTY, GridDrawing
from seedcore.grid.cells import name
from seedcore.grid.outlines import loops
from seedcore.pictured import frame_of, is_supposition, named, narrowed
from seedcore.results import Hint, Mark
from seedpuzzles.killer.cages import Box, Cage, pieces

_UNIT = 58
_INSET = 4.5
_SUM_SIZE = 12.5
_DIGIT_WIDTH = 7.0


def picture(
    box: Box, cages: Sequence[Cage], cells: bytes, hint: Hint | None, candidates: Sequence[Mark]
) -> GridDrawing:
    """The grid in SVG."""
    size = box[0] * box[1]

    def clues(row: int, col: int) -> str:
        return next(
            (
                f"cage of {cage.sum} in {' '.join(name(cell, size) for cell in cage.cells)}"
                for cage in cages
                if row * size + col in cage.cells
            ),
            "no cage",
        )

    title = f"Killer Sudoku, {size} by {size}"
    drawing = GridDrawing((size, size), title, unit=_UNIT, clues=clues)
    drawing.shade_hint(hint, box)
    drawing.lines(lambda row, col: (row // box[0], col // box[1]))
    frame = frame_of(hint)
    used = (
        {row * size + col for row, col in named(frame, "cells", "head", "cages")}
        if frame
        else set()
    )
    for cage, part in pieces(cages, size):
        _outline(drawing, cage, part, marked=not used.isdisjoint(cage.cells))
        _corner_links(drawing, cage, part)
    hint = narrowed(hint, candidates)
    drawing.digits(bytes([EMPTY]) * len(cells), cells, hint)
    if frame and is_supposition(frame):
        # The box round a supposed digit covers the sum in its cell.
        boxed = {row * size + col for row, col, _ in frame.supposed + frame.places}
        for cage in cages:
            if cage.cells[0] in boxed:
                _sum(drawing, cage, svg.PAPER if used.isdisjoint(cage.cells) else svg.PATTERN)
    drawing.pencil_marks(candidates, size, hint, inset=11, margin=_INSET + 1)
    return drawing


def _sum(drawing: GridDrawing, cage: Cage, backing: str | None) -> float:
    """A cage's sum in the corner of its first cell. Gives its width."""
    row, col = divmod(cage.cells[0], drawing.columns)
    x, y = drawing.corner(row + _INSET / _UNIT, col + _INSET / _UNIT)
    width = _DIGIT_WIDTH * len(str(cage.sum))
    if backing:
        drawing.rect(x - 3, y - 3, width + 4, _SUM_SIZE + 1, rx=3, fill=backing)
    drawing.text(x - 1 + width / 2, y + 3.8, cage.sum, _SUM_SIZE, font_weight=700)
    return width


def _outline(drawing: GridDrawing, cage: Cage, part: tuple[int, ...], *, marked: bool) -> None:
    """One part of a cage, solid if it is marked. The first part's line leaves a gap for the sum."""
    paths = []
    cells = [divmod(cell, drawing.columns) for cell in part]
    for number, loop in enumerate(loops(cells, _INSET / _UNIT)):
        points = [drawing.corner(row, col) for row, col in loop]
        if number == 0 and part[0] == cage.cells[0]:
            (x, y), width = points[0], _sum(drawing, cage, svg.PATTERN if marked else None)
            points = [(x + width + 2, y), *points[1:], (x, y + _SUM_SIZE - 1)]
        else:
            points.append(points[0])
        paths.append("M" + "L".join(f"{x:g} {y:g}" for x, y in points))
    if marked:
        drawing.path("".join(paths), svg.ENTRY, 2, stroke_linecap="butt")
    else:
        drawing.path("".join(paths), svg.INK, 1, stroke_dasharray="3 2.5", stroke_linecap="butt")


def _corner_links(drawing: GridDrawing, cage: Cage, part: tuple[int, ...]) -> None:
    """A stroke across each corner at which another part of the cage starts, one row down."""
    others = [divmod(cell, drawing.columns) for cell in cage.cells if cell not in part]
    for row, col in (divmod(cell, drawing.columns) for cell in part):
        for side in (-1, 1):
            if (row + 1, col + side) in others:
                (x, y), reach = drawing.corner(row + 1, col + (side > 0)), _INSET + 2
                start = f"M{x - side * reach:g} {y - reach:g}"
                drawing.path(f"{start}l{2 * side * reach:g} {2 * reach:g}", svg.INK, 2)
