"""Rules that keep equal digits from being a chess move apart."""

from itertools import combinations
from typing import ClassVar

from seedpuzzles.variantsudoku.canvas import Canvas
from seedpuzzles.variantsudoku.kinds.base import (
    Constraint,
    Layer,
    Rules,
    Variables,
)


class ChessMove(Constraint):
    """It has no cells and no mark on the grid, so the picture names it in a caption."""

    layer = Layer.MARK
    lengths = (0, 0)
    steps: ClassVar[tuple[int, int]]
    """The shorter and the longer side of the move."""

    def state(self, rules: Rules, grid: Variables) -> None:
        for one, other in combinations(range(self.size**2), 2):
            down, across = (
                other // self.size - one // self.size,
                other % self.size - one % self.size,
            )
            if sorted((down, abs(across))) == list(self.steps):
                rules.different([grid[one], grid[other]])

    def draw(self, canvas: Canvas) -> None:
        canvas.caption(self.type.capitalize())


class AntiKnight(ChessMove):
    type = "anti-knight"
    meaning = "two cells that are a chess knight's move apart never hold the same digit"
    aliases = ("knight", "no knight")
    steps = (1, 2)


class AntiKing(ChessMove):
    type = "anti-king"
    meaning = "two cells that touch, even at a corner, never hold the same digit"
    aliases = ("king", "no king")
    steps = (1, 1)  # Rows and columns already cover a king's other moves.
