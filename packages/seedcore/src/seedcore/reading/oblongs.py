"""The scanner of a game whose published grids are often not square."""

from typing import TypeVar

from seedcore.errors import InvalidPuzzle
from seedcore.reading.rows import Row, usual_width
from seedcore.reading.scanner import Scanner

__all__ = ["Oblongs", "needs_title"]

T = TypeVar("T")


def needs_title(height: int, width: int) -> bool:
    """Whether rows of this shape could be several squares, so that a writer must state the size."""
    return height >= 2 * width


class Oblongs(Scanner[T]):
    """Without a stated size, the rows that touch are one grid. Only a square may have gaps."""

    def height(self, rows: list[Row]) -> int:
        """How many rows a grid of such rows has."""
        width = usual_width(rows)
        if self.size and width in self.size:
            return super().height(rows)
        # One row is no grid, so a blank line after it may be double spacing.
        is_cut = (self.gap == "comment" or len(rows) == 1) and len(rows) < width
        return width if is_cut or any(row.gap for row in rows[1:]) else len(rows)

    def check_shape(self, rows: list[Row]) -> None:
        """Refuses rows that disagree with their title, or that may be more than one grid."""
        height, width = len(rows), usual_width(rows)
        shape = f"{height} rows of {width} cells"
        if self.size in ((width, height), (height, width)):
            return
        if self.size:
            stated = "x".join(map(str, self.size))
            raise InvalidPuzzle(f"the grid is {shape}, but its title says {stated}")
        # A spreadsheet's row of empty fields may be a row of blank cells, or stand between grids.
        is_parted = any(row.gap for row in rows[1:]) or not all(any(row.cells) for row in rows)
        if needs_title(height, width) or (is_parted and height != width):
            advice = f"write {width}x{height} above it, or put a title above each"
            raise InvalidPuzzle(f"{shape} may be one grid or several: {advice}")
