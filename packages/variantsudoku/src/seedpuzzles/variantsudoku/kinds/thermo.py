"""Thermometers."""

from itertools import pairwise

from seedpuzzles.variantsudoku.canvas import GREY, UNIT, Canvas
from seedpuzzles.variantsudoku.geometry import Cells
from seedpuzzles.variantsudoku.kinds.base import (
    Constraint,
    Layer,
    Rules,
    Variables,
)


class Thermo(Constraint):
    type = "thermo"
    noun = "thermometer from"
    meaning = "each cell holds a greater digit than the cell listed before it"
    aliases = ("thermometer",)
    layer = Layer.THERMO

    def state(self, rules: Rules, grid: Variables) -> None:
        for lower, higher in pairwise(self.of(grid)):
            rules.less(lower, higher)

    def draw(self, canvas: Canvas) -> None:
        canvas.line(self.cells, GREY, 0.32)
        canvas.circle(*canvas.middle(self.cells[0]), 0.4 * UNIT, fill=GREY)

    def ordered(self, cells: Cells) -> Cells:
        return cells
