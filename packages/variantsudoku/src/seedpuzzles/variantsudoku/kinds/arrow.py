"""Arrows."""

import math
from typing import Any

from seedcore import svg
from seedpuzzles.variantsudoku.canvas import UNIT, Canvas
from seedpuzzles.variantsudoku.geometry import Cells
from seedpuzzles.variantsudoku.kinds.base import (
    Constraint,
    Layer,
    Rules,
    Variables,
)

_COLOUR = svg.Colour("#9099a8", "#7f8aa1", "#666666")
_RADIUS, _WIDTH, _BARB = 0.4, 0.04, 0.17
_SHORT = 0.2
"""How far the tip stops before the last centre, so that a digit does not hide it."""


def _from(point: svg.Point, angle: float, length: float) -> svg.Point:
    return point[0] + length * UNIT * math.cos(angle), point[1] + length * UNIT * math.sin(angle)


def _heading(start: svg.Point, end: svg.Point) -> float:
    return math.atan2(end[1] - start[1], end[0] - start[0])


class Arrow(Constraint):
    type = "arrow"
    noun = "arrow from"
    meaning = "the first cell's digit is the sum of the others, which may repeat"
    layer = Layer.THIN_LINE

    @property
    def lengths(self) -> tuple[int, int]:
        return 2, self.size + 1

    def state(self, rules: Rules, grid: Variables) -> None:
        circle, *shaft = self.of(grid)
        rules.adds_up_to(shaft, circle)

    def draw(self, canvas: Canvas) -> None:
        points = [canvas.middle(cell) for cell in self.cells]
        ring: dict[str, Any] = {"fill": "none", "stroke": _COLOUR, "stroke_width": _WIDTH * UNIT}
        canvas.circle(*points[0], _RADIUS * UNIT, **ring)
        back = _heading(points[-1], points[-2])
        start = _from(points[0], _heading(points[0], points[1]), _RADIUS)
        tip = _from(points[-1], back, _SHORT)
        canvas.stroke([start, *points[1:-1], tip], _COLOUR, _WIDTH)
        barbs = [_from(tip, back + turn, _BARB) for turn in (-0.7, 0.7)]
        canvas.stroke([barbs[0], tip, barbs[1]], _COLOUR, _WIDTH)

    def ordered(self, cells: Cells) -> Cells:
        return cells
