"""The puzzle and the state."""

from collections.abc import Iterator, Sequence
from typing import ClassVar

from attrs import frozen

from seedcore.grid import EMPTY, Engine, GridState, Sheet, orientations, to_rows
from seedcore.grid.latin import BoxedPuzzle
from seedcore.phrases import Phrasebook
from seedcore.results import Hint, Mark
from seedpuzzles.sudoku import _engine, draw
from seedpuzzles.sudoku.formats import codes


@frozen(repr=False)
class Puzzle(BoxedPuzzle):
    """A Sudoku."""

    game: ClassVar[str] = "sudoku"
    _state: ClassVar["State"]
    _engine: ClassVar[Engine] = _engine
    _phrases: ClassVar[Phrasebook] = Phrasebook("seedpuzzles.sudoku")

    @property
    def givens(self) -> list[str]:
        """The rows, with ``.`` for an empty cell and ``A`` to ``G`` for 10 to 16."""
        return to_rows(self._cells, self.size)

    @property
    def clues(self) -> int:
        """How many cells are given."""
        return self.size**2 - self._cells.count(EMPTY)

    def to_line(self) -> str:
        """A character a cell; or a Tatham id, for the boxes that a line's length cannot tell."""
        return codes.write_line(self._packed)

    def to_tatham(self) -> str:
        """A game id for Solo, of Simon Tatham's puzzles."""
        return codes.write_tatham(self._packed)

    def to_puzzlink(self) -> str:
        """A puzz.link URL. It refuses 8x8, 12x12 and tall boxes, which puzz.link draws wrongly."""
        return codes.write_puzzlink(self._packed)

    def _text(self, cells: bytes) -> str:
        return draw.text(self.box, cells)

    def _drawing(self, cells: bytes, hint: Hint | None, candidates: Sequence[Mark]) -> Sheet:
        return draw.picture(self.box, self._cells, cells, hint, candidates)

    def _upright(self) -> bytes:
        return min(self._orientations())

    def _orientations(self) -> Iterator[bytes]:
        for transposed, cells in orientations(self._cells, self.size):
            yield bytes(self.box[::-1] if transposed else self.box) + cells


@frozen(repr=False)
class State(GridState[Puzzle]):
    """A Sudoku with a player's entries."""
