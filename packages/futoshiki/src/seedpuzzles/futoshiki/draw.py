"""A grid and its signs as text and as SVG."""

from collections.abc import Iterator, Sequence

from seedcore import svg
from seedcore.grid import GridDrawing
from seedcore.grid.cells import to_line
from seedcore.pictured import with_reasons
from seedcore.results import Cell, Hint, Mark, Step
from seedpuzzles.futoshiki.formats import Signs

_SIDE, _GAP = 48, 22
_SIDES = {(-1, 0): "above", (0, -1): "on the left", (0, 1): "on the right", (1, 0): "below"}


def text(size: int, cells: bytes, less: Signs) -> str:
    """ASCII, with ``<`` and ``>`` in the rows, and ``^`` and ``v`` on the lines between them."""
    lines = [[" "] * (2 * size - 1) for _ in range(2 * size - 1)]
    for cell, symbol in enumerate(to_line(cells)):
        lines[2 * (cell // size)][2 * (cell % size)] = symbol
    for low, high in less:
        sign = {1: "<", -1: ">", size: "^", -size: "v"}[high - low]
        lines[low // size + high // size][low % size + high % size] = sign
    return "\n".join(" ".join(line).rstrip() for line in lines)


class _SpacedGrid(GridDrawing):
    """Cells that stand apart, to leave room for the signs."""

    def corner(self, row: float, col: float) -> tuple[float, float]:
        return self.left + col * (_SIDE + _GAP), self.top + row * (_SIDE + _GAP)

    def centre(self, row: float, col: float) -> tuple[float, float]:
        x, y = self.corner(row, col)
        return x + _SIDE / 2, y + _SIDE / 2

    def sign(self, low: Cell, high: Cell, *, ringed: bool) -> None:
        """A chevron between two cells, with its point at the smaller."""
        x, y = self.centre((low[0] + high[0]) / 2, (low[1] + high[1]) / 2)
        down, right = high[0] - low[0], high[1] - low[1]
        self.keep_clear(x, y, _GAP / 2)
        if ringed:
            self.circle(x, y, _GAP / 2 - 1, fill=svg.PATTERN)
        corners = (
            f"{x + along * right + across * down:g} {y + along * down + across * right:g}"
            for along, across in ((4, -6.5), (-4, 0), (4, 6.5))
        )
        self.path(f"M{'L'.join(corners)}", svg.INK, 2.2, stroke_linecap="round")


def picture(
    size: int,
    less: Signs,
    givens: bytes,
    cells: bytes,
    hint: Hint | None,
    candidates: Sequence[Mark],
) -> GridDrawing:
    """The grid in SVG, with a hint's signs ringed."""
    signs = [(divmod(low, size), divmod(high, size)) for low, high in less]

    def clues(row: int, col: int) -> str:
        words = (
            f"{word} than the cell {side}"
            for (down, right), side in _SIDES.items()
            for word, turn in (("less", 1), ("greater", -1))
            if ((row, col), (row + down, col + right))[::turn] in signs
        )
        return ", ".join(words) or "no signs"

    gaps = _GAP * (size - 1)
    title = f"Futoshiki, {size} by {size}"
    drawing = _SpacedGrid((size, size), title, unit=_SIDE, right=gaps, bottom=gaps, clues=clues)
    drawing.shade_hint(hint)
    for cell in range(size**2):
        corner = drawing.corner(*divmod(cell, size))
        drawing.rect(*corner, _SIDE, _SIDE, fill="none", stroke=svg.INK, stroke_width=1.6)
    used = list(_cells_with_signs(hint.steps if hint else ()))
    for low, high in signs:
        drawing.sign(low, high, ringed=any({low, high} <= group for group in used))
    drawing.digits(givens, cells, hint)
    drawing.pencil_marks(candidates, size, hint)
    return drawing


def _cells_with_signs(steps: Sequence[Step]) -> Iterator[set[Cell]]:
    """Sets of cells. Each sign within one is used by a step."""
    for step in with_reasons(*steps):
        if "signs" in step.args:
            ends = step.args["signs"][1]
            yield from map(set, zip(ends[::2], ends[1::2], strict=True))
        elif step.phrase.startswith("sign"):
            yield set(step.cells)
