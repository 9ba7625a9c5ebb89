"""The puzzle and the state."""

from collections.abc import Iterator, Sequence
from typing import ClassVar

from attrs import frozen

from seedcore.grid import EMPTY, Engine, GridPuzzle, GridState, Sheet, orientations
from seedcore.phrases import Phrasebook
from seedcore.results import Hint, Mark
from seedpuzzles.kakuro import _engine, draw
from seedpuzzles.kakuro.formats import data, links


@frozen(repr=False)
class Puzzle(GridPuzzle):
    """A Kakuro."""

    game: ClassVar[str] = "kakuro"
    _state: ClassVar["State"]
    _engine: ClassVar[Engine] = _engine
    _phrases: ClassVar[Phrasebook] = Phrasebook("seedpuzzles.kakuro")

    @property
    def grid(self) -> list[list[int | list[int]]]:
        """The rows: 0 is a white cell, and ``[down, across]`` a black one with 0 for no sum."""
        rows: list[list[int | list[int]]] = self.board()["grid"]
        return rows

    def to_puzzlink(self) -> str:
        """A puzz.link URL."""
        return links.write(self._packed)

    def to_line(self) -> str:
        """The puzz.link URL."""
        return self.to_puzzlink()

    def _text(self, cells: bytes) -> str:
        return draw.text(data.unpack(self._packed), cells)

    def _drawing(self, cells: bytes, hint: Hint | None, candidates: Sequence[Mark]) -> Sheet:
        return draw.picture(data.unpack(self._packed), cells, hint, candidates)

    def _run_sums(self, clues: bytes, stride: int) -> bytes:
        """Inside the border: 0 for a black cell, and for a white one its run's sum plus 1."""
        sums = bytearray(clues)
        for index, clue in enumerate(clues):
            if clue == EMPTY:
                sums[index] = sums[index - stride]
        width = self.shape[1]
        inner = (index for index in range(width, len(clues)) if index % width)
        return bytes(sums[index] + 1 if clues[index] == EMPTY else 0 for index in inner)

    def _orientations(self) -> Iterator[bytes]:
        # In a mirror image a sum moves to the other end of its run, so the white cells carry them.
        height, width = self.shape
        downs = orientations(self._run_sums(self._field("grid")[::2], width), width - 1)
        acrosses = orientations(self._run_sums(self._field("grid")[1::2], 1), width - 1)
        for (transposed, down), (_, across) in zip(downs, acrosses, strict=True):
            yield bytes([height, *across, *down] if transposed else [width, *down, *across])


@frozen(repr=False)
class State(GridState[Puzzle]):
    """A Kakuro with a player's entries."""

    def _shows_candidates(self, hint: Hint) -> bool:
        return hint.tier > 1
