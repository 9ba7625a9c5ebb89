"""Odd and even cells."""

from typing import Any, ClassVar

from seedcore import svg
from seedpuzzles.variantsudoku.canvas import GREY, UNIT, Canvas
from seedpuzzles.variantsudoku.kinds.base import (
    Constraint,
    Layer,
    Rules,
    Variables,
)

# The edge keeps a shape apart from a thermometer under it.
_STYLE: dict[str, Any] = {"fill": GREY, "stroke": svg.FAINT, "stroke_width": 1}


class _Parity(Constraint):
    is_per_cell = True
    layer = Layer.SHAPE
    least: ClassVar[int]

    @classmethod
    def digits(cls, size: int) -> range:
        """What its cells may hold."""
        return range(cls.least, size + 1, 2)

    @property
    def lengths(self) -> tuple[int, int]:
        return 1, self.size**2

    def state(self, rules: Rules, grid: Variables) -> None:
        for variable in self.of(grid):
            rules.table([variable], [(digit,) for digit in self.digits(self.size)])

    def about(self, cell: int) -> str:
        return self.type


class Odd(_Parity):
    type = "odd"
    meaning = "each of these cells holds an odd digit"
    least = 1

    def draw(self, canvas: Canvas) -> None:
        for cell in self.cells:
            canvas.circle(*canvas.middle(cell), 0.35 * UNIT, **_STYLE)


class Even(_Parity):
    type = "even"
    meaning = "each of these cells holds an even digit"
    least = 2

    def draw(self, canvas: Canvas) -> None:
        half = 0.34 * UNIT
        for x, y in map(canvas.middle, self.cells):
            canvas.rect(x - half, y - half, 2 * half, 2 * half, **_STYLE)
