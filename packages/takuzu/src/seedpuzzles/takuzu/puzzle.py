"""The puzzle and the state."""

from collections.abc import Iterator, Sequence
from typing import ClassVar

from attrs import frozen

from seedcore.grid import EMPTY, Engine, GridPuzzle, GridState, Sheet, orientations, to_rows
from seedcore.phrases import Phrasebook
from seedcore.results import Hint, Mark
from seedpuzzles.takuzu import _engine, draw, formats


@frozen(repr=False)
class Puzzle(GridPuzzle):
    """A Takuzu."""

    game: ClassVar[str] = "takuzu"
    _engine: ClassVar[Engine] = _engine
    _phrases: ClassVar[Phrasebook] = Phrasebook("seedpuzzles.takuzu")

    @property
    def distinct_lines(self) -> bool:
        """Whether two equal rows, or two equal columns, are forbidden."""
        return bool(self._field("distinct_lines")[0])

    @property
    def givens(self) -> list[str]:
        """The rows, with ``.`` for an empty cell."""
        return to_rows(self._cells, self.shape[1])

    @property
    def clues(self) -> int:
        """How many cells are given."""
        return len(self._cells) - self._cells.count(EMPTY)

    def to_line(self) -> str:
        """A Tatham id, which keeps the shape and the rule on twin lines."""
        return self.to_tatham()

    def to_tatham(self) -> str:
        """A game id for Unruly, of Simon Tatham's puzzles."""
        return formats.write_tatham(self.shape, self.distinct_lines, self._cells)

    def _text(self, cells: bytes) -> str:
        return draw.text(self.shape, self.distinct_lines, cells)

    def _drawing(self, cells: bytes, hint: Hint | None, candidates: Sequence[Mark]) -> Sheet:
        return draw.picture(self.shape, self.distinct_lines, self._cells, cells, hint, candidates)

    def _orientations(self) -> Iterator[bytes]:
        for transposed, cells in orientations(self._cells, self.shape[1]):
            shape = self.shape[::-1] if transposed else self.shape
            yield bytes([*shape, self.distinct_lines]) + cells


@frozen(repr=False)
class State(GridState[Puzzle]):
    """A Takuzu with a player's entries."""
