"""A small SVG writer in which text always stays text, and colours follow a theme."""

import copy
import html
import re
from typing import Final, TypeAlias

from seedcore import curves
from seedcore.arguments import flag, whole_number
from seedcore.errors import Unsupported
from seedcore.themes import ROLES, Colour, Palette, Theme

__all__ = ["Colour", "Drawing", "escape", "to_png"]

PAPER: Final[str] = ROLES["paper"]
INK: Final[str] = ROLES["ink"]
FAINT: Final[str] = ROLES["faint"]
PENCIL: Final[str] = ROLES["pencil"]
ENTRY: Final[str] = ROLES["entry"]
"""What the player wrote."""
REASON: Final[str] = ROLES["reason"]
"""The ground of a hint's reason."""
TARGET: Final[str] = ROLES["target"]
"""The ground of a hint's move."""
PLACED: Final[str] = ROLES["placed"]
PATTERN: Final[str] = ROLES["pattern"]
REMOVED: Final[str] = ROLES["removed"]
WRONG: Final[str] = ROLES["wrong"]
HOUSE: Final[str] = ROLES["house"]
"""The ground of a row, column, box or region that a lesson names."""
SUPPOSED: Final[str] = ROLES["supposed"]
"""What holds only within a lesson."""
ARROW: Final[str] = ROLES["arrow"]

Point: TypeAlias = curves.Point

_FONTS = "Roboto, 'Helvetica Neue', Arial, sans-serif"
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def escape(text: object) -> str:
    """Text that is safe as XML content or as an attribute's value."""
    return html.escape(_NOT_XML.sub("\ufffd", str(text)))


def _attributes(values: dict[str, object], palette: Palette) -> str:
    words = []
    for name, value in values.items():
        if isinstance(value, Colour):
            if not (text := palette.paint(value)):
                continue
        else:
            text = f"{round(value, 2):g}" if isinstance(value, float) else escape(value)
        words.append(f' {name.replace("_", "-")}="{text}"')
    return "".join(words)


class Drawing:
    """Shapes in painting order. Keyword arguments are attributes, with ``_`` for ``-``.

    The image uses no ids, classes or styles, so any number of them can share a web page.
    """

    def __init__(self, width: float, height: float, title: str) -> None:
        self.width, self.height, self.title = width, height, title
        self._origin: Point = (0, 0)
        self._elements: list[tuple[str, object, dict[str, object]]] = []
        self._taken: list[curves.Disc] = []

    def grow(self, *, left: float = 0, top: float = 0, right: float = 0, bottom: float = 0) -> None:
        """Adds margins. Nothing moves, so those at the left and the top lie below 0."""
        self._origin = self._origin[0] - left, self._origin[1] - top
        self.width += left + right
        self.height += top + bottom

    def add_coordinates(self) -> None:
        """Labels the places that moves name. Here there are none, or they are labelled already."""

    def add(self, tag: str, content: object = None, **attributes: object) -> None:
        """Any element, with text content if given."""
        self._elements.append((tag, content, attributes))

    def rect(self, x: float, y: float, width: float, height: float, **style: object) -> None:
        """A rectangle from its top left corner."""
        self.add("rect", x=x, y=y, width=width, height=height, **style)

    def circle(self, x: float, y: float, radius: float, **style: object) -> None:
        """A circle around a point."""
        self.add("circle", cx=x, cy=y, r=radius, **style)

    def path(self, steps: str, stroke: str = INK, width: float = 1, **style: object) -> None:
        """An unfilled path, unless ``fill`` is given."""
        style = {"fill": "none", "stroke_linecap": "square"} | style
        self.add("path", d=steps, stroke=stroke, stroke_width=width, **style)

    def text(self, x: float, y: float, text: object, size: float, **style: object) -> None:
        """Text centred on a point."""
        # Renderers disagree on dominant-baseline, so the baseline is set by half a digit's height.
        style = {"fill": INK} | style
        self.add("text", text, x=x, y=y + size * 0.355, font_size=size, **style)
        self.keep_clear(x, y, size / 2)

    def keep_clear(self, x: float, y: float, radius: float) -> None:
        """Makes later arrows bend round a disc, as they do round text."""
        self._taken.append((x, y, radius))

    def arrow(
        self, start: Point, end: Point, clearances: tuple[float, float], **style: object
    ) -> None:
        """A curved arrow that keeps clear of two points, and bends round text and other arrows."""
        if start == end:
            return
        discs = (*start, clearances[0]), (*end, clearances[1])
        way = tail, out, back, tip = curves.route(*discs, self._taken, (self.width, self.height))
        self._taken += [(*point, 3) for point in curves.points(way)]
        neck = curves.towards(tip, back, curves.HEAD)
        curve = "M{:.1f} {:.1f}C{:.1f} {:.1f} {:.1f} {:.1f} {:.1f} {:.1f}".format(
            *tail, *out, *back, *neck
        )
        self.path(curve, ARROW, 1.7, stroke_linecap="round", **style)
        dx, dy = (tip[1] - neck[1]) / 2, (neck[0] - tip[0]) / 2
        corners = tip, (neck[0] + dx, neck[1] + dy), (neck[0] - dx, neck[1] - dy)
        points = " ".join("{:.1f},{:.1f}".format(*corner) for corner in corners)
        self.add("polygon", points=points, fill=ARROW, **style)

    def to_svg(self, *, coordinates: bool = False, theme: Theme = "light") -> str:
        """The image in a theme, with the labels that moves use if ``coordinates``."""
        palette, drawing = Palette.of(theme), self
        if flag("coordinates", coordinates):
            drawing = copy.copy(self)
            drawing._elements = list(self._elements)
            drawing._taken = list(self._taken)
            drawing.add_coordinates()
        return drawing._write(palette)

    def _write(self, palette: Palette) -> str:
        x, y = self._origin
        size: dict[str, object] = {"width": self.width, "height": self.height}
        head = {
            "xmlns": "http://www.w3.org/2000/svg",
            **size,
            "viewBox": f"{x:g} {y:g} {self.width:g} {self.height:g}",
            "font_family": _FONTS,
            "text_anchor": "middle",
            "role": "img",
        }
        lines = [f"<svg{_attributes(head, palette)}>", f"<title>{escape(self.title)}</title>"]
        paper = "rect", None, {"x": x, "y": y, **size, "fill": PAPER}
        for tag, content, attributes in (paper, *self._elements):
            ending = "/>" if content is None else f">{escape(content)}</{tag}>"
            lines.append(f"<{tag}{_attributes(attributes, palette)}{ending}")
        return "\n".join([*lines, "</svg>"])

    def __str__(self) -> str:
        return self.to_svg()


def to_png(svg: str, *, width: int | None = None) -> bytes:
    """An SVG image as a PNG: at twice its own size, or ``width`` pixels wide (8,192 at most)."""
    try:
        import font_roboto
        import resvg_py
    except ImportError as error:
        raise Unsupported("PNG images need the 'png' extra of seedcore") from error
    # A server often has no fonts, and text without one would vanish from the image.
    fonts = [font_roboto.font_files[name] for name in ("Roboto", "RobotoMedium", "RobotoBold")]
    return resvg_py.svg_to_bytes(
        svg,
        width=None if width is None else whole_number("width", width, 1, 8192),
        zoom=2 if width is None else None,
        font_files=fonts,
        skip_system_fonts=svg.isascii(),
    )
