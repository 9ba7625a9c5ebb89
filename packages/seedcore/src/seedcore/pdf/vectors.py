"""A game's SVG on a PDF page, as vectors and text.

It reads the shapes that ``seedcore.svg`` writes. Anything else is refused rather than left out,
since a board with a part missing is another puzzle. The general converters are LGPL.
"""

import math
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import lru_cache
from typing import Any, NamedTuple, Self, TypeAlias
from xml.etree import ElementTree

from seedcore.pdf.pages import BOLD, MEDIUM, REGULAR, Pages, Unprintable, library

_Style: TypeAlias = Mapping[str, str]
_Segment: TypeAlias = tuple[str, tuple[float, ...]]

_DEFAULTS = {
    "fill": "#000000",
    "fill-opacity": "1",
    "fill-rule": "nonzero",
    "font-family": "",
    "font-size": "16",
    "font-weight": "400",
    "opacity": "1",
    "stroke": "none",
    "stroke-dasharray": "",
    "stroke-linecap": "butt",
    "stroke-linejoin": "miter",
    "stroke-opacity": "1",
    "stroke-width": "1",
    "text-anchor": "start",
    "text-decoration": "none",
}
_GEOMETRY = {
    "svg": "width height viewBox role",
    "g": "",
    "rect": "x y width height rx",
    "circle": "cx cy r",
    "line": "x1 y1 x2 y2",
    "polygon": "points",
    "path": "d",
    "text": "x y",
}
_CAPS, _JOINS = ("butt", "round", "square"), ("miter", "round", "bevel")
_FILL_RULES = ("evenodd", "nonzero")
_NUMBER = re.compile(r"[-+]?(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?")
_TRANSFORM = re.compile(r"(\w+)\(([^)]*)\)")

LARGEST_SCALE = 1.25
"""In points to the SVG's pixel: a small board on a large page stays a size to write in."""


def _numbers(text: str) -> list[float]:
    return [float(number) for number in _NUMBER.findall(text)]


def _frame(root: ElementTree.Element) -> list[float]:
    return _numbers(root.get("viewBox") or f"0 0 {root.get('width')} {root.get('height')}")


class Picture(NamedTuple):
    """An SVG image, measured in its pixels."""

    svg: str
    width: float
    height: float
    smallest: float
    """The size of its smallest text, which is infinite if it has none."""

    @classmethod
    def of(cls, svg: str) -> Self:
        """Measures an image."""
        root = ElementTree.fromstring(svg)
        (*_, width, height), sizes = _frame(root), _text_sizes(root, _DEFAULTS["font-size"], 1)
        return cls(svg, width, height, min((size for _, size in sizes), default=math.inf))

    def texts(self) -> set[str]:
        """Its text elements, each with its place and style."""
        return {
            _spelt(element) for element in ElementTree.fromstring(self.svg).iterfind(".//{*}text")
        }

    def without(self, is_unwanted: Callable[[str, float], bool]) -> Self:
        """With some text left blank. The test is given what ``texts`` gives, and the size."""
        root = ElementTree.fromstring(self.svg)
        for element, size in _text_sizes(root, _DEFAULTS["font-size"], 1):
            if is_unwanted(_spelt(element), size):
                element.text = ""
        return self.of(ElementTree.tostring(root, "unicode"))


def _spelt(element: ElementTree.Element) -> str:
    return f"{element.text} {element.attrib}"


def _text_sizes(
    element: ElementTree.Element, inherited: str, scale: float
) -> Iterator[tuple[ElementTree.Element, float]]:
    size = element.get("font-size", inherited)
    for name, arguments in _TRANSFORM.findall(element.get("transform", "")):
        numbers = _numbers(arguments)
        if name in ("scale", "matrix"):
            scale *= abs(numbers[-1]) if name == "scale" else math.hypot(*numbers[2:4])
    if element.tag.endswith("text") and (element.text or "").strip():
        yield element, float(size) * scale
    for child in element:
        yield from _text_sizes(child, size, scale)


def draw_svg(
    pages: Pages,
    svg: str,
    x: float,
    y: float,
    width: float,
    height: float,
    largest: float = LARGEST_SCALE,
) -> float:
    """Draws an image at the top and middle of a box, and gives the y of its lower edge."""
    root = ElementTree.fromstring(svg)
    left, top, across, down = _frame(root)
    scale = min(width / across, height / down, largest)
    pages.canvas.saveState()
    shift = x + (width - across * scale) / 2 - left * scale, y - top * scale
    pages.canvas.transform(scale, 0, 0, scale, *shift)
    pages.canvas.setMiterLimit(4)
    _element(pages, root, _DEFAULTS)
    pages.canvas.restoreState()
    return y + down * scale


