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


@dataclass(frozen=True)
class Tally:
    """An item that a player crosses off, such as one of Trigon's triples, and its box."""

    name: str
    x: float
    y: float
    width: float
    height: float


@dataclass(frozen=True)
class Layout:
    """What a player needs beside the picture."""

    width: float
    height: float
    rules: str
    values: list[int]
    signs: list[str]
    """How each value is drawn, if not as a number: cross, star, square, ring or disc."""
    round: bool
    """Whether the fields are discs on the picture, and not the squares of a grid."""
    fields: list[Field]
    """In reading order."""
    tallies: list[Tally]
    letters: list[str] = field(default_factory=list)
    """What lessons call each value, if they write those past 9 as letters."""
