"""A puzzle as SVG."""

from collections.abc import Iterator, Sequence

from seedcore import svg
from seedcore.grid.fields.groups import grouped
from seedcore.pictured import frame_of, houses
from seedcore.results import Cell, Hint, Mark
from seedpuzzles.variantsudoku import geometry
from seedpuzzles.variantsudoku.canvas import CAPTION, UNIT, Canvas
from seedpuzzles.variantsudoku.kinds import Distinct
from seedpuzzles.variantsudoku.kinds.base import Layer
from seedpuzzles.variantsudoku.kinds.chess import ChessMove
from seedpuzzles.variantsudoku.parts import Parts


def picture(
    parts: Parts, rules: str, cells: bytes, hint: Hint | None, candidates: Sequence[Mark]
) -> Canvas:
    """The grid with its constraints, these cells, a hint and pencil marks."""
    size, regions = parts.size, parts.regions
    constraints = sorted(dict.fromkeys(parts.constraints), key=lambda one: one.layer)

    def clues(row: int, col: int) -> str:
        cell, noun = row * size + col, "box" if geometry.has_boxes(regions) else "region"
        own = (one.about(cell) for one in parts.constraints if cell in one.cells)
        return ", ".join([f"{noun} {regions[cell] + 1}", *own])

    captions = CAPTION * sum(isinstance(one, ChessMove) for one in constraints)
    title = f"Variant Sudoku, {size} by {size}"
    canvas = Canvas((size, size), title, unit=UNIT, bottom=captions, rules=rules, clues=clues)
    canvas.shade(_named_houses(parts, hint), svg.HOUSE)
    canvas.shade_hint(hint)
    for constraint in (one for one in constraints if one.layer < Layer.GRID):
        constraint.draw(canvas)
    canvas.lines(lambda row, col: regions[row * size + col])
    for region in grouped(regions):
        canvas.label(region)
    for constraint in (one for one in constraints if one.layer > Layer.GRID):
        constraint.draw(canvas)
    canvas.write_labels()
    canvas.digits(bytes(parts.givens), cells, hint)
    has_fences = any(one.layer == Layer.OUTLINE for one in constraints)
    canvas.pencil_marks(candidates, size, hint, inset=9 if has_fences else 0, margin=6)
    return canvas


def _named_houses(parts: Parts, hint: Hint | None) -> Iterator[Cell]:
    """The cells of the regions and the extra houses that a frame names."""
    extras = [
        one.cells
        for one in parts.constraints
        if type(one) is Distinct and len(one.cells) == parts.size
    ]
    for term, number in houses(frame) if (frame := frame_of(hint)) else ():
        if term in ("box", "region"):
            yield from (divmod(cell, parts.size) for cell in grouped(parts.regions)[number - 1])
        elif term.endswith(("diagonal", "window", "house")):
            yield from (divmod(cell, parts.size) for cell in extras[number - 1])
