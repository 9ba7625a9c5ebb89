"""Drawing for a game of two marks, each of which is a figure of its own."""

from dataclasses import replace
from typing import ClassVar

from seedcore import svg
from seedcore.grid.cells import BLOCKED, EMPTY
from seedcore.grid.drawing import GridDrawing
from seedcore.grid.layout import CROSS, Figure, Layout
from seedcore.results import Cell, Hint

__all__ = ["CROSS", "Figure", "MarkedDrawing"]


class MarkedDrawing(GridDrawing):
    """A game subclasses it to set its ``figures``."""

    figures: ClassVar[tuple[Figure, Figure]]
    """For 0 and for 1."""

    def layout(self, givens: bytes, values: range) -> Layout:
        """A field for each cell that is not blocked, and the figures to draw in them."""
        signs = [figure.name for figure in self.figures]
        return replace(super().layout(givens, values), signs=signs, figures=list(self.figures))

    def mark(self, cell: Cell, value: int, colour: str, scale: float = 1) -> None:
        """The figure of a value, in the middle of a cell."""
        (x, y), side = self.centre(*cell), self.unit * scale
        place = f"translate({x - side / 2:g} {y - side / 2:g})scale({side / 100:g})"
        path = self.figures[value].path
        self.add("path", d=path, fill=colour, fill_rule="evenodd", transform=place)

    def marks(self, cells: bytes, hint: Hint | None) -> None:
        """The entries, and then what a hint writes or supposes.

        A full grid is drawn as a printed answer is: in ink, and without its notes.
        """
        is_answer = EMPTY not in cells and hint is None
        for index, value in enumerate(cells):
            if value in (EMPTY, BLOCKED):
                continue
            cell = divmod(index, self.columns)
            if not self.figures[value].is_note:
                self.mark(cell, value, svg.INK if is_answer else svg.ENTRY)
            elif not is_answer:
                self.mark(cell, value, svg.PENCIL)
        for (row, col, value), colour, _ in self.written(hint, inset=0.08):
            self.mark((row, col), value, colour, 1 if colour is svg.PLACED else 0.85)
