"""A grid as text and as SVG."""

from collections.abc import Sequence

from seedcore import svg
from seedcore.grid import EMPTY, GridDrawing, to_rows
from seedcore.pictured import frame_of
from seedcore.results import Hint, Mark


def text(shape: tuple[int, int], distinct_lines: bool, cells: bytes) -> str:
    """Spaced rows, under a heading if the grid is not square or allows twin lines."""
    height, width = shape
    notes = [f"{width}x{height}"] * (height != width) + ["twins allowed"] * (not distinct_lines)
    heading = [", ".join(notes)] if notes else []
    return "\n".join(heading + [" ".join(row) for row in to_rows(cells, width)])


def picture(
    shape: tuple[int, int],
    distinct_lines: bool,
    givens: bytes,
    cells: bytes,
    hint: Hint | None,
    candidates: Sequence[Mark],
) -> GridDrawing:
    """The grid in SVG. A 0 is a hollow circle and a 1 a full one, each with its digit."""
    height, width = shape
    title = f"Takuzu, {width} by {height}"
    bottom = 0 if distinct_lines else 20
    drawing = GridDrawing(shape, title, unit=40, bottom=bottom, signs=("ring", "disc"))
    drawing.shade_hint(hint)
    drawing.lines()
    for index, value in enumerate(cells):
        if value != EMPTY:
            colour = svg.ENTRY if givens[index] == EMPTY else svg.INK
            _circle(drawing, (*divmod(index, width), value), colour)
    steps = hint.steps if hint else ()
    placed = {mark[:2]: (mark, colour) for mark, colour, _ in drawing.written(hint, inset=0.06)}
    supposed = {mark[:2]: mark for step in steps for mark in step.pattern}
    if frame := frame_of(hint):
        supposed = {at: m for at, m in supposed.items() if cells[at[0] * width + at[1]] == EMPTY}
        drawing.arrows(frame, lambda mark: drawing.centre(*mark[:2]), lambda _: 15)
    for mark, colour in placed.values():
        _circle(drawing, mark, colour)
    for row, col, value in (supposed[cell] for cell in sorted(supposed.keys() - placed.keys())):
        drawing.circle(*drawing.centre(row, col), 10, fill=svg.PATTERN)
        drawing.text(*drawing.centre(row, col), value, 14, font_weight=700)
    for row, col, value in candidates:
        if (row, col) not in placed and (row, col) not in supposed:
            drawing.text(*drawing.centre(row, col + value * 0.3 - 0.15), value, 12, fill=svg.PENCIL)
    if not distinct_lines:
        drawing.text(drawing.width / 2, drawing.height - 12, "Twins allowed", 12, fill=svg.PENCIL)
    return drawing


def _circle(drawing: GridDrawing, mark: Mark, colour: str) -> None:
    row, col, value = mark
    fill, ink = (colour, svg.PAPER) if value else (svg.PAPER, colour)
    drawing.circle(*drawing.centre(row, col), 14, fill=fill, stroke=colour, stroke_width=1.6)
    drawing.text(*drawing.centre(row, col), value, 17, fill=ink, font_weight=500)
