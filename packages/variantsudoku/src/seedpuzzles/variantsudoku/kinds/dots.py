"""Kropki dots."""

from typing import ClassVar

from seedcore import svg
from seedpuzzles.variantsudoku.canvas import UNIT, Canvas
from seedpuzzles.variantsudoku.kinds.base import (
    Mark,
)

# The rules name these colours, so the dark theme does not swap them.
_WHITE, _BLACK = svg.Colour("#ffffff"), svg.Colour("#1b2230", "#000000", "#000000")


class _Dot(Mark):
    colour: ClassVar[str]

    def draw(self, canvas: Canvas) -> None:
        centre, radius = canvas.middle(*self.cells), 0.125 * UNIT
        canvas.circle(*centre, radius, fill=self.colour, stroke=svg.INK, stroke_width=1.3)
        canvas.keep_clear(*centre, radius)


class WhiteDot(_Dot):
    type = noun = "white dot"
    meaning = "the two digits differ by 1"
    aliases = ("white",)
    colour = _WHITE

    @staticmethod
    def holds(one: int, other: int) -> bool:
        return abs(one - other) == 1


class BlackDot(_Dot):
    type = noun = "black dot"
    meaning = "one of the two digits is twice the other"
    aliases = ("black",)
    colour = _BLACK

    @staticmethod
    def holds(one: int, other: int) -> bool:
        return one == 2 * other or other == 2 * one
