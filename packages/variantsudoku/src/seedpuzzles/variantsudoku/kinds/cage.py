"""Killer cages."""

from seedpuzzles.variantsudoku.canvas import Canvas
from seedpuzzles.variantsudoku.geometry import names, pieces
from seedpuzzles.variantsudoku.kinds.base import (
    Constraint,
    Layer,
    Rules,
    Variables,
)


class Cage(Constraint):
    type = "cage"
    meaning = "the digits in these cells all differ, and add up to the number"
    aliases = ("killer", "killer cage")
    has_sum = True
    layer = Layer.OUTLINE

    def state(self, rules: Rules, grid: Variables) -> None:
        rules.different(self.of(grid))
        rules.total(self.of(grid), self.sum)

    def draw(self, canvas: Canvas) -> None:
        canvas.fence(self.cells, str(self.sum))

    def traits(self) -> set[str]:
        return {"cage", "pieces"} if len(pieces(self.cells, self.size)) > 1 else {"cage"}

    def about(self, cell: int) -> str:
        return f"cage of {self.sum} in {names(self.cells, self.size)}"
