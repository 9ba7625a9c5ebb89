"""Renban lines."""

from itertools import combinations

from seedcore import svg
from seedpuzzles.variantsudoku.canvas import Canvas
from seedpuzzles.variantsudoku.kinds.base import (
    Layer,
    Line,
    Rules,
    Variables,
    pairs_apart,
)

_EDGE = svg.Colour("#b565cf", "#b583cc", "#666666")
_INSIDE = svg.Colour("#f0d3f8", "#553067", "#ffffff")


class Renban(Line):
    type = "renban"
    noun = "renban line"
    meaning = "these cells hold consecutive digits, in any order and without repeats"
    layer = Layer.WIDE_LINE

    def state(self, rules: Rules, grid: Variables) -> None:
        # Different digits are consecutive if no two are as far apart as their number.
        rules.different(self.of(grid))
        for pair in combinations(self.of(grid), 2):
            rules.table(pair, pairs_apart(1, len(self.cells) - 1, self.size))

    def draw(self, canvas: Canvas) -> None:
        canvas.line(self.cells, _EDGE, 0.26)
        canvas.line(self.cells, _INSIDE, 0.225)
