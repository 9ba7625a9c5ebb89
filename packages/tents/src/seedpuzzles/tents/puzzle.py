"""The puzzle and the state."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import ClassVar

from attrs import frozen

from seedcore.grid import Engine, GridPuzzle, GridState, Sheet
from seedcore.phrases import Phrasebook
from seedcore.results import Hint, Mark
from seedpuzzles.tents import _engine, draw
from seedpuzzles.tents.formats import links


@frozen(repr=False)
class Puzzle(GridPuzzle):
    """A Tents puzzle."""

    game: ClassVar[str] = "tents"
    _state: ClassVar["State"]
    _engine: ClassVar[Engine] = _engine
    _phrases: ClassVar[Phrasebook] = Phrasebook("seedpuzzles.tents")

    @property
    def trees(self) -> list[str]:
        """The rows, with ``T`` for a tree and ``.`` for any other cell."""
        return list(self.board()["trees"])

    @property
    def rows(self) -> list[int | None]:
        """How many tents each row holds, or None where the puzzle does not say."""
        return list(self.board()["rows"])

    @property
    def columns(self) -> list[int | None]:
        """The same for each column."""
        return list(self.board()["columns"])

    def to_puzzlink(self) -> str:
        """A puzz.link URL."""
        return links.write_link(self.board())

    def to_tatham(self) -> str:
        """A game id for Simon Tatham's Tents, which needs every count and sides of 4 or more."""
        return links.write_id(self.board())

    def to_line(self) -> str:
        """The puzz.link URL."""
        return self.to_puzzlink()

    def _text(self, cells: bytes) -> str:
        return draw.text(self.board(), cells)

    def _drawing(self, cells: bytes, hint: Hint | None, candidates: Sequence[Mark]) -> Sheet:
        return draw.picture(self.board(), cells, hint)

    def _orientations(self) -> Iterator[bytes]:
        cells, rows, columns = map(self._field, ("trees", "rows", "columns"))
        width = len(columns)
        across = [cells[start : start + width] for start in range(0, len(cells), width)]
        down = [cells[start::width] for start in range(width)]
        for lines, own, other in ((across, rows, columns), (down, columns, rows)):
            for flip, mirror in product((1, -1), repeat=2):
                grid = b"".join(line[::mirror] for line in lines[::flip])
                yield bytes([len(own), len(other)]) + grid + own[::flip] + other[::mirror]


@frozen(repr=False)
class State(GridState[Puzzle]):
    """A Tents puzzle with a player's tents and grass."""
