"""Boards as SVG."""

from seedcore import Hint, svg
from seedcore.grid import GridDrawing
from seedcore.pictured import frame_of
from seedcore.results import Cell

_UNIT = 28
_COVERED = svg.Colour("#c9d1de", "#3a4459", "#cccccc")
_GUESSED = svg.Colour("#fbd9a8", "#7a4a12", "#e6e6e6")
_SAFE = svg.Colour("#9fdfbd", "#1f7049", "#f2f2f2")
_BLOWN = svg.Colour("#f08c88", "#a3302c", "#888888")
_DIGITS = (
    svg.ENTRY,
    svg.PLACED,
    svg.REMOVED,
    svg.Colour("#3b2f9e", "#b9b0ff", "#000000"),
    svg.Colour("#8a3b12", "#f0b088", "#000000"),
    svg.Colour("#0b7f8c", "#66d9e6", "#000000"),
    svg.INK,
    svg.PENCIL,
)


def picture(
    seen: bytes,
    width: int,
    mines: int,
    start: Cell | None = None,
    hint: Hint | None = None,
    chances: list[list[float]] | None = None,
) -> svg.Drawing:
    """A view, under a line that counts its mines and flags."""
    symbols = {divmod(index, width): chr(byte) for index, byte in enumerate(seen)}
    drawing = GridDrawing((len(seen) // width, width), "Minesweeper", unit=_UNIT, top=22)
    drawing.shade((cell for cell, symbol in symbols.items() if not symbol.isdigit()), _COVERED)
    drawing.shade((cell for cell, symbol in symbols.items() if symbol == "X"), _BLOWN)
    verdicts = _shade_hint(drawing, hint) if hint else {}
    drawing.lines()
    _counter(drawing, mines - seen.count(b"F") - seen.count(b"!"))
    for cell, symbol in symbols.items():
        x, y = drawing.centre(*cell)
        if symbol in "12345678":
            drawing.text(x, y, symbol, 17.0, fill=_DIGITS[int(symbol) - 1], font_weight=700)
        elif symbol in "F!":
            _flag(drawing, x, y, wrong=symbol == "!")
        elif symbol in "X*":
            _mine(drawing, x, y, svg.INK)
        elif verdicts.get(cell):
            _mine(drawing, x, y, svg.PENCIL)
        elif chances and symbol == "?":
            drawing.text(x, y, _percent(chances[cell[0]][cell[1]]), 11.0)
        elif cell == start:
            drawing.circle(x, y, 6, fill="none", stroke=svg.PLACED, stroke_width=3)
    for cell in _played(drawing, hint) if hint else ():
        x, y = drawing.corner(*cell)
        drawing.rect(
            x + 1, y + 1, _UNIT - 2, _UNIT - 2, fill="none", stroke=svg.INK, stroke_width=2
        )
    return drawing


def _played(drawing: GridDrawing, hint: Hint) -> list[Cell]:
    """The cells of a hint's moves, or those that a frame settles. It draws what one supposes."""
    if not frame_of(hint):
        places = (move.partition(" r")[2].split("c") for move in hint.moves)
        return [(int(row) - 1, int(col) - 1) for row, col in places]
    settled = []
    for (row, col, mine), colour, _ in drawing.written(hint, inset=0.08):
        if colour is not svg.SUPPOSED:
            settled.append((row, col))
        elif mine:
            _mine(drawing, *drawing.centre(row, col), colour)
        else:
            drawing.circle(
                *drawing.centre(row, col), 4, fill="none", stroke=colour, stroke_width=1.6
            )
    return settled


def _percent(chance: float) -> int:
    """Only what is certain reads 0 or 100."""
    return round(100 * chance) if chance in (0, 1) else min(max(round(100 * chance), 1), 99)


def _shade_hint(drawing: GridDrawing, hint: Hint) -> dict[Cell, int]:
    """Shades the reason and the verdicts, and gives those: 1 for a mine, 0 for a safe cell."""
    marks = [mark for step in hint.steps for mark in (*step.pattern, *step.places)]
    verdicts = {(row, col): mine for row, col, mine in marks}
    drawing.shade(hint.cells, svg.WRONG if hint.technique == "mistake" else svg.REASON)
    drawing.shade((cell for cell in verdicts if verdicts[cell]), svg.PATTERN)
    safe = (cell for cell in verdicts if not verdicts[cell])
    drawing.shade(safe, _GUESSED if hint.technique == "guess" else _SAFE)
    return verdicts


def _counter(drawing: GridDrawing, left: int) -> None:
    if drawing.columns > 1:
        _mine(drawing, 16, 14, svg.INK)
    x = 30 if drawing.columns > 1 else 8
    drawing.text(x, 14, left, 14.0, text_anchor="start", font_weight=500)


def _mine(drawing: GridDrawing, x: float, y: float, colour: str) -> None:
    spikes = f"M{x - 7:g} {y:g}h14M{x:g} {y - 7:g}v14M{x - 5:g} {y - 5:g}l10 10m0 -10l-10 10"
    drawing.path(spikes, colour, 1.5)
    drawing.circle(x, y, 5.5, fill=colour)


def _flag(drawing: GridDrawing, x: float, y: float, *, wrong: bool) -> None:
    drawing.path(f"M{x - 3:g} {y - 8:g}l10 4.5l-10 4.5z", svg.REMOVED, 0.5, fill=svg.REMOVED)
    drawing.path(f"M{x - 3:g} {y - 8:g}v15m-3 0h7", svg.INK, 1.6)
    if wrong:
        drawing.path(f"M{x - 9:g} {y - 9:g}l18 18m0 -18l-18 18", svg.INK, 2)
