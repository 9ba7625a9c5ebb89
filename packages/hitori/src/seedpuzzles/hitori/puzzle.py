"""The puzzle and the state."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, ClassVar

from attrs import frozen

from seedcore.grid import EMPTY, Engine, GridPuzzle, GridState, Sheet, orientations
from seedcore.grid.cells import to_array
from seedcore.phrases import Phrasebook
from seedcore.results import Hint, Mark
from seedpuzzles.hitori import _engine, draw, formats
from seedpuzzles.hitori.numbers import BLANK

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

_HEAD = 4
"""The bytes before the numbers: the rows, the columns, and two for the field's length."""


@frozen(repr=False)
class Puzzle(GridPuzzle):
    """A Hitori."""

    game: ClassVar[str] = "hitori"
    _state: ClassVar["State"]
    _engine: ClassVar[Engine] = _engine
    _phrases: ClassVar[Phrasebook] = Phrasebook("seedpuzzles.hitori")

    @property
    def numbers(self) -> list[list[int | None]]:
        """The rows, with None for a cell that has no number."""
        rows: list[list[int | None]] = self.board()["numbers"]
        return rows

    @property
    def _numbers(self) -> bytes:
        return self._packed[_HEAD:]

    def to_numpy(self) -> "NDArray[np.int8]":
        """The numbers, with -1 for a cell that has none."""
        return to_array(self._numbers.replace(bytes([BLANK]), bytes([EMPTY])), self.shape, range(2))

    def to_line(self) -> str:
        """The puzz.link URL."""
        return self.to_puzzlink()

    def to_puzzlink(self) -> str:
        """A puzz.link URL."""
        return formats.write_link(self.shape, self._numbers)

    def to_tatham(self) -> str:
        """A game id for Singles, of Simon Tatham's puzzles. No number may pass the longer side."""
        return formats.write_tatham(self.shape, self._numbers)

    def _text(self, cells: bytes) -> str:
        return draw.text(self.shape, self._numbers, cells)

    def _drawing(self, cells: bytes, hint: Hint | None, candidates: Sequence[Mark]) -> Sheet:
        notes = () if hint else candidates
        return draw.picture(self.shape, self._numbers, cells, hint, notes)

    def _upright(self) -> bytes:
        # Which of several reasons a technique gives for one cell depends on where it looks first.
        return min(self._orientations())

    def _orientations(self) -> Iterator[bytes]:
        """The numbers are only labels, so each image has them in the order in which they appear."""
        rows, columns = self.shape
        for transposed, image in orientations(self._numbers, columns):
            met = bytes(dict.fromkeys([BLANK, *image]))
            size = bytes([columns, rows] if transposed else [rows, columns])
            labels = bytes.maketrans(met, bytes(range(len(met))))
            yield size + self._packed[len(size) : _HEAD] + image.translate(labels)


@frozen(repr=False)
class State(GridState[Puzzle]):
    """A Hitori with a player's shading and circles."""
