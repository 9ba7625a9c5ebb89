"""The puzzle and the state."""

from collections.abc import Iterator, Sequence
from typing import ClassVar

from attrs import frozen

from seedcore.grid import Engine, GridState, Sheet, orientations, to_rows
from seedcore.grid.form import Form
from seedcore.grid.latin import LatinPuzzle
from seedcore.phrases import Phrasebook
from seedcore.results import Hint, Mark
from seedpuzzles.futoshiki import _engine, draw, formats


@frozen(repr=False)
class Puzzle(LatinPuzzle):
    """A Futoshiki."""

    game: ClassVar[str] = "futoshiki"
    _state: ClassVar["State"]
    _engine: ClassVar[Engine] = _engine
    _phrases: ClassVar[Phrasebook] = Phrasebook("seedpuzzles.futoshiki")

    @property
    def givens(self) -> list[str]:
        """The rows, with ``.`` for an empty cell."""
        return to_rows(self._cells, self.size)

    @property
    def less(self) -> list[tuple[int, int]]:
        """Each sign's smaller cell and greater cell. A cell is ``row * size + column``."""
        return [(low, high) for low, high in self.board()["less"]]

    def to_line(self) -> str:
        """A Tatham id."""
        return self.to_tatham()

    def to_tatham(self) -> str:
        """A game id for Unequal, of Simon Tatham's puzzles."""
        return formats.write_tatham(self.size, self._cells, self.less)

    def _text(self, cells: bytes) -> str:
        return draw.text(self.size, cells, self.less)

    def _drawing(self, cells: bytes, hint: Hint | None, candidates: Sequence[Mark]) -> Sheet:
        return draw.picture(self.size, self.less, self._cells, cells, hint, candidates)

    def _upright(self) -> bytes:
        image, size = min(self._orientations()), self.size
        cells, signs = image[1 : 1 + size**2], image[1 + size**2 :]
        less = [list(signs[at : at + 2]) for at in range(0, len(signs), 2)]
        return Form.of(_engine).pack({"givens": to_rows(cells, size), "less": less})

    def _orientations(self) -> Iterator[bytes]:
        cells, less = self._cells, self.less
        for _, order in orientations(bytes(range(len(cells))), self.size):
            signs = sorted(bytes(map(order.index, sign)) for sign in less)
            yield bytes([self.size, *(cells[cell] for cell in order)]) + b"".join(signs)


@frozen(repr=False)
class State(GridState[Puzzle]):
    """A Futoshiki with a player's entries."""
