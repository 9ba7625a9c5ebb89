"""German whispers."""

from collections.abc import Iterator
from itertools import pairwise

from seedcore import svg
from seedpuzzles.variantsudoku.canvas import Canvas
from seedpuzzles.variantsudoku.kinds.base import (
    Layer,
    Line,
    Rules,
    Variables,
    pairs_apart,
)

_GREEN = svg.Colour("#7fdc8e", "#2f7d4a", "#b3b3b3")


def gap(size: int) -> int:
    """The least difference of neighbours on the line: half the size, rounded up."""
    return (size + 1) // 2


class Whisper(Line):
    type = "whisper"
    noun = "whisper line"
    meaning = "the digits of cells that are listed next to each other differ by at least {gap}"
    aliases = ("whispers", "german whisper", "german whispers")
    layer = Layer.NARROW_LINE

    @property
    def lengths(self) -> tuple[int, int]:
        return 2, self.size**2

    def _repeats(self) -> Iterator[int]:
        """The line may come back to a cell, as a loop does."""
        return (cell for last, cell in pairwise(self.cells) if cell == last)

    def state(self, rules: Rules, grid: Variables) -> None:
        for pair in pairwise(self.of(grid)):
            rules.table(pair, pairs_apart(gap(self.size), self.size, self.size))

    def draw(self, canvas: Canvas) -> None:
        canvas.line(self.cells, _GREEN, 0.16)
