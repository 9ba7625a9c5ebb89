"""A game's SVG on a PDF page, as vectors and text.

It reads the shapes that ``seedcore.svg`` writes. Anything else is refused rather than left out,
since a board with a part missing is another puzzle. The general converters are LGPL.
"""

import re
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from typing import Any, TypeAlias
from xml.etree import ElementTree

from seedpuzzles.bank.errors import BankError
from seedpuzzles.bank.exports.pages import BOLD, MEDIUM, REGULAR, Pages, library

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
# In points to the SVG's pixel: a small board on a large page stays a size to write in.
_LARGEST_SCALE = 1.25


def _numbers(text: str) -> list[float]:
    return [float(number) for number in _NUMBER.findall(text)]


def draw_svg(pages: Pages, svg: str, x: float, y: float, width: float, height: float) -> float:
    """Draws an image at the top and middle of a box, and gives the y of its lower edge."""
    root = ElementTree.fromstring(svg)
    frame = root.get("viewBox") or f"0 0 {root.get('width')} {root.get('height')}"
    left, top, across, down = _numbers(frame)
    scale = min(width / across, height / down, _LARGEST_SCALE)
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
        raise BankError(f"its picture has a <{tag}>, which a booklet cannot draw")
    if unknown := element.attrib.keys() - {*_DEFAULTS, *_GEOMETRY[tag].split(), "transform"}:
        raise BankError(f"its picture has the attribute {min(unknown)}, which a booklet lacks")
    style = {name: element.get(name, value) for name, value in inherited.items()}
    canvas.saveState()
    for name, arguments in re.findall(r"(\w+)\(([^)]*)\)", element.get("transform", "")):
        _transform(canvas, name, _numbers(arguments))
    if tag == "text":
        _text(pages, element, style)
    elif tag not in ("svg", "g"):
        _paint(canvas, _outline(canvas.beginPath(), tag, element), style)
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
        raise BankError(f"its picture has the transform {name}, which a booklet lacks")


def _colour(style: _Style, paint: str) -> Any:
    """The colour of ``fill`` or ``stroke``, with its opacity."""
    colours, name = library("reportlab.lib.colors"), style[paint]
    if re.fullmatch(r"#\w{3}", name):  # ReportLab would read #fff as #000fff.
        name = "#" + "".join(digit * 2 for digit in name[1:])
    solid = colours.HexColor(name) if re.fullmatch(r"#[\da-fA-F]{6}", name) else None
    if (solid := solid or colours.getAllNamedColors().get(name)) is None:
        raise BankError(f"its picture has the colour {name}, which a booklet lacks")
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


def _paint(canvas: Any, path: Any, style: _Style) -> None:
    filled = style["fill"] != "none"
    stroked = style["stroke"] != "none" and float(style["stroke-width"]) > 0
    if filled:
        canvas.setFillColor(_colour(style, "fill"))
    if stroked:
        canvas.setStrokeColor(_colour(style, "stroke"))
        canvas.setLineWidth(float(style["stroke-width"]))
        canvas.setLineCap(_CAPS.index(style["stroke-linecap"]))
        canvas.setLineJoin(_JOINS.index(style["stroke-linejoin"]))
        canvas.setDash(_numbers(style["stroke-dasharray"]))
    if path.getCode():
        rule = _FILL_RULES.index(style["fill-rule"])
        canvas.drawPath(path, stroke=stroked, fill=filled, fillMode=rule)
