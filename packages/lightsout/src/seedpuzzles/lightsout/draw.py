"""A board as SVG."""

from collections.abc import Iterable

from seedcore import Hint, svg
from seedcore.grid import GridDrawing
from seedcore.pictured import frame_of, named
from seedcore.results import Cell
from seedpuzzles.lightsout.rows import Rows, read_press

_UNIT = 56
_GAP = 4
"""Between a light and the edge of its cell."""
_ON, _GLOW = svg.Colour("#ffc933", printed="#ffffff"), svg.Colour("#fff0b3", printed="#ffffff")
_OFF, _PANEL = svg.Colour("#364055", printed="#555555"), svg.Colour("#1b2230", "#090c12", "#cccccc")
_NOTE, _OUTLINE = svg.Colour("#aab2c0"), svg.Colour("#b4d2fb", printed="#000000")
_PRESS, _RIM = svg.Colour("#1d5fc2", printed="#000000"), svg.Colour("#ffffff")


def picture(lights: Rows, hint: Hint | None = None, notes: Iterable[str] = ()) -> svg.Drawing:
    """Lights on a dark panel. A hint's reason is outlined, and its press and notes are dots."""
    height, width = len(lights), len(lights[0])
    title = f"Lights Out, {width}x{height}: {''.join(lights).count('1')} on"
    drawing = GridDrawing(
        (height, width), title, unit=_UNIT, left=28, top=28, right=4, bottom=4, coordinates=False
    )
    x, y = drawing.corner(0, 0)
    panel = width * _UNIT + 2 * _GAP, height * _UNIT + 2 * _GAP
    drawing.rect(x - _GAP, y - _GAP, *panel, rx=12, fill=_PANEL)
    for col in range(width):
        drawing.text(drawing.centre(0, col)[0], 16, col + 1, 15, fill=svg.PENCIL)
    for row, line in enumerate(lights):
        drawing.text(16, drawing.centre(row, 0)[1], row + 1, 15, fill=svg.PENCIL)
        for col, light in enumerate(line):
            _square(drawing, (row, col), _GAP, fill=_ON if light == "1" else _OFF)
            if light == "1":
                _square(drawing, (row, col), 3 * _GAP, fill=_GLOW)
    for note in notes:
        drawing.circle(*drawing.centre(*read_press(lights, note)[1]), 6, fill=_NOTE)
    if hint:
        for cell in hint.cells:
            _square(drawing, cell, _GAP / 2, fill="none", stroke=_OUTLINE, stroke_width=3)
        presses = [read_press(lights, move)[1] for move in hint.moves]
        for cell in named(frame, "cells", "cell") if (frame := frame_of(hint)) else presses:
            drawing.circle(*drawing.centre(*cell), 12, fill=_PRESS, stroke=_RIM, stroke_width=3)
    return drawing


def _square(drawing: GridDrawing, cell: Cell, inset: float, **style: object) -> None:
    x, y = drawing.corner(*cell)
    drawing.rect(x + inset, y + inset, _UNIT - 2 * inset, _UNIT - 2 * inset, rx=9, **style)
