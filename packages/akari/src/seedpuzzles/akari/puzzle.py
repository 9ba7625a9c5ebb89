"""The puzzle and the state."""

from collections.abc import Iterator, Sequence
from typing import ClassVar

from attrs import frozen

from seedcore.grid import Engine, GridPuzzle, GridState, Sheet, orientations
from seedcore.phrases import Phrasebook
from seedcore.results import Cell, Hint, Mark
from seedpuzzles.akari import _engine, draw, formats, runs


@frozen(repr=False)
class Puzzle(GridPuzzle):
    """An Akari."""

    game: ClassVar[str] = "akari"
    _state: ClassVar["State"]
    _engine: ClassVar[Engine] = _engine
    _phrases: ClassVar[Phrasebook] = Phrasebook("seedpuzzles.akari")

    @property
    def walls(self) -> list[str]:
        """The rows, with ``.`` for a white cell, and a digit or ``#`` for a wall."""
        rows: list[str] = self.board()["walls"]
        return rows

    def to_line(self) -> str:
        """A Tatham id."""
        return self.to_tatham()

    def to_tatham(self) -> str:
        """A game id for Light Up, of Simon Tatham's puzzles."""
        return formats.write_tatham(self.walls)

    def to_puzzlink(self) -> str:
        """A puzz.link URL."""
        return formats.write_link(self.walls)

    def _text(self, cells: bytes) -> str:
        return draw.text(self.walls, cells)

    def _drawing(self, cells: bytes, hint: Hint | None, candidates: Sequence[Mark]) -> Sheet:
        return draw.picture(self.walls, cells, hint)

    def _upright(self) -> bytes:
        # A contradiction's length depends on the order in which the numbers are read.
        return min(self._orientations())

    def _orientations(self) -> Iterator[bytes]:
        height, width = self.shape
        for is_transposed, walls in orientations(self._field("walls"), width):
            yield bytes([width, height] if is_transposed else [height, width]) + walls


@frozen(repr=False)
class State(GridState[Puzzle]):
    """An Akari with a player's bulbs and crosses."""

    @property
    def lit(self) -> frozenset[Cell]:
        """The row and column of each cell that a bulb lights, from 0."""
        bulbs = draw.bulbs_in(self._cells, self.puzzle.shape[1])
        return frozenset(runs.lit(self.puzzle.walls, bulbs))
