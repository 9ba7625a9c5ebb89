"""A PDF on which y runs downwards, as in SVG, with embedded fonts. ReportLab writes it."""

import hashlib
import os
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import IO, Any, Literal, TypeAlias

from seedcore.errors import Unsupported
from seedcore.extras import need
from seedcore.svg import INK

REGULAR, MEDIUM, BOLD = "Roboto", "RobotoMedium", "RobotoBold"

_ANCHORS = {"start": 0.0, "middle": 0.5, "end": 1.0}
_SMALLEST, _NEARLY_BLACK = 5.0, 0.32

PathLike: TypeAlias = str | os.PathLike[str]


class Unprintable(Unsupported):
    """A picture, a font or a character cannot go into a PDF."""


def library(module: str) -> Any:
    """A module of the ``pdf`` extra."""
    return need(module, "pdf", "seedcore")


def _font(name: str, path: PathLike) -> Any:
    metrics, truetype = (library(f"reportlab.pdfbase.{m}") for m in ("pdfmetrics", "ttfonts"))
    name = f"seedpuzzles-{name}"
    if name not in metrics.getRegisteredFontNames():
        try:
            metrics.registerFont(truetype.TTFont(name, os.fspath(path)))
        except Exception as error:  # A damaged font fails wherever the parser happens to be.
            raise Unprintable(f"{os.fspath(path)} is not a TrueType font: {error}") from None
    return metrics.getFont(name)


class Pages:
    """The document, open at its first page. Lengths are in points."""

    def __init__(
        self,
        file: IO[bytes],
        size: tuple[float, float],
        title: str,
        font: PathLike | None,
        *,
        author: str = "",
        grey: bool = False,
    ) -> None:
        """``font`` serves for what Roboto lacks. With ``grey``, a press needs only black ink."""
        (self.width, self.height), self._is_grey = size, grey
        roboto = library("font_roboto").font_files
        self._fonts = {name: _font(name, roboto[name]) for name in (REGULAR, MEDIUM, BOLD)}
        self._spare = None
        if font is not None:
            self._spare = _font(hashlib.sha256(Path(font).read_bytes()).hexdigest()[:16], font)
        # Without a first font of ours, the file would name Helvetica, which is not embedded.
        self.canvas = library("reportlab.pdfgen.canvas").Canvas(
            file, size, invariant=True, initialFontName=self._fonts[REGULAR].fontName
        )
        self.canvas.setTitle(title)
        self.canvas.setCreator("Seedpuzzles")
        self.canvas.setAuthor(author)
        self.canvas.setSubject("")
        self._flip()

    def _flip(self) -> None:
        self.canvas.transform(1, 0, 0, -1, 0, self.height)

    def turn(self, bookmark: str | None) -> int:
        """Begins the next page, and gives its number."""
        self.canvas.showPage()
        if bookmark:
            self.bookmark(bookmark)
        self._flip()
        return int(self.canvas.getPageNumber())

    def bookmark(self, title: str) -> None:
        """Lists this page in a viewer's outline."""
        self.canvas.bookmarkPage(key := f"{self.canvas.getPageNumber()} {title}")
        self.canvas.addOutlineEntry(title, key)

    def use(self, paint: Literal["Fill", "Stroke"], colour: object) -> None:
        """Sets a colour: one of ReportLab's, or ``#rrggbb``."""
        if not self._is_grey:
            getattr(self.canvas, f"set{paint}Color")(colour)
            return
        red, green, blue, alpha = library("reportlab.lib.colors").toColor(colour).rgba()
        grey = round(0.299 * red + 0.587 * green + 0.114 * blue, 3)
        # A press makes grey from dots, which blur small type and thin lines.
        getattr(self.canvas, f"set{paint}Gray")(0 if grey < _NEARLY_BLACK else grey)
        getattr(self.canvas, f"set{paint}Alpha")(alpha)

    def save(self) -> None:
        """Ends the document."""
        self.canvas.save()

    def _font_for(self, text: str, weight: str) -> Any:
        fonts = [self._fonts[weight], *([self._spare] if self._spare else [])]
        for font in fonts:
            lacking = [mark for mark in text if not font.face.charToGlyph.get(ord(mark))]
            if not lacking:
                return font
        raise Unprintable(
            f"the font has no {lacking[0]!r}, which would print as a box: "
            "name a TrueType font that has it, with --font or a book's key font"
        )

    def length(self, text: str, size: float, weight: str = REGULAR) -> float:
        """The width of one line."""
        return float(self._font_for(text, weight).stringWidth(text, size))

    def text(
        self,
        x: float,
        y: float,
        text: str,
        size: float,
        *,
        weight: str = REGULAR,
        colour: object = INK,
        anchor: str = "start",
        room: float | None = None,
    ) -> tuple[float, float]:
        """Writes one line on the baseline ``y``, and gives its left end and its width.

        To fit ``room`` it shrinks, and at last is cut short.
        """
        if room is not None and (width := self.length(text, size, weight)) > room:
            size = max(_SMALLEST, size * room / width)
            while self.length(text, size, weight) > room + 0.01:
                text = text.removesuffix("...")[:-1] + "..."
        width = self.length(text, size, weight)
        left = x - _ANCHORS[anchor] * width
        self.use("Fill", colour)
        line = self.canvas.beginText()
        line.setFont(self._font_for(text, weight).fontName, size)
        line.setTextTransform(1, 0, 0, -1, left, y)
        line.textOut(text)
        self.canvas.drawText(line)
        return left, width

    def rule(self, x: float, y: float, width: float, colour: object, weight: float = 0.5) -> None:
        """A thin line to the right."""
        self.use("Stroke", colour)
        self.canvas.setLineWidth(weight)
        self.canvas.line(x, y, x + width, y)

    def lines(self, text: str, width: float, size: float, weight: str = REGULAR) -> list[str]:
        """A text broken between words, and within a word only if it is longer than a line."""
        return self._filled(self._pieces(text.split(" "), width, size, weight), width, size, weight)

    def _pieces(self, words: list[str], width: float, size: float, weight: str) -> Iterator[str]:
        for word in filter(None, words):
            while len(word) > 1 and (length := self.length(word, size, weight)) > width:
                cut = max(1, int(len(word) * width / length))
                while cut > 1 and self.length(word[:cut], size, weight) > width:
                    cut -= 1
                yield word[:cut]
                word = word[cut:]
            yield word

    def _filled(self, pieces: Iterable[str], width: float, size: float, weight: str) -> list[str]:
        lines: list[str] = []
        for piece in pieces:
            if lines and self.length(f"{lines[-1]} {piece}", size, weight) <= width:
                lines[-1] += f" {piece}"
            else:
                lines.append(piece)
        return lines

    def wrapped(
        self, text: str, width: float, height: float, size: float, weight: str = REGULAR
    ) -> tuple[float, list[str]]:
        """The largest size, up to ``size``, at which a text fits a box, and its lines."""
        # A list breaks between its items, which may hold spaces.
        pieces = text.replace(", ", ",\n").split("\n") if text.count(", ") > 3 else text.split()
        while True:
            lines = self._filled(pieces, width, size, weight)
            fits = all(self.length(line, size, weight) <= width for line in lines)
            if fits and len(lines) * size * 1.25 <= height:
                return size, lines
            size *= 0.92
