"""A grid as text and as SVG."""

from collections.abc import Sequence

from seedcore.grid import EMPTY, GridDrawing
from seedcore.results import Hint, Mark


def text(box: tuple[int, int], cells: bytes) -> str:
    """A boxed grid in ASCII."""
    box_rows, box_cols = box
    size = box_rows * box_cols
    width = len(str(size))
    shown = [("." if value == EMPTY else str(value)).rjust(width) for value in cells]
    groups = [" ".join(shown[at : at + box_cols]) for at in range(0, len(shown), box_cols)]
    rule = "+" + ("-" * (len(groups[0]) + 2) + "+") * box_rows
    lines = [rule]
    for row in range(size):
        lines.append("| " + " | ".join(groups[row * box_rows : (row + 1) * box_rows]) + " |")
        if (row + 1) % box_rows == 0:
            lines.append(rule)
    return "\n".join(lines)


def picture(
    box: tuple[int, int],
    givens: bytes,
    cells: bytes,
    hint: Hint | None,
    candidates: Sequence[Mark],
) -> GridDrawing:
    """The grid in SVG."""
    size = box[0] * box[1]
    drawing = GridDrawing((size, size), f"Sudoku, {size} by {size}")
    drawing.shade_hint(hint, box)
    drawing.lines(lambda row, col: (row // box[0], col // box[1]))
    drawing.digits(givens, cells, hint)
    drawing.pencil_marks(candidates, size, hint)
    return drawing
