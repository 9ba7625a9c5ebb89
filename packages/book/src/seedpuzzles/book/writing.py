"""From a book's file to its PDF."""

import os
from collections.abc import Mapping, Sequence
from typing import Any

from attrs import frozen

from seedcore import reading
from seedcore.files import replacing, require_writable
from seedcore.pdf import Pages, Picture, draw_svg
from seedpuzzles.book import bookfile, layout, parts
from seedpuzzles.book.blocks import Image, Mark, Sheet, Text
from seedpuzzles.book.bookfile import Book
from seedpuzzles.book.errors import BookError, at
from seedpuzzles.book.paper import TRIMS, Paper, Type
from seedpuzzles.book.sources import Shelf

_BLACK = "#000000"


@frozen(kw_only=True)
class BookReport:
    """What was printed."""

    puzzles: int
    pages: int
    """An even number, from which a printer works out the width of the spine."""
    trim: str
    gutter: float
    """The least inside margin for so many pages, in inches. The book's own is wider."""
    notes: tuple[str, ...]
    """What was passed over in the lists of words."""

    def __str__(self) -> str:
        puzzles = "1 puzzle" if self.puzzles == 1 else f"{self.puzzles:,} puzzles"
        return f"{puzzles} on {self.pages:,} pages, {self.trim}"


def build(book: reading.Source | Mapping[str, Any], path: str | os.PathLike[str]) -> BookReport:
    """Writes the PDF of a book's TOML file, or of a mapping of that shape. Raises ``BookError``.

    The same book gives the same file. If it fails, a file at ``path`` stays as it was.
    """
    require_writable(path)
    is_named = isinstance(book, str | os.PathLike)
    with at(book if is_named else "the book"):
        wanted = bookfile.read(book)
        inputs: list[Any] = [book] if is_named else []
        inputs += [wanted.font, *(file for one in wanted.sections for file, _ in one.files)]
        if os.path.exists(path) and any(one and os.path.samefile(one, path) for one in inputs):
            raise BookError(f"{os.fspath(path)} is one of the book's own files, and would be lost")
        shelf = Shelf(wanted.seed)
        sections = _gather(wanted, shelf)
        author = wanted.texts.get("author", "")
        with replacing(path) as file:
            size = TRIMS[wanted.trim]
            pages = Pages(file, size, wanted.title, wanted.font, author=author, grey=True)
            paper, sheets = layout.lay_out(wanted, sections, pages)
            _draw(pages, paper, sheets, wanted.type)
            pages.save()
    return BookReport(
        puzzles=sum(len(part.puzzles) for part in sections),
        pages=len(sheets),
        trim=wanted.trim,
        gutter=paper.gutter,
        notes=tuple(shelf.notes),
    )


def _gather(book: Book, shelf: Shelf) -> list[parts.Part]:
    chosen, sections, first = [], [], 1
    for section in book.sections:
        with at(section):
            chosen.append((section, shelf.take(section)))
    for (section, items), heading in zip(chosen, parts.headings(chosen), strict=True):
        with at(section):
            sections.append(parts.gather(section, items, heading, first, shelf))
        first += len(items)
    return sections


def _draw(pages: Pages, paper: Paper, sheets: Sequence[Sheet], type: Type) -> None:
    numbered = list(enumerate(sheets, 1))
    where = {name: n for n, sheet in numbered for _, one in sheet.placed for name in one.names}
    for number, sheet in numbered:
        if number > 1:
            pages.turn(None)
        left, top = paper.corner(number)
        for y, block in sheet.placed:
            if block.bookmark:
                pages.bookmark(block.bookmark)
            for mark in block.marks:
                _mark(pages, mark._replace(x=left + mark.x, y=top + y + mark.y), where, type.least)
        if sheet.footer:
            _footer(pages, paper, number, sheet.footer, type.small)
    pages.canvas.showPage()  # Without it, a last page that is blank would be left out.


def _mark(pages: Pages, mark: Mark, where: Mapping[str, int], least: float) -> None:
    if isinstance(mark, Text):
        text = f"{mark.text}{where[mark.page_of]}" if mark.page_of else mark.text
        style: dict[str, Any] = {"weight": mark.weight, "anchor": mark.anchor, "colour": _BLACK}
        pages.text(mark.x, mark.y, text, mark.size, **style)
    elif isinstance(mark, Image):
        (svg, width, height, _), scale = mark.picture, mark.scale
        if Picture.of(svg).smallest * scale < least:  # The clues in an answer.
            svg = mark.picture.without(lambda _, size: size * scale < least).svg
        draw_svg(pages, svg, mark.x, mark.y, width * scale, height * scale, largest=scale)
    else:
        pages.rule(*mark, _BLACK, 0.75)


def _footer(pages: Pages, paper: Paper, number: int, footer: str, size: float) -> None:
    """The page's number at the outer corner, and as much of the section's name as fits."""
    left, _ = paper.corner(number)
    ends = [(left, "start"), (left + paper.width, "end")]
    name, *more = pages.lines(footer, paper.width - pages.length("000000...", size), size)
    texts = name + "..." * bool(more), str(number)
    for (x, anchor), text in zip(ends if number % 2 else ends[::-1], texts, strict=True):
        pages.text(x, paper.foot, text, size, anchor=anchor, colour=_BLACK)
