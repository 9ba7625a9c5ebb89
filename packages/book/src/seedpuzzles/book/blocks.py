"""Pieces of a page that are never split, and how they fill pages."""

import unicodedata
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple, TypeAlias

from attrs import Factory, define

from seedcore.errors import quoted
from seedcore.pdf import REGULAR, Pages, Picture
from seedpuzzles.book.errors import BookError

LEADING = 1.32


class Text(NamedTuple):
    """One line, on the baseline ``y``."""

    x: float
    y: float
    text: str
    size: float
    weight: str = REGULAR
    anchor: str = "start"
    page_of: str | None = None
    """The name of a block whose page's number follows the text."""


class Image(NamedTuple):
    """A picture, from its top left corner."""

    x: float
    y: float
    picture: Picture
    scale: float


class Rule(NamedTuple):
    """A thin line to the right."""

    x: float
    y: float
    width: float


Mark: TypeAlias = Text | Image | Rule


@define
class Block:
    """Marks that stay together. Their places are from its top left corner."""

    height: float = 0
    marks: list[Mark] = Factory(list)
    names: list[str] = Factory(list)
    gap: float = 0
    """The room above it, unless it is the first of a page."""
    opens: Literal["page", "right page"] | None = None
    footer: str | None = None
    """What the pages have beside their numbers from here on. With nothing, they have no number."""
    bookmark: str | None = None

    def put(self, other: "Block", x: float = 0, y: float | None = None) -> "Block":
        """Adds another block at a place, or below what is here."""
        y = self.height + other.gap if y is None else y
        self.marks += [mark._replace(x=mark.x + x, y=mark.y + y) for mark in other.marks]
        self.names += other.names
        self.height = max(self.height, y + other.height)
        return self


class Setter(NamedTuple):
    """Sets text in a width."""

    pages: Pages
    width: float

    def within(self, width: float) -> "Setter":
        """The same in another width."""
        return self._replace(width=width)

    def lines(
        self,
        text: str,
        size: float,
        weight: str = REGULAR,
        *,
        centred: bool = False,
        gap: float = 0,
    ) -> Iterator[Block]:
        """A block for each line, so that a page may end between them."""
        if any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in text):
            raise BookError(f"{quoted(text)} runs from right to left, which a book cannot print")
        x, anchor = (self.width / 2, "middle") if centred else (0, "start")
        for line in self.pages.lines(text, self.width, size, weight):
            yield Block(size * LEADING, [Text(x, size, line, size, weight, anchor)], gap=gap)
            gap = 0

    def text(
        self,
        text: str,
        size: float,
        weight: str = REGULAR,
        *,
        centred: bool = False,
        gap: float = 0,
    ) -> Block:
        """A paragraph as one block."""
        return stack(self.lines(text, size, weight, centred=centred), gap)


def stack(blocks: Iterable[Block], gap: float = 0) -> Block:
    """Blocks one below another."""
    whole = Block(gap=gap)
    for block in blocks:
        whole.put(block)
    return whole


class Sheet(NamedTuple):
    """One page."""

    footer: str
    placed: list[tuple[float, Block]]


def paginate(blocks: Iterable[Block], height: float) -> list[Sheet]:
    """An even number of pages, whose frames have this height."""
    sheets, footer, y = list[Sheet](), "", 0.0
    for block in blocks:
        footer = footer if block.footer is None else block.footer
        y += block.gap
        if block.opens or not sheets or y + block.height > height + 0.01:
            if block.opens == "right page" and len(sheets) % 2:
                sheets.append(Sheet("", []))
            sheets.append(Sheet(footer, []))
            y = 0
        sheets[-1].placed.append((y, block))
        y += block.height
    return sheets + [Sheet("", [])] * (len(sheets) % 2)
