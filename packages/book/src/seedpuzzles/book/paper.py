"""Trim sizes, margins and sizes of type. Lengths are in points."""

from typing import NamedTuple

INCH, _MM = 72.0, 72 / 25.4

TRIMS = {
    "5.5x8.5": (5.5 * INCH, 8.5 * INCH),
    "a5": (148 * _MM, 210 * _MM),
    "6x9": (6 * INCH, 9 * INCH),
    "8x10": (8 * INCH, 10 * INCH),
    "a4": (210 * _MM, 297 * _MM),
    "8.5x11": (8.5 * INCH, 11 * INCH),
}
"""Narrowest first."""
ALSO = {"letter": "8.5x11"}

GUTTERS = {150: 0.375, 300: 0.5, 500: 0.625, None: 0.75}
"""The least inside margin that print-on-demand services take, in inches, up to so many pages."""

# A puzzle at the least gutter would curve into the binding, where nobody can write.
_CLEARANCE, _OUTSIDE, _TOP, _BOTTOM, _FOOT = (n * INCH for n in (0.25, 0.5, 0.55, 0.8, 0.42))


class Paper(NamedTuple):
    """A page, and the frame within its margins."""

    trim: str
    gutter: float
    """In inches."""

    @property
    def size(self) -> tuple[float, float]:
        """The width and height of the page."""
        return TRIMS[self.trim]

    @property
    def width(self) -> float:
        """Of the frame."""
        return self.size[0] - self.gutter * INCH - _CLEARANCE - _OUTSIDE

    @property
    def height(self) -> float:
        """Of the frame."""
        return self.size[1] - _TOP - _BOTTOM

    @property
    def foot(self) -> float:
        """The baseline of the page's number."""
        return self.size[1] - _FOOT

    def corner(self, page: int) -> tuple[float, float]:
        """The frame's top left corner. An odd page is bound at its left."""
        return self.gutter * INCH + _CLEARANCE if page % 2 else _OUTSIDE, _TOP


class Room(NamedTuple):
    """How large a picture should be."""

    scale: float
    """In points to its pixel."""
    text: float
    """The size of its smallest text."""


class Type(NamedTuple):
    """The sizes of one kind of print."""

    small: float
    body: float
    heading: float
    section: float
    title: float
    least: float
    """A picture with smaller text is refused."""
    puzzle: Room
    """Unless told how many, a page takes as many puzzles as it can at this size."""
    answer: Room
    """A row takes as many answers as it can at this size."""
    aside: Room
    """No answer or example is larger than it needs to be for this."""


USUAL = Type(8.5, 10.5, 12, 22, 30, 5, Room(0.52, 7), Room(0.23, 6.5), Room(0.4, 6.5))
LARGE = Type(16, 16, 18, 26, 34, 16, Room(0.85, 16), Room(0.5, 16), Room(0.6, 16))
