"""Where a drawn grid takes entries, so that a page can lay its own controls over the picture."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Field:
    """A place for one value. ``x`` and ``y`` are its centre, in the picture's units."""

    name: str
    """What a move calls it, as ``r3c5`` in ``r3c5=7``."""
    label: str
    """Where it is and which clues bear on it, in words."""
    x: float
    y: float
    size: float
    given: int | None
    mark: tuple[int, int]
    """Its row and column in pencil marks."""
    cells: list[tuple[int, int]]
    """The cells that stand for it in a fault or a hint."""
    ends: list[tuple[float, float]] = field(default_factory=list)
    """If it is a line, the two points that it joins. A player drags from one to the other."""
    clear: float = 0
    """How far short of each of those points the line is drawn."""


@dataclass(frozen=True)
class Tally:
    """An item that a player crosses off, such as one of Trigon's triples, and its box."""

    name: str
    x: float
    y: float
    width: float
    height: float


@dataclass(frozen=True)
class Figure:
    """A game's own mark, such as a bulb."""

    name: str
    path: str
    """The steps of an SVG path in a cell of 100 by 100. It is filled, by the even-odd rule."""
    is_note: bool = False
    """Whether a player need never write it."""


CROSS = Figure(
    "cross", "M36 40l4-4 10 10 10-10 4 4-10 10 10 10-4 4-10-10-10 10-4-4 10-10z", is_note=True
)


@dataclass(frozen=True)
class Layout:
    """What a player needs beside the picture."""

    width: float
    height: float
    rules: str
    values: list[int]
    signs: list[str]
    """How each value is drawn, if not as a number: cross, star, square, ring or disc.

    It may also be the name of one of the ``figures``, or in fields with ends, line or double line.
    """
    round: bool
    """Whether the fields are discs on the picture, and not the squares of a grid."""
    fields: list[Field]
    """In reading order."""
    tallies: list[Tally]
    letters: list[str] = field(default_factory=list)
    """What lessons call each value, if they write those past 9 as letters."""
    figures: list[Figure] = field(default_factory=list)
    beams: list[list[str]] = field(default_factory=list)
    """Groups of fields, by name. A group is shown lit while one of them holds the last value."""
