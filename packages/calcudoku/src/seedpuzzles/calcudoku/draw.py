"""A grid as SVG, with thick walls round each cage and its clue in its first cell."""

from collections.abc import Sequence

from seedcore import svg
from seedcore.grid import EMPTY, GridDrawing
from seedcore.grid.cells import name
from seedcore.pictured import frame_of, is_supposition, named
from seedcore.results import Hint, Mark
from seedpuzzles.calcudoku.cages import Cage, owners, pieces

_UNIT = 58
_MARGIN = 4.5
_CLUE_SIZE = 13.5
_ADVANCE = 0.58
"""The width of a character, as a share of its size."""
_WORDS = {
    "+": "sum",
    "-": "difference",
    "*": "product",
    "/": "quotient",
    "?": "hidden sign, result",
}


def _in_words(cage: Cage, size: int) -> str:
    if cage.sign == "=":
        return f"one-cell cage of {cage.number}"
    cells = " ".join(name(cell, size) for cell in cage.cells)
    return f"cage with {_WORDS[cage.sign]} {cage.number} in {cells}"


def picture(
    size: int, cages: Sequence[Cage], cells: bytes, hint: Hint | None, candidates: Sequence[Mark]
) -> GridDrawing:
    """The grid in SVG, with the clues that a hint uses marked."""
    heads = owners(size, cages)
    words = {cage.cells[0]: _in_words(cage, size) for cage in cages}
    drawing = GridDrawing(
        (size, size),
        f"Calcudoku, {size} by {size}",
        unit=_UNIT,
        clues=lambda row, col: words.get(heads[row * size + col], "no cage"),
    )
    drawing.shade_hint(hint)
    drawing.lines(lambda row, col: heads[row * size + col])
    drawing.digits(bytes([EMPTY]) * len(cells), cells, hint)
    steps, frame = hint.steps if hint else (), frame_of(hint)
    used = {row * size + col for step in steps for row, col in named(step, "cells", "head")}
    # The box round a supposed digit would cross the clue in its cell.
    boxed = frame.supposed + frame.places if frame and is_supposition(frame) else ()
    for cage, first in pieces(size, cages):
        backing = svg.PAPER if any(row * size + col == first for row, col, _ in boxed) else None
        label = cage.label if first == cage.cells[0] else name(cage.cells[0], size)
        _clue(drawing, first, label, svg.PATTERN if cage.cells[0] in used else backing)
    drawing.pencil_marks(candidates, size, hint, inset=13.5, margin=2)
    return drawing


def _clue(drawing: GridDrawing, cell: int, label: str, backing: str | None) -> None:
    """A label in a cell's top left corner. A long one shrinks, and a huge one wraps."""
    room, (x, y) = _UNIT - 2 * _MARGIN, drawing.corner(*divmod(cell, drawing.columns))
    length = -(-len(label) // (1 + len(label) // 14))
    size = min(_CLUE_SIZE, room / (_ADVANCE * length))
    lines = [label[at : at + length] for at in range(0, len(label), length)]
    x, y, width = x + _MARGIN, y + _MARGIN - 1, _ADVANCE * size * length
    if backing:
        drawing.rect(x - 2, y - 0.5, width + 4, size * len(lines) + 1, rx=3, fill=backing)
    for number, line in enumerate(lines):
        drawing.text(x, y + (number + 0.5) * size, line, size, font_weight=500, text_anchor="start")
    drawing.keep_clear(x + width / 2, y + size / 2, width / 2)
