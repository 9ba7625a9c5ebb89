"""A grid and its clues as text and as SVG."""

from collections.abc import Iterator, Sequence

from seedcore import svg
from seedcore.grid import GridDrawing, to_rows
from seedcore.pictured import narrowed, with_reasons
from seedcore.results import Hint, Mark, Step
from seedpuzzles.skyscrapers.formats import SIDES, Sides


def text(sides: Sides, cells: bytes) -> str:
    """A boxed grid in ASCII, with ``.`` for a missing clue."""
    top, bottom, left, right = ([str(clue or ".") for clue in side] for side in sides)
    rule = f"  +{'-' * (2 * len(top) + 1)}+"
    rows = zip(left, to_rows(cells, len(top)), right, strict=True)
    body = [f"{start} | {' '.join(row)} | {end}" for start, row, end in rows]
    return "\n".join([f"    {' '.join(top)}", rule, *body, rule, f"    {' '.join(bottom)}"])


def picture(
    sides: Sides, givens: bytes, cells: bytes, hint: Hint | None, candidates: Sequence[Mark]
) -> GridDrawing:
    """The grid in SVG, with a hint's clues ringed."""
    size = len(sides[0])
    title = f"Skyscrapers, {size} by {size}"

    def clues(row: int, col: int) -> str:
        seen = zip(SIDES, sides, (col, col, row, row), strict=True)
        words = (f"{side[at]} seen from the {name}" for name, side, at in seen if side[at])
        return ", ".join(words) or "no clues"

    drawing = GridDrawing((size, size), title, left=36, top=36, right=36, bottom=36, clues=clues)
    drawing.shade_hint(hint)
    drawing.lines()
    used = set(_clues_used(hint.steps if hint else ()))
    before, after = -0.92, size - 0.08
    for number in range(size):
        places = (before, number), (after, number), (number, before), (number, after)
        for name, side, place in zip(SIDES, sides, places, strict=True):
            if (name, number) in used:
                drawing.circle(*drawing.centre(*place), 14, fill=svg.PATTERN)
            if side[number]:
                drawing.text(*drawing.centre(*place), side[number], 21, font_weight=700)
    hint = narrowed(hint, candidates)
    drawing.digits(givens, cells, hint)
    drawing.pencil_marks(candidates, size, hint)
    return drawing


def _clues_used(steps: Sequence[Step]) -> Iterator[tuple[str, int]]:
    """The side and place of each clue that the steps speak of."""
    for step in with_reasons(*steps):
        if "clues" in step.args:
            ((_, number),) = step.args["house"][1]
            for term, _ in step.args["clues"][1]:
                yield term.removeprefix("from the "), number - 1
