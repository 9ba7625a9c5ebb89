"""A board as SVG."""

from seedcore import Hint, svg
from seedcore.grid import GridDrawing
from seedcore.pictured import frame_of, named
from seedpuzzles.twenty48.tiles import SIDE, Tiles

_UNIT = 76
_GAP = 4
"""Between a tile and the edge of its cell."""
_RIM = 26
"""Room for a hint's arrow."""
_PANEL = svg.Colour("#d5dbe6", "#2b3345", "#bbbbbb")
_EMPTY = svg.Colour("#e6eaf1", "#1f2634", "#dddddd")
_ON_PALE, _ON_DEEP = svg.Colour("#1b2230", printed="#000000"), svg.Colour("#ffffff")
_PALE = tuple(
    svg.Colour(fill, printed="#ffffff")
    for fill in (
        "#ffffff",
        "#d9ecff",
        "#a9d3fb",
        "#8fe0d2",
        "#a5e08b",
        "#f3e06b",
        "#ffbf5e",
        "#ff9770",
    )
)
"""The tiles from 2 to 256."""
_DEEP = (
    *(
        svg.Colour(fill, printed="#333333")
        for fill in ("#c93a4e", "#a8307f", "#6b35b8", "#2f49b5", "#0c6470")
    ),
    svg.Colour("#1b2230", "#000000", "#000000"),
)
"""The tiles from 512 up, whose numbers are white."""
_DIRECTIONS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


def picture(tiles: Tiles, goal: int, score: int, hint: Hint | None = None) -> svg.Drawing:
    """Tiles under the goal and the score. A hint is an arrow, and outlines the tiles it merges."""
    title = f"2048: goal {goal}, score {score}"
    drawing = GridDrawing(
        (SIDE, SIDE),
        title,
        unit=_UNIT,
        left=_RIM,
        top=_RIM + 24,
        right=_RIM,
        bottom=_RIM,
        coordinates=False,
    )
    (x, y), span = drawing.corner(0, 0), SIDE * _UNIT
    drawing.text(x, 20, f"Goal {goal}", 18, text_anchor="start", fill=svg.PENCIL)
    drawing.text(x + span, 20, f"Score {score}", 18, text_anchor="end", font_weight=500)
    drawing.rect(x - _GAP, y - _GAP, span + 2 * _GAP, span + 2 * _GAP, rx=12, fill=_PANEL)
    for row, line in enumerate(tiles):
        for col, tile in enumerate(line):
            _tile(drawing, row, col, tile, hint is not None and (row, col) in hint.cells)
    moves = hint.moves if hint else ()
    if frame := frame_of(hint):
        moves = tuple(way for way, _ in named(frame, "terms", "direction"))
    for move in moves:
        _arrow(drawing, *_DIRECTIONS[move])
    return drawing


def _tile(drawing: GridDrawing, row: int, col: int, tile: int, outlined: bool) -> None:
    fills, rank = (_EMPTY, *_PALE, *_DEEP), max(tile.bit_length() - 1, 0)
    (x, y), side = drawing.corner(row, col), _UNIT - 2 * _GAP
    outline = {"stroke": svg.ENTRY, "stroke_width": 4} if outlined else {}
    fill = fills[min(rank, len(fills) - 1)]
    drawing.rect(x + _GAP, y + _GAP, side, side, rx=8, fill=fill, **outline)
    if tile:
        size, ink = min(32, 100 // len(str(tile))), _ON_DEEP if fill in _DEEP else _ON_PALE
        drawing.text(*drawing.centre(row, col), tile, size, fill=ink, font_weight=700)


def _arrow(drawing: GridDrawing, dx: int, dy: int) -> None:
    """A triangle outside the wall that the tiles move towards."""
    (x, y), base = drawing.corner(SIDE / 2, SIDE / 2), SIDE * _UNIT / 2 + 2 * _GAP
    corners = (
        f"{x + ahead * dx + aside * dy:g},{y + ahead * dy + aside * dx:g}"
        for ahead, aside in ((base, -22), (base + 18, 0), (base, 22))
    )
    drawing.add("polygon", points=" ".join(corners), fill=svg.ENTRY)
