"""A grid as text and as SVG."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from seedcore import svg
from seedcore.grid import EMPTY, GridDrawing, to_rows
from seedcore.pictured import frame_of, with_reasons
from seedcore.results import Cell, Hint, Mark
from seedpuzzles.takuzu.signs import Sign

_UNIT, _UNIT_WITH_SIGNS = 40, 48
_SIDES = {(-1, 0): "above", (0, -1): "on the left", (0, 1): "on the right", (1, 0): "below"}
_STROKES = {"=": "m-4 -2.2h8m0 4.4h-8", "x": "m-3.2 -3.2l6.4 6.4m0 -6.4l-6.4 6.4"}


def text(shape: tuple[int, int], distinct_lines: bool, signs: Sequence[Sign], cells: bytes) -> str:
    """Spaced rows, under a heading if the grid is not square, has signs or allows twin lines."""
    height, width = shape
    notes = {
        f"{width}x{height}": height != width,
        "signs": bool(signs),
        "twins allowed": not distinct_lines,
    }
    heading = ", ".join(note for note, applies in notes.items() if applies)
    rows = to_rows(cells, width)
    lines = _boxed(rows, signs) if signs else map(" ".join, rows)
    return "\n".join([heading, *lines] if heading else lines)


def _boxed(rows: Sequence[str], signs: Sequence[Sign]) -> Iterator[str]:
    """Signs stand on the borders, so they keep their places if spaces are trimmed or merged."""
    width = len(rows[0])
    lines = [list("+---" * width + "+")]
    for row in rows:
        lines += [list(f"| {' | '.join(row)} |"), lines[0].copy()]
    for first, second, sign in signs:
        (top, left), (bottom, right) = divmod(first, width), divmod(second, width)
        lines[top + bottom + 1][2 * (left + right + 1)] = sign
    return map("".join, lines)


def picture(
    shape: tuple[int, int],
    distinct_lines: bool,
    signs: Sequence[Sign],
    givens: bytes,
    cells: bytes,
    hint: Hint | None,
    candidates: Sequence[Mark],
) -> GridDrawing:
    """The grid in SVG. A 0 is a hollow circle and a 1 a full one, each with its digit."""
    height, width = shape
    title = f"Takuzu, {width} by {height}"
    bottom = 0 if distinct_lines else 20
    between = {(divmod(a, width), divmod(b, width)): sign for a, b, sign in signs}
    drawing = GridDrawing(
        shape,
        title,
        unit=_UNIT_WITH_SIGNS if signs else _UNIT,
        bottom=bottom,
        signs=("ring", "disc"),
        clues=partial(_in_words, between) if signs else None,
    )
    drawing.shade_hint(hint)
    drawing.lines()
    for index, value in enumerate(cells):
        if value != EMPTY:
            colour = svg.ENTRY if givens[index] == EMPTY else svg.INK
            _circle(drawing, (*divmod(index, width), value), colour)
    steps = hint.steps if hint else ()
    placed = {mark[:2]: (mark, colour) for mark, colour, _ in drawing.written(hint, inset=0.06)}
    supposed = {mark[:2]: mark for step in steps for mark in step.pattern}
    ends = [step.args["signs"][1] for step in with_reasons(*steps) if "signs" in step.args]
    used = {(tuple(a), tuple(b)) for one in ends for a, b in zip(one[::2], one[1::2], strict=True)}
    for pair, sign in between.items():
        _sign(drawing, pair, sign, is_used=pair in used)
    if frame := frame_of(hint):
        supposed = {at: m for at, m in supposed.items() if cells[at[0] * width + at[1]] == EMPTY}
        drawing.arrows(frame, lambda mark: drawing.centre(*mark[:2]), lambda _: 15)
    for mark, colour in placed.values():
        _circle(drawing, mark, colour)
    for row, col, value in (supposed[cell] for cell in sorted(supposed.keys() - placed.keys())):
        drawing.circle(*drawing.centre(row, col), 10, fill=svg.PATTERN)
        drawing.text(*drawing.centre(row, col), value, 14, font_weight=700)
    for row, col, value in candidates:
        if (row, col) not in placed and (row, col) not in supposed:
            drawing.text(*drawing.centre(row, col + value * 0.3 - 0.15), value, 12, fill=svg.PENCIL)
    if not distinct_lines:
        drawing.text(drawing.width / 2, drawing.height - 12, "Twins allowed", 12, fill=svg.PENCIL)
    return drawing


def _in_words(between: Mapping[tuple[Cell, Cell], str], row: int, col: int) -> str:
    words = []
    for (down, right), side in _SIDES.items():
        first, second = sorted([(row, col), (row + down, col + right)])
        if sign := between.get((first, second)):
            words.append(f"{'equal to' if sign == '=' else 'different from'} the cell {side}")
    return ", ".join(words) or "no signs"


def _sign(drawing: GridDrawing, cells: tuple[Cell, Cell], sign: str, *, is_used: bool) -> None:
    (top, left), (bottom, right) = cells
    x, y = drawing.centre((top + bottom) / 2, (left + right) / 2)
    drawing.keep_clear(x, y, 8)
    drawing.circle(x, y, 7, fill=svg.PATTERN if is_used else svg.PAPER)
    drawing.path(f"M{x:g} {y:g}{_STROKES[sign]}", svg.INK, 1.8, stroke_linecap="round")


def _circle(drawing: GridDrawing, mark: Mark, colour: str) -> None:
    row, col, value = mark
    fill, ink = (colour, svg.PAPER) if value else (svg.PAPER, colour)
    # Wider cells leave room for signs on their sides.
    radius, size = (14, 17) if drawing.unit == _UNIT else (16, 19)
    drawing.circle(*drawing.centre(row, col), radius, fill=fill, stroke=colour, stroke_width=1.6)
    drawing.text(*drawing.centre(row, col), value, size, fill=ink, font_weight=500)
