"""Cells whose digits differ: a diagonal, an extra house, or a cage without a sum."""

from seedcore import svg
from seedpuzzles.variantsudoku.canvas import Canvas
from seedpuzzles.variantsudoku.geometry import falling, names, pieces, rising
from seedpuzzles.variantsudoku.kinds.base import (
    Constraint,
    Layer,
    Rules,
    Variables,
)

_DIAGONAL = svg.Colour("#4aa8dc", "#5aa9d6", "#737373")


class Distinct(Constraint):
    type = "distinct"
    meaning = "no digit repeats in these cells"
    aliases = ("all different", "extra region", "window", "diagonal")

    @property
    def shape(self) -> str:
        """How it is drawn: as a ``diagonal``, a shaded ``house`` or an outlined ``group``."""
        if self.ordered(self.cells) in (falling(self.size), rising(self.size)):
            return "diagonal"
        return "house" if len(self.cells) == self.size else "group"

    @property
    def layer(self) -> Layer:
        layers = {"diagonal": Layer.THIN_LINE, "house": Layer.SHADING, "group": Layer.OUTLINE}
        return layers[self.shape]

    def state(self, rules: Rules, grid: Variables) -> None:
        rules.different(self.of(grid))

    def draw(self, canvas: Canvas) -> None:
        if self.shape == "diagonal":
            left = 0 if 0 in self.cells else self.size
            ends = canvas.corner(0, left), canvas.corner(self.size, self.size - left)
            canvas.stroke(ends, _DIAGONAL, 0.035)
        elif self.shape == "house":
            # A hint's colours show through, and so does a second house.
            canvas.path(canvas.outline(self.cells, 0.05), "none", fill=svg.FAINT, opacity=0.3)
            canvas.label(self.cells)
        else:
            canvas.fence(self.cells)

    def traits(self) -> set[str]:
        is_split = self.shape != "diagonal" and len(pieces(self.cells, self.size)) > 1
        return {self.shape, "pieces"} if is_split else {self.shape}

    def about(self, cell: int) -> str:
        if self.shape == "diagonal":
            return f"diagonal from the top {'left' if 0 in self.cells else 'right'}"
        noun = "shaded area" if self.shape == "house" else "dashed outline"
        return f"{noun} {names(self.cells, self.size)}"
