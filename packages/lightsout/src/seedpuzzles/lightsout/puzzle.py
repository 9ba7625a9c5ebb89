"""A puzzle, and a position in it."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any, ClassVar, Self

from attrs import frozen

import seedcore
from seedcore import Hint
from seedcore.grid import orientations
from seedcore.pictured import Shown, to_hint
from seedcore.svg import Drawing
from seedpuzzles.lightsout import _engine, draw, formats, solving
from seedpuzzles.lightsout.rows import Rows, pack, read_press, read_rows, unpack

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


def _to_numpy(lights: Rows) -> "NDArray[np.int8]":
    import numpy as np

    return np.array([list(map(int, row)) for row in lights], np.int8)


@frozen(repr=False, init=False)
class Puzzle(seedcore.Puzzle):
    """A rectangle of lights, to be put out."""

    game = "lightsout"
    _state: ClassVar["State"]

    lights: Rows
    """Rows with ``1`` for a light that is on, and ``0`` for one that is off."""

    def __init__(self, lights: object, **origin: Any) -> None:
        self.__attrs_init__(read_rows(lights), **origin)

    @classmethod
    def _generated(cls, lights: Rows, puzzle_id: str) -> Self:
        """The engine's own board, which needs no reading."""
        puzzle = object.__new__(cls)
        puzzle.__attrs_init__(lights, id=puzzle_id)
        return puzzle

    @property
    def width(self) -> int:
        """How many columns there are."""
        return len(self.lights[0])

    @property
    def height(self) -> int:
        """How many rows there are."""
        return len(self.lights)

    @property
    def shape(self) -> tuple[int, int]:
        """The number of rows and of columns."""
        return self.height, self.width

    @property
    def par(self) -> int:
        """The proven fewest presses. It raises as ``solve`` does."""
        return len(solving.shortest(self.lights, solving.BUDGET).moves)

    def board(self) -> dict[str, Any]:
        """The lights."""
        return {"lights": list(self.lights)}

    def to_text(self) -> str:
        """Rows of spaced digits, under their size unless they make a square."""
        return formats.to_text(self.lights)

    def to_line(self) -> str:
        """The rows between slashes."""
        return formats.to_line(self.lights)

    def to_numpy(self) -> "NDArray[np.int8]":
        """The lights as an array of 0 and 1."""
        return _to_numpy(self.lights)

    def _picture(self) -> Drawing:
        return draw.picture(self.lights)

    def _orientations(self) -> Iterator[bytes]:
        for transposed, cells in orientations("".join(self.lights).encode(), self.width):
            yield bytes([self.height if transposed else self.width]) + cells


@frozen(repr=False)
class State(seedcore.State[Puzzle]):
    """A position. Every press is always allowed, even after a win."""

    lights: Rows
    """The lights as they are now."""

    def play(self, move: str) -> Self:
        """The position after a press such as ``r3c4``."""
        return self.play_all([move])

    def play_all(self, moves: Iterable[str]) -> Self:
        """The position after several presses."""
        names = [read_press(self.lights, move)[0] for move in moves]
        lights = unpack(_engine.play(pack(self.lights), names))
        return type(self)(self.puzzle, self._history_with(names), lights)

    def legal_moves(self) -> list[str]:
        """Every cell, in reading order."""
        return _engine.legal_moves(self.puzzle.width, self.puzzle.height)

    @property
    def solved(self) -> bool:
        """Whether every light is off."""
        return not any("1" in row for row in self.lights)

    def _visible(self) -> dict[str, Any]:
        return {"lights": list(self.lights), "played": len(self.history)}

    def to_text(self) -> str:
        """The lights as they are now, which ``parse`` reads as a puzzle."""
        return formats.to_text(self.lights)

    def to_numpy(self) -> "NDArray[np.int8]":
        """The lights as an array of 0 and 1."""
        return _to_numpy(self.lights)

    def _picture(self, hint: Hint | None) -> Drawing:
        """The position, with a hint's reason and press if given."""
        return draw.picture(self.lights, hint)

    def _svg_with_notes(self, notes: Iterable[str], hint: Shown | None, **options: Any) -> str:
        look = {name: options[name] for name in options.keys() - {"candidates", "removed"}}
        return draw.picture(self.lights, to_hint(hint), sorted(notes)).to_svg(**look)
