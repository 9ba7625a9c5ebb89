"""The puzzle and the state."""

from collections.abc import Iterator, Sequence
from typing import ClassVar

from attrs import frozen

from seedcore.grid import Engine, GridState, Sheet, orientations
from seedcore.grid.latin import LatinPuzzle
from seedcore.phrases import Phrasebook
from seedcore.results import Hint, Mark
from seedpuzzles.calcudoku import _engine, draw
from seedpuzzles.calcudoku.cages import Cage, pack
from seedpuzzles.calcudoku.formats import diagram, keen


@frozen(repr=False)
class Puzzle(LatinPuzzle):
    """A Calcudoku."""

    game: ClassVar[str] = "calcudoku"
    _state: ClassVar["State"]
    _engine: ClassVar[Engine] = _engine
    _phrases: ClassVar[Phrasebook] = Phrasebook("seedpuzzles.calcudoku")

    @property
    def cages(self) -> tuple[Cage, ...]:
        """Each cage's sign, number and cells, in reading order."""
        cages = self.board()["cages"]
        return tuple(Cage(sign, number, tuple(cells)) for sign, number, cells in cages)

    def to_line(self) -> str:
        """A Tatham id, or JSON if Keen cannot hold the puzzle, as with hidden signs."""
        return super().to_line() if keen.obstacle(self.size, self.cages) else self.to_tatham()

    def to_tatham(self) -> str:
        """A game id for Keen, of Simon Tatham's puzzles, which has no hidden signs."""
        return keen.write(self.size, self.cages)

    def _text(self, cells: bytes) -> str:
        return diagram.write(self.size, self.cages, cells)

    def _drawing(self, cells: bytes, hint: Hint | None, candidates: Sequence[Mark]) -> Sheet:
        return draw.picture(self.size, self.cages, cells, hint, candidates)

    def _upright(self) -> bytes:
        return min(self._orientations())

    def _orientations(self) -> Iterator[bytes]:
        cages, size = self.cages, self.size
        for _, order in orientations(bytes(range(size**2)), size):
            moved = (c._replace(cells=tuple(sorted(map(order.index, c.cells)))) for c in cages)
            yield pack(size, sorted(moved, key=lambda cage: cage.cells))


@frozen(repr=False)
class State(GridState[Puzzle]):
    """A Calcudoku with a player's entries."""
