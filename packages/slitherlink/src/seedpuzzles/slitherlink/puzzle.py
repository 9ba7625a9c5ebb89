"""The puzzle and the state."""

from collections.abc import Iterator, Sequence
from typing import ClassVar

from attrs import frozen

from seedcore.grid import EdgePuzzle, Engine, GridState, Sheet, orientations, to_rows
from seedcore.phrases import Phrasebook
from seedcore.results import Hint, Mark
from seedpuzzles.slitherlink import _engine, diagram, draw, formats


@frozen(repr=False)
class Puzzle(EdgePuzzle):
    """A Slitherlink. Its rows and arrays have a row and a column for the dots between cells too."""

    game: ClassVar[str] = "slitherlink"
    _state: ClassVar["State"]
    _engine: ClassVar[Engine] = _engine
    _phrases: ClassVar[Phrasebook] = Phrasebook("seedpuzzles.slitherlink")

    @property
    def clues(self) -> list[str]:
        """The rows of cells, with ``.`` for one without a number."""
        return to_rows(self._field("clues"), self.width)

    @property
    def height(self) -> int:
        """The number of rows of cells."""
        return formats.FORM.shape(self._packed)[0]

    @property
    def width(self) -> int:
        """The number of columns of cells."""
        return formats.FORM.shape(self._packed)[1]

    def to_text(self) -> str:
        """The numbers, a row a line."""
        return formats.write_text(self.clues)

    def to_line(self) -> str:
        """A puzz.link URL."""
        return self.to_puzzlink()

    def to_puzzlink(self) -> str:
        """A URL that opens the puzzle on puzz.link."""
        return formats.write_link(self.clues)

    def to_tatham(self) -> str:
        """A game id for Loopy, of Simon Tatham's puzzles."""
        return formats.write_tatham(self.clues)

    def _text(self, cells: bytes) -> str:
        return diagram.write(self.clues, cells)

    def _drawing(self, cells: bytes, hint: Hint | None, candidates: Sequence[Mark]) -> Sheet:
        return draw.picture(self.clues, cells, hint, candidates)

    def _upright(self) -> bytes:
        return min(self._orientations())

    def _orientations(self) -> Iterator[bytes]:
        rows, columns = formats.FORM.shape(self._packed)
        for is_turned, clues in orientations(self._field("clues"), columns):
            yield bytes([columns, rows] if is_turned else [rows, columns]) + clues


@frozen(repr=False)
class State(GridState[Puzzle]):
    """A Slitherlink with a player's lines and crosses. It is solved once the loop is drawn."""
