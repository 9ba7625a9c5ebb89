"""A grid as text and as SVG."""

from collections.abc import Sequence

from seedcore import svg
from seedcore.grid import EMPTY, GridDrawing
from seedcore.grid.cells import to_line
from seedcore.pictured import frame_of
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


def _use_letters(drawing: GridDrawing) -> None:
    """Lessons say A for 10 and so on, so their pictures do too, over a key to the numbers."""
    values = bytes(range(10, drawing.rows + 1))
    drawing.symbols = dict(zip(values, to_line(values), strict=True))
    key = ", ".join(f"{letter} = {value}" for value, letter in drawing.symbols.items())
    drawing.text(drawing.width / 2, drawing.height + 10, key, 15, fill=svg.PENCIL)
    drawing.grow(bottom=24)


def picture(
    box: tuple[int, int],
    givens: bytes,
    cells: bytes,
    hint: Hint | None,
    candidates: Sequence[Mark],
) -> GridDrawing:
    """The grid in SVG."""
    size = box[0] * box[1]
    letters = to_line(bytes(range(1, size + 1))) if size > 9 else ""
    drawing = GridDrawing((size, size), f"Sudoku, {size} by {size}", letters=letters)
    if letters and frame_of(hint):
        _use_letters(drawing)
    drawing.shade_hint(hint, box)
    drawing.lines(lambda row, col: (row // box[0], col // box[1]))
    drawing.digits(givens, cells, hint)
    drawing.pencil_marks(candidates, size, hint)
    return drawing
