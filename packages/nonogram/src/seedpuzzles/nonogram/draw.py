"""A nonogram as SVG."""

from seedcore import svg
from seedcore.grid import EMPTY, GridDrawing
from seedcore.pictured import frame_of, houses, named
from seedcore.results import Hint, Step
from seedpuzzles.nonogram.clues import Clues

_UNIT = 24
_PITCH = 18
"""From one number of a clue to the next."""


def picture(clues: Clues, cells: bytes, hint: Hint | None) -> GridDrawing:
    """The grid with its clues. A full grid shows no crosses, which would hide the picture."""
    height, width = len(clues.rows), len(clues.columns)
    left, top = (_PITCH * max(1, *map(len, lines)) + 4 for lines in (clues.rows, clues.columns))

    def words(row: int, col: int) -> str:
        lines = clues.rows[row], clues.columns[col]
        return "{} across, {} down".format(*(" ".join(map(str, line)) or "0" for line in lines))

    drawing = GridDrawing(
        (height, width),
        f"Nonogram, {width} by {height}",
        unit=_UNIT,
        left=left,
        top=top,
        signs=("cross", "square"),
        clues=words,
    )
    frame = frame_of(hint)
    if hint:
        _shade_clues(drawing, hint, left, top)
    drawing.shade_hint(hint)
    if frame:
        drawing.shade_pattern(frame)
    drawing.lines(lambda row, col: (row // 5, col // 5))
    _write_clues(drawing, clues, _blocks_used(frame) if frame else set())

    steps = hint.steps if hint else ()
    colours = {mark[:2]: svg.REMOVED for step in steps for mark in step.removes}
    full = EMPTY not in cells and not hint
    for index, value in enumerate(cells):
        if value == 1 or (value == 0 and not full):
            cell = divmod(index, width)
            plain = svg.INK if full or clues.givens[index] != EMPTY else svg.ENTRY
            _mark(drawing, *cell, value, colours.get(cell, plain), 0.5 if full else 2.5)
    for mark, colour, _ in drawing.written(hint, inset=0.08):
        _mark(drawing, *mark, colour, 5)
    return drawing


def _shade_clues(drawing: GridDrawing, hint: Hint, left: int, top: int) -> None:
    """Carries the shading of a hint's line on behind its clue."""
    cells, frame = set(hint.cells), frame_of(hint)
    lines = houses(frame) if frame else []
    for row in range(drawing.rows):
        if ("row", row + 1) in lines or all((row, col) in cells for col in range(drawing.columns)):
            x, y = drawing.corner(row, 0)
            drawing.rect(x - left, y, left, _UNIT, fill=svg.REASON)
    for col in range(drawing.columns):
        if ("column", col + 1) in lines or all((row, col) in cells for row in range(drawing.rows)):
            x, y = drawing.corner(0, col)
            drawing.rect(x, y - top, _UNIT, top, fill=svg.REASON)


def _blocks_used(frame: Step) -> set[tuple[bool, int, int]]:
    """For each number that a frame names: whether it is in a row, its line, and its place."""
    lines, blocks = named(frame, "terms", "line"), list(named(frame, "numbers", "blocks"))
    return {(term == "row", number - 1, block) for term, number in lines for block in blocks}


def _write_clues(drawing: GridDrawing, clues: Clues, used: set[tuple[bool, int, int]]) -> None:
    for across, lines in ((True, clues.rows), (False, clues.columns)):
        for index, clue in enumerate(lines):
            x, y = drawing.centre(index, -1) if across else drawing.centre(-1, index)
            for back, length in enumerate(reversed(clue or (0,))):
                at = (x - back * _PITCH, y) if across else (x, y - back * _PITCH)
                if (across, index, len(clue) - 1 - back) in used:
                    drawing.circle(*at, _PITCH / 2, fill=svg.PATTERN)
                drawing.text(*at, length, 12.5 if length < 100 else 9, font_weight=500)


def _mark(drawing: GridDrawing, row: int, col: int, value: int, colour: str, inset: float) -> None:
    x, y = drawing.corner(row, col)
    if value:
        side = _UNIT - 2 * inset
        drawing.rect(x + inset, y + inset, side, side, fill=colour)
    else:
        drawing.path(f"M{x + 8:g} {y + 8:g}l8 8m0 -8l-8 8", colour, 1.6)
