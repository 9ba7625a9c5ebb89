"""A grid as text and as SVG."""

from collections.abc import Sequence

from seedcore import svg
from seedcore.grid import EMPTY
from seedcore.grid.drawing import DASHED
from seedcore.grid.fields import Shape
from seedcore.grid.marked import Figure, MarkedDrawing
from seedcore.pictured import frame_of, is_supposition, named
from seedcore.results import Cell, Hint, Mark
from seedpuzzles.hitori.formats import is_whole_puzzle

WHITE, SHADED = 0, 1

_RING = "M9 50a41 41 0 1 0 82 0a41 41 0 1 0-82 0zM13 50a37 37 0 1 0 74 0a37 37 0 1 0-74 0z"


def rows_of(width: int, numbers: bytes, cells: bytes, *, roomy: bool) -> list[list[str]]:
    """A word a cell: ``#`` if it is shaded, and its number in parentheses if it is circled.

    A full grid has no circles. With ``roomy``, words without parentheses leave room for them.
    """
    digits, has_circles = len(str(max(numbers))), EMPTY in cells

    def word(value: int, entry: int) -> str:
        plain = "#" * digits if entry == SHADED else str(value or ".")
        if entry == WHITE and has_circles:
            return f"({plain})".rjust(digits + 2)
        return f" {plain:>{digits}} " if roomy else plain.rjust(digits)

    words = list(map(word, numbers, cells))
    return [words[start : start + width] for start in range(0, len(words), width)]


def text(shape: Shape, numbers: bytes, cells: bytes) -> str:
    """The rows, under their size if a reader could mistake it."""
    rows = rows_of(shape[1], numbers, cells, roomy=WHITE in cells and EMPTY in cells)
    is_unclear = shape[0] != shape[1] or is_whole_puzzle(rows[0])
    heading = [f"Hitori {shape[1]}x{shape[0]}"] if is_unclear else []
    return "\n".join([*heading, *(" ".join(row).rstrip() for row in rows)])


class _Board(MarkedDrawing):
    figures = (Figure("circle", _RING, is_note=True), Figure("shading", "M0 0h100v100H0z"))

    def frame(self, cell: Cell, inset: float, **style: object) -> None:
        """A square inside a cell, ``inset`` of a cell from its edge."""
        (x, y), gap = self.corner(*cell), self.unit * inset
        self.rect(x + gap, y + gap, self.unit - 2 * gap, self.unit - 2 * gap, **style)

    def note(self, cell: Cell, value: int) -> None:
        """A small circle in the cell's top left corner, or a small square in its top right."""
        (x, y), side = self.corner(cell[0] + 0.07, cell[1] + 0.07 + 0.7 * value), self.unit * 0.16
        style = {"fill": svg.PENCIL} if value == SHADED else {"fill": "none", "rx": side / 2}
        self.rect(x, y, side, side, stroke=svg.PENCIL, **style)

    def write(self, mark: Mark, colour: str, *, is_supposed: bool) -> None:
        """A hint's mark. What is only supposed is dashed."""
        cell, dashes = mark[:2], DASHED if is_supposed else {}
        if mark[2] == SHADED:
            self.frame(cell, 0.1, fill=colour, rx=2)
            if is_supposed:
                self.frame(cell, 0.04, fill="none", stroke=colour, stroke_width=1.5, **dashes)
        else:
            style = {"fill": "none", "stroke": colour, "stroke_width": 2.5, **dashes}
            x, y = self.centre(*cell)
            self.circle(x, y, self.unit * 0.39, **style)


def _written(hint: Hint | None) -> Sequence[tuple[Mark, bool]]:
    """A hint's marks, each with whether it is only supposed."""
    if (frame := frame_of(hint)) and is_supposition(frame):
        return [(mark, True) for mark in dict.fromkeys(frame.supposed + frame.places)]
    steps = hint.steps if hint else ()
    tried = [(mark, True) for step in steps if step.reasons for mark in step.pattern]
    return tried + [(mark, False) for step in steps for mark in step.places]


def picture(
    shape: Shape, numbers: bytes, cells: bytes, hint: Hint | None, notes: Sequence[Mark]
) -> MarkedDrawing:
    """The grid in SVG. The cells that a hint would cut off are blue."""
    rows, columns = shape
    board = _Board(
        shape,
        f"Hitori, {columns} by {rows}",
        unit=48 if max(shape) <= 10 else 36,
        clues=lambda row, col: f"number {numbers[row * columns + col] or 'missing'}",
    )
    steps = hint.steps if hint else ()
    entries = {divmod(index, columns): entry for index, entry in enumerate(cells)}
    board.shade_hint(hint)
    for step in steps:
        pocket = set(named(step, "cells", "pocket")) - {mark[:2] for mark in step.places}
        board.shade(sorted(pocket), svg.PATTERN)
    dark = {cell for cell, entry in entries.items() if entry == SHADED}
    reasons = dark.intersection(hint.cells if hint else ())
    for cell in sorted(dark):
        board.frame(cell, 0.01, fill=svg.INK)  # Up to the grid's lines.
    wrong = {mark[:2] for step in steps for mark in step.removes}
    for cell in sorted(reasons):
        colour = svg.WRONG if cell in wrong else svg.REASON
        board.frame(cell, 0.11, fill="none", stroke=colour, stroke_width=board.unit * 0.09)
    board.lines()
    if EMPTY in cells or hint:
        for cell in (cell for cell, entry in entries.items() if entry == WHITE):
            board.mark(cell, WHITE, svg.ENTRY)
    for row, col, value in notes:
        if value in (WHITE, SHADED):
            board.note((row, col), value)
    for mark, is_supposed in _written(hint):
        board.write(mark, svg.SUPPOSED if is_supposed else svg.PLACED, is_supposed=is_supposed)
        if mark[2] == SHADED:
            dark.add(mark[:2])
    size = board.unit * (0.56 if max(numbers) < 10 else 0.48)
    for (cell, entry), value in zip(entries.items(), numbers, strict=True):
        if value:
            is_dim = entry == SHADED and cell not in reasons
            colour = svg.FAINT if is_dim else svg.PAPER if cell in dark else svg.INK
            board.text(*board.centre(*cell), value, size, fill=colour, font_weight=500)
    if frame := frame_of(hint):
        board.arrows(frame, lambda mark: board.centre(*mark[:2]), lambda _: board.unit * 0.3)
    return board
