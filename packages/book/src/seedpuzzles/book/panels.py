"""A puzzle or an answer with its words round it, and rows of these."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from seedcore.pdf import BOLD, GRIDS, LARGEST_SCALE, Picture
from seedpuzzles.book.blocks import LEADING, Block, Image, Setter, Text, stack
from seedpuzzles.book.paper import Room, Type

GAP = 16.0
_ANSWERS_ACROSS = (4, 3, 2, 1)
# So that rounding in a PDF's numbers leaves no text under its least size.
_SAFETY = 1.001


class Panel(NamedTuple):
    """What is printed of one puzzle or one answer."""

    name: str
    heading: str
    picture: Picture
    words: Sequence[str]
    note: str
    pointer: str
    """It is followed by the page of ``other``."""
    other: str


class TooSmall(Exception):
    """Its argument is the size that the smallest text would have."""


def needed(picture: Picture, room: Room) -> float:
    """The least scale at which a picture has some room."""
    return max(room.scale, _SAFETY * room.text / picture.smallest)


def _columns(setter: Setter, words: Sequence[str], size: float) -> Block:
    if not words:
        return Block()
    widest = max(setter.pages.length(word, size) for word in words)
    if widest > setter.width:
        return setter.text(", ".join(words), size, gap=size / 2)
    depth = math.ceil(len(words) / ((setter.width + GAP) // (widest + GAP)))
    columns = [words[start : start + depth] for start in range(0, len(words), depth)]
    spare = (setter.width - widest * len(columns)) / len(columns)
    pitch = widest + min(max(spare, GAP), 3 * GAP)
    left, block = (setter.width - widest - pitch * (len(columns) - 1)) / 2, Block(gap=size / 2)
    for index, column in enumerate(columns):
        block.put(stack(setter.text(word, size) for word in column), left + index * pitch, 0)
    return block


class Fitted(NamedTuple):
    """A panel's text in a width, and the largest scale that this leaves its picture."""

    panel: Panel
    above: Block
    below: Block
    most: float

    @classmethod
    def of(cls, panel: Panel, setter: Setter, height: float, sizes: Sequence[float]) -> "Fitted":
        """``sizes`` are those of the heading, the words and the pointer."""
        heading, body, small = sizes
        pointer = Text(setter.width / 2, small, panel.pointer, small, anchor="middle")
        below = _columns(setter, panel.words, body)
        below.put(setter.text(panel.note, small, centred=True))
        below.put(
            Block(
                small * LEADING,
                [pointer._replace(page_of=panel.other)],
                gap=small / 2 * bool(below.height),
            )
        )
        above, picture = setter.text(panel.heading, heading, BOLD, centred=True), panel.picture
        above.height += heading / 4
        left = height - above.height - below.gap - below.height
        if setter.pages.length(f"{panel.pointer}0000", small) > setter.width:
            left = 0
        return cls(
            panel, above, below, max(0, min(setter.width / picture.width, left / picture.height))
        )

    def has(self, room: Room) -> bool:
        """Whether the picture can have some room."""
        return self.most >= needed(self.panel.picture, room)

    def block(self, width: float, scale: float) -> Block:
        """The whole panel."""
        picture = self.panel.picture
        image = Image((width - picture.width * scale) / 2, 0, picture, scale)
        whole = stack([self.above, Block(picture.height * scale, [image]), self.below])
        whole.names.append(self.panel.name)
        return whole


def _require_legible(fitted: Sequence[Fitted], least: float) -> None:
    if not all(one.has(Room(0.1, least)) for one in fitted):
        raise TooSmall(min(one.most * min(one.panel.picture.smallest, 48) for one in fitted))


def _rows(fitted: Sequence[Fitted], across: int, width: float, cap: Room) -> Iterator[Block]:
    """Pictures of one size share a scale, so that a section's grids look alike."""
    scales: dict[tuple[float, float], float] = {}
    for one in fitted:
        shape = one.panel.picture[1:3]
        scales[shape] = min(scales.get(shape, math.inf), one.most)
    for start in range(0, len(fitted), across):
        row = Block(gap=GAP)
        for index, one in enumerate(fitted[start : start + across]):
            picture = one.panel.picture
            alike = max(scales[picture[1:3]], needed(picture, cap._replace(scale=0)))
            scale = min(alike, one.most, needed(picture, cap))
            row.put(one.block(width, scale), index * (width + GAP), 0)
        yield row


def puzzles(
    panels: Sequence[Panel], setter: Setter, height: float, type: Type, per_page: int | None
) -> list[Block]:
    """Rows that share each page evenly. Without ``per_page``, a page has as many as are roomy."""
    for count in [per_page] if per_page else sorted(GRIDS, reverse=True):
        across, down = GRIDS[count]
        width, depth = (setter.width + GAP) / across - GAP, (height + GAP) / down - GAP
        sizes = type.heading, type.body, type.small
        fitted = [Fitted.of(panel, setter.within(width), depth, sizes) for panel in panels]
        if all(one.has(type.puzzle) for one in fitted):
            break
    _require_legible(fitted, type.least)
    rows = list(_rows(fitted, across, width, Room(LARGEST_SCALE, type.least)))
    # What a puzzle leaves of its share of the page goes partly above it.
    lift = (depth - max(row.height for row in rows)) / 3
    rows = [Block(depth, gap=GAP).put(row, y=lift) for row in rows]
    rows[0].opens = "page"
    return rows


def answers(panels: Sequence[Panel], setter: Setter, height: float, type: Type) -> list[Block]:
    """Rows of as many as can be read, each as high as it needs."""
    for across in _ANSWERS_ACROSS:
        width, sizes = (setter.width + GAP) / across - GAP, (type.body, type.small, type.small)
        fitted = [Fitted.of(panel, setter.within(width), height, sizes) for panel in panels]
        if all(one.has(type.answer) for one in fitted):
            break
    _require_legible(fitted, type.least)
    return list(_rows(fitted, across, width, type.aside))
