"""A grid as text and as SVG."""

from collections.abc import Container, Sequence

from seedcore import Hint, svg
from seedcore.grid import GridDrawing
from seedcore.pictured import frame_of, named
from seedpuzzles.typeslide.rows import move_names

_UNIT = 60
_GAP = 3
"""Between a tile and the edge of its cell."""
_TILE = svg.Colour("#f3f5f9", "#252d3d", "#ffffff")
_SLIDES = {"right": "r{}>", "left": "r{}<", "down": "c{}v", "up": "c{}^"}
_DIRECTIONS = {">": (1, 0), "<": (-1, 0), "v": (0, 1), "^": (0, -1)}


def text(rows: Sequence[str]) -> str:
    """Rows of spaced letters."""
    return "\n".join(" ".join(row) for row in rows)


def picture(rows: Sequence[str], words: Container[str], hint: Hint | None) -> svg.Drawing:
    """Tiles among an arrow for each move. Rows that are words are green, a hint's line yellow."""
    size, title = len(rows), f"Typeslide: {' '.join(rows)}"
    drawing = GridDrawing(
        (size, size), title, unit=_UNIT, left=44, top=44, right=26, bottom=26, coordinates=False
    )
    hinted = hint.cells if hint else ()
    for row, letters in enumerate(rows):
        is_word = letters in words
        ground, edge = (svg.TARGET, svg.PLACED) if is_word else (_TILE, svg.FAINT)
        for col, letter in enumerate(letters):
            fill, stroke = (svg.REASON, svg.INK) if (row, col) in hinted else (ground, edge)
            x, y = drawing.corner(row, col)
            side = _UNIT - 2 * _GAP
            drawing.rect(x + _GAP, y + _GAP, side, side, rx=7, fill=fill, stroke=stroke)
            ink = svg.PLACED if is_word else svg.INK
            drawing.text(*drawing.centre(row, col), letter, 32, fill=ink, font_weight=500)
    for line in range(size):
        x, y = drawing.centre(line, line)
        drawing.text(14, y, line + 1, 15, fill=svg.PENCIL)
        drawing.text(x, 14, line + 1, 15, fill=svg.PENCIL)
    moves = hint.moves if hint else ()
    if frame := frame_of(hint):
        moves = tuple(_SLIDES[way].format(line) for way, line in named(frame, "terms", "slide"))
    for move in move_names(size):
        _arrow(drawing, move, move in moves)
    return drawing


def _arrow(drawing: GridDrawing, move: str, hinted: bool) -> None:
    """A chevron just past the end of the line that the letters move towards."""
    line, (dx, dy) = int(move[1]) - 1, _DIRECTIONS[move[2]]
    end = (drawing.rows - 1) / 2 + (dx + dy) * (drawing.rows / 2 + 0.22)
    x, y = drawing.centre(line, end) if dx else drawing.centre(end, line)
    if hinted:
        drawing.circle(x, y, 13, fill=svg.ENTRY)
    corners = [
        (x + ahead * dx + aside * dy, y + ahead * dy + aside * dx)
        for ahead, aside in ((-2, -6), (4, 0), (-2, 6))
    ]
    drawing.path(
        "M" + "L".join(f"{x:g} {y:g}" for x, y in corners),
        svg.PAPER if hinted else svg.FAINT,
        3 if hinted else 2,
        stroke_linecap="round",
        stroke_linejoin="round",
    )
