"""The puzzle and the state."""

from collections.abc import Iterator, Sequence
from typing import ClassVar

from attrs import frozen

from seedcore.grid import Engine, GridPuzzle, GridState, Sheet, orientations
from seedcore.grid.fields.groups import renumbered
from seedcore.phrases import Phrasebook
from seedcore.results import Hint, Mark
from seedpuzzles.starbattle import _engine, draw
from seedpuzzles.starbattle.formats import links


@frozen(repr=False)
class Puzzle(GridPuzzle):
    """A Star Battle."""

    game: ClassVar[str] = "starbattle"
    _engine: ClassVar[Engine] = _engine
    _phrases: ClassVar[Phrasebook] = Phrasebook("seedpuzzles.starbattle")

    @property
    def size(self) -> int:
        """The number of rows, of columns and of regions."""
        return self.shape[0]

    @property
    def stars(self) -> int:
        """How many stars each row, column and region takes."""
        return self._field("stars")[0]

    @property
    def regions(self) -> list[str]:
        """The rows, with a letter for each cell's region. Letters start in reading order."""
        rows: list[str] = self.board()["regions"]
        return rows

    def to_puzzlink(self) -> str:
        """A puzz.link URL."""
        return links.write(self.size, self.stars, self._field("regions"))

    def to_line(self) -> str:
        """The puzz.link URL."""
        return self.to_puzzlink()

    def _text(self, cells: bytes) -> str:
        return draw.text(self.stars, self.regions, cells)

    def _drawing(self, cells: bytes, hint: Hint | None, candidates: Sequence[Mark]) -> Sheet:
        return draw.picture(self.stars, self.regions, cells, hint)

    def _orientations(self) -> Iterator[bytes]:
        for _, regions in orientations(self._field("regions"), self.size):
            yield bytes([self.size, self.stars]) + renumbered(regions)


@frozen(repr=False)
class State(GridState[Puzzle]):
    """A Star Battle with a player's stars and crosses."""
