"""The sums of XV Sudoku."""

from seedcore import svg
from seedpuzzles.variantsudoku.canvas import UNIT, Canvas
from seedpuzzles.variantsudoku.kinds.base import (
    Mark,
)


class _Numeral(Mark):
    def draw(self, canvas: Canvas) -> None:
        centre = canvas.middle(*self.cells)
        canvas.circle(*centre, 0.17 * UNIT, fill=svg.PAPER)
        canvas.text(*centre, self.noun, 0.33 * UNIT, font_weight=700)


class X(_Numeral):
    type, noun = "x", "X"
    meaning = "the two digits add up to 10"

    @staticmethod
    def holds(one: int, other: int) -> bool:
        return one + other == 10


class V(_Numeral):
    type, noun = "v", "V"
    meaning = "the two digits add up to 5"

    @staticmethod
    def holds(one: int, other: int) -> bool:
        return one + other == 5
