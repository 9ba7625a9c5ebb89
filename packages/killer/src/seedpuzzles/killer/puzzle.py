"""The puzzle and the state."""

from collections.abc import Iterator, Sequence
from typing import ClassVar

from attrs import frozen

from seedcore.grid import Engine, GridState, Sheet, orientations
from seedcore.grid.latin import BoxedPuzzle
from seedcore.phrases import Phrasebook
from seedcore.results import Hint, Mark
from seedpuzzles.killer import _engine, draw
from seedpuzzles.killer.cages import Cage, pack
from seedpuzzles.killer.formats import codes, diagram, solo


@frozen(repr=False)
class Puzzle(BoxedPuzzle):
    """A Killer Sudoku."""

    game: ClassVar[str] = "killer"
    _state: ClassVar["State"]
    _engine: ClassVar[Engine] = _engine
    _phrases: ClassVar[Phrasebook] = Phrasebook("seedpuzzles.killer")

    @property
    def cages(self) -> tuple[Cage, ...]:
        """Each cage's sum and cells, in reading order."""
        return tuple(Cage(total, tuple(cells)) for total, cells in self.board()["cages"])

    def to_line(self) -> str:
        """A ``3x3::k:`` code."""
        return codes.write_numbers(self.box, self.cages)

    def to_tatham(self) -> str:
        """A game id for Solo, of Simon Tatham's puzzles. A cage of one cell becomes a given."""
        return solo.write(self.box, self.cages)

    def _text(self, cells: bytes) -> str:
        return diagram.write(self.box, self.cages, cells)

    def _drawing(self, cells: bytes, hint: Hint | None, candidates: Sequence[Mark]) -> Sheet:
        return draw.picture(self.box, self.cages, cells, hint, candidates)

    def _upright(self) -> bytes:
        return min(self._orientations())

    def _orientations(self) -> Iterator[bytes]:
        cages = self.cages
        for transposed, order in orientations(bytes(range(self.size**2)), self.size):
            moved = (Cage(total, tuple(map(order.index, cells))) for total, cells in cages)
            yield pack(self.box[::-1] if transposed else self.box, moved)


@frozen(repr=False)
class State(GridState[Puzzle]):
    """A Killer Sudoku with a player's entries."""
