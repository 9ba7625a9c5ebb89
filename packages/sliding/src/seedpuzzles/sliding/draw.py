"""A board as text and as SVG."""

from seedcore import Hint, svg
from seedcore.grid import GridDrawing
from seedpuzzles.sliding.tiles import Tiles

_UNIT = 64
_INSET = 3
_TRAY = svg.Colour("#dfe4ec", "#2b3345", "#eeeeee")


def text(tiles: Tiles) -> str:
    """Numbers in columns, with a dot for the blank."""
    width = len(str(len(tiles) ** 2 - 1))
    return "\n".join(" ".join(f"{tile or '.':>{width}}" for tile in row) for row in tiles)


def picture(tiles: Tiles, hint: Hint | None) -> svg.Drawing:
    """Tiles in a tray. Those at home are green; a hint's is yellow, and its goals are ringed."""
    size, steps = len(tiles), hint.steps if hint else ()
    sliding = {tile for step in steps for _, _, tile in step.places}
    wanted = {tile for step in steps for _, _, tile in step.pattern}
    drawing = GridDrawing(
        (size, size), f"Sliding puzzle, {size}x{size}", unit=_UNIT, coordinates=False
    )
    drawing.rect(1, 1, drawing.width - 2, drawing.height - 2, rx=12, fill=_TRAY)
    places = {tile: (row, col) for row in range(size) for col, tile in enumerate(tiles[row])}
    blank = drawing.centre(*places.pop(0))
    for tile, (row, col) in places.items():
        at_home = tile == row * size + col + 1
        fill, stroke = (svg.TARGET, svg.PLACED) if at_home else (svg.PAPER, svg.FAINT)
        if tile in sliding:
            fill, stroke = svg.REASON, svg.INK
        (x, y), side = drawing.corner(row, col), _UNIT - 2 * _INSET
        drawing.rect(x + _INSET, y + _INSET, side, side, rx=8, fill=fill, stroke=stroke)
        centre = drawing.centre(row, col)
        if tile in wanted:
            drawing.circle(*centre, 23, fill="none", stroke=svg.ENTRY, stroke_width=2.5)
        drawing.text(*centre, tile, 28, font_weight=500)
        if tile in sliding:
            _arrow(drawing, centre, blank)
    return drawing


def _arrow(drawing: GridDrawing, tile: tuple[float, float], blank: tuple[float, float]) -> None:
    """An arrow in the blank, which points the way that the tile slides."""
    dx, dy = ((end - start) / _UNIT for start, end in zip(tile, blank, strict=True))

    def at(ahead: float, aside: float) -> str:
        return f"{blank[0] + ahead * dx + aside * dy:g} {blank[1] + ahead * dy + aside * dx:g}"

    shape = f"M{at(-22, 0)}L{at(10, 0)}M{at(-1, -11)}L{at(10, 0)}L{at(-1, 11)}"
    drawing.path(shape, svg.ENTRY, 4, stroke_linecap="round", stroke_linejoin="round")