def _element(pages: Pages, element: ElementTree.Element, inherited: _Style) -> None:
    tag, canvas = element.tag.rpartition("}")[2], pages.canvas
    if tag in ("title", "desc"):
        return
    if tag not in _GEOMETRY:
        raise Unprintable(f"its picture has a <{tag}>, which cannot be printed")
    if unknown := element.attrib.keys() - {*_DEFAULTS, *_GEOMETRY[tag].split(), "transform"}:
        raise Unprintable(f"its picture has the attribute {min(unknown)}, which cannot be printed")
    style = {name: element.get(name, value) for name, value in inherited.items()}
    canvas.saveState()
    for name, arguments in _TRANSFORM.findall(element.get("transform", "")):
        _transform(canvas, name, _numbers(arguments))
    if tag == "text":
        if element.text:
            _text(pages, element, style)
    elif tag not in ("svg", "g"):
        _paint(pages, _outline(canvas.beginPath(), tag, element), style)
    for child in element:
        _element(pages, child, style)
    canvas.restoreState()


def _transform(canvas: Any, name: str, numbers: list[float]) -> None:
    if name == "translate":
        canvas.translate(*[*numbers, 0][:2])
    elif name == "scale":
        canvas.scale(numbers[0], numbers[-1])
    elif name == "rotate":
        angle, x, y = [*numbers, 0, 0][:3]
        canvas.translate(x, y)
        canvas.rotate(angle)
        canvas.translate(-x, -y)
    elif name == "matrix":
        canvas.transform(*numbers)
    else:
        raise Unprintable(f"its picture has the transform {name}, which cannot be printed")


def _colour(style: _Style, paint: str) -> Any:
    """The colour of ``fill`` or ``stroke``, with its opacity."""
    colours, name = library("reportlab.lib.colors"), style[paint]
    if re.fullmatch(r"#\w{3}", name):  # ReportLab would read #fff as #000fff.
        name = "#" + "".join(digit * 2 for digit in name[1:])
    solid = colours.HexColor(name) if re.fullmatch(r"#[\da-fA-F]{6}", name) else None
    if (solid := solid or colours.getAllNamedColors().get(name)) is None:
        raise Unprintable(f"its picture has the colour {name}, which cannot be printed")
    return colours.Color(*solid.rgb(), float(style["opacity"]) * float(style[f"{paint}-opacity"]))


def _text(pages: Pages, element: ElementTree.Element, style: _Style) -> None:
    heavy = int({"normal": "400", "bold": "700"}.get(style["font-weight"], style["font-weight"]))
    y, size = float(element.get("y", 0)), float(style["font-size"])
    left, width = pages.text(
        float(element.get("x", 0)),
        y,
        " ".join((element.text or "").split()),
        size,
        weight=BOLD if heavy > 500 else MEDIUM if heavy > 400 else REGULAR,
        colour=_colour(style, "fill"),
        anchor=style["text-anchor"],
    )
    for name, rise in (("line-through", 0.33), ("underline", -0.12)):
        if name in style["text-decoration"]:
            pages.rule(left, y - rise * size, width, _colour(style, "fill"), size / 16)


def _outline(path: Any, tag: str, element: ElementTree.Element) -> Any:
    if tag == "path":
        return _trace(path, _segments(element.get("d", "")))
    if tag == "polygon":
        return _trace(path, _segments(f"M{element.get('points')}z"))
    sizes = [float(element.get(name, 0)) for name in _GEOMETRY[tag].split()]
    if tag == "line":
        return _trace(path, [("moveTo", (*sizes[:2],)), ("lineTo", (*sizes[2:],))])
    if tag == "circle":
        path.circle(*sizes)
    elif radius := min(sizes[4], sizes[2] / 2, sizes[3] / 2):
        path.roundRect(*sizes[:4], radius)
    else:
        path.rect(*sizes[:4])
    return path


def _trace(path: Any, segments: Iterable[_Segment]) -> Any:
    for method, numbers in segments:
        getattr(path, method)(*numbers)
    return path


@lru_cache(maxsize=256)
def _segments(steps: str) -> list[_Segment]:
    """A path as lines and cubic curves, which are all that PDF has."""
    segments: list[_Segment] = []

    def recorder(method: str) -> Callable[..., None]:
        return lambda *points: segments.append((method, sum(points, ())))

    pen = library("fontTools.pens.basePen").BasePen()
    pen._moveTo, pen._lineTo = recorder("moveTo"), recorder("lineTo")
    pen._curveToOne, pen._closePath = recorder("curveTo"), recorder("close")
    library("fontTools.svgLib.path").parse_path(steps, pen)
    return segments


def _paint(pages: Pages, path: Any, style: _Style) -> None:
    canvas, filled = pages.canvas, style["fill"] != "none"
    stroked = style["stroke"] != "none" and float(style["stroke-width"]) > 0
    if filled:
        pages.use("Fill", _colour(style, "fill"))
    if stroked:
        pages.use("Stroke", _colour(style, "stroke"))
        canvas.setLineWidth(float(style["stroke-width"]))
        canvas.setLineCap(_CAPS.index(style["stroke-linecap"]))
        canvas.setLineJoin(_JOINS.index(style["stroke-linejoin"]))
        canvas.setDash(_numbers(style["stroke-dasharray"]))
    if path.getCode():
        rule = _FILL_RULES.index(style["fill-rule"])
        canvas.drawPath(path, stroke=stroked, fill=filled, fillMode=rule)
