"""A small SVG writer in which text always stays text, and the colours that all games share."""

import html
import re
from typing import Final

from seedcore.arguments import whole_number
from seedcore.errors import Unsupported

__all__ = ["Drawing", "escape", "to_png"]

PAPER: Final = "#ffffff"
INK: Final = "#1b2230"
FAINT: Final = "#aab2c0"
PENCIL: Final = "#667085"
ENTRY: Final = "#1d5fc2"
"""What the player wrote."""
REASON: Final = "#fdf1c4"
"""The ground of a hint's reason."""
TARGET: Final = "#cdeedd"
"""The ground of a hint's move."""
PLACED: Final = "#08764a"
PATTERN: Final = "#b4d2fb"
REMOVED: Final = "#c9302c"
WRONG: Final = "#fbdad8"

_FONTS = "Roboto, 'Helvetica Neue', Arial, sans-serif"
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def escape(text: object) -> str:
    """Text that is safe as XML content or as an attribute's value."""
    return html.escape(_NOT_XML.sub("\ufffd", str(text)))


def _attributes(values: dict[str, object]) -> str:
    def spell(value: object) -> str:
        return f"{round(value, 2):g}" if isinstance(value, float) else escape(value)

    return "".join(f' {name.replace("_", "-")}="{spell(value)}"' for name, value in values.items())


class Drawing:
    """Shapes in painting order. Keyword arguments are attributes, with ``_`` for ``-``.

    The image uses no ids, classes or styles, so any number of them can share a web page.
    """

    def __init__(self, width: float, height: float, title: str) -> None:
        self.width, self.height, self.title = width, height, title
        self._elements: list[str] = []
        self.rect(0, 0, width, height, fill=PAPER)

    def add(self, tag: str, content: object = None, **attributes: object) -> None:
        """Any element, with text content if given."""
        ending = "/>" if content is None else f">{escape(content)}</{tag}>"
        self._elements.append(f"<{tag}{_attributes(attributes)}{ending}")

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

    def __str__(self) -> str:
        head = _attributes(
            {
                "xmlns": "http://www.w3.org/2000/svg",
                "width": self.width,
                "height": self.height,
                "viewBox": f"0 0 {self.width:g} {self.height:g}",
                "font_family": _FONTS,
                "text_anchor": "middle",
                "role": "img",
            }
        )
        title = f"<title>{escape(self.title)}</title>"
        return "\n".join([f"<svg{head}>", title, *self._elements, "</svg>"])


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
