"""The puzzle and the state."""

from collections.abc import Iterator, Sequence
from typing import ClassVar

from attrs import frozen

from seedcore import Unsupported
from seedcore.grid import Engine, GridState, Sheet, orientations, to_rows
from seedcore.grid.latin import LatinPuzzle
from seedcore.phrases import Phrasebook
from seedcore.results import Hint, Mark
from seedpuzzles.skyscrapers import _engine, draw, formats


@frozen(repr=False)
class Puzzle(LatinPuzzle):
    """A Skyscrapers puzzle."""

    game: ClassVar[str] = "skyscrapers"
    _state: ClassVar["State"]
    _engine: ClassVar[Engine] = _engine
    _phrases: ClassVar[Phrasebook] = Phrasebook("seedpuzzles.skyscrapers")

    @property
    def sides(self) -> list[list[int]]:
        """The top, bottom, left and right clues, left to right or downwards, with 0 for none."""
        board = self.board()
        return [board[side] for side in formats.SIDES]

    @property
    def givens(self) -> list[str]:
        """The rows, with ``.`` for an empty cell."""
        return to_rows(self._cells, self.size)

    @property
    def clues(self) -> int:
        """How many clues stand round the grid."""
        return sum(clue > 0 for side in self.sides for clue in side)

    def to_line(self) -> str:
        """A Tatham id."""
        return formats.write_tatham(self.sides, self._cells)

    def to_tatham(self) -> str:
        """A game id for Towers, of Simon Tatham's puzzles. It refuses a 2x2 grid."""
        if self.size < 3:
            raise Unsupported("Tatham's Towers has no grid smaller than 3x3; use to_puzzlink")
        return self.to_line()

    def to_puzzlink(self) -> str:
        """A puzz.link URL."""
        return formats.write_puzzlink(self.sides, self._cells)

    def _text(self, cells: bytes) -> str:
        return draw.text(self.sides, cells)

    def _drawing(self, cells: bytes, hint: Hint | None, candidates: Sequence[Mark]) -> Sheet:
        return draw.picture(self.sides, self._cells, cells, hint, candidates)

    def _orientations(self) -> Iterator[bytes]:
        size, (top, bottom, left, right) = self.size, self.sides
        framed = [0, *top, 0]
        for row in range(size):
            framed += [left[row], *self._cells[row * size : (row + 1) * size], right[row]]
        return (cells for _, cells in orientations(bytes([*framed, 0, *bottom, 0]), size + 2))


@frozen(repr=False)
class State(GridState[Puzzle]):
    """A Skyscrapers puzzle with a player's entries."""
