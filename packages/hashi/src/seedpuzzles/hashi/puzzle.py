"""The puzzle and the state."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import ClassVar

from attrs import frozen

from seedcore.grid import EMPTY, EdgePuzzle, Engine, GridState, Sheet, orientations, to_rows
from seedcore.phrases import Phrasebook
from seedcore.results import Hint, Mark
from seedpuzzles.hashi import _engine, diagram, draw, formats
from seedpuzzles.hashi.spans import Span, numbers_of, spans_of, totals


@frozen(repr=False)
class Puzzle(EdgePuzzle):
    """A Hashi. Its ``shape`` is that of its entries, which lie on the sides of its islands."""

    game: ClassVar[str] = "hashi"
    _state: ClassVar["State"]
    _engine: ClassVar[Engine] = _engine
    _phrases: ClassVar[Phrasebook] = Phrasebook("seedpuzzles.hashi")
    _grows: ClassVar[Mapping[int, int]] = {1: 2}

    @property
    def height(self) -> int:
        """The number of rows."""
        return formats.FORM.shape(self._packed)[0]

    @property
    def width(self) -> int:
        """The number of columns."""
        return formats.FORM.shape(self._packed)[1]

    @property
    def islands(self) -> list[str]:
        """The rows, with ``.`` for water."""
        return to_rows(self._field("islands"), self.width)

    @cached_property
    def spans(self) -> tuple[Span, ...]:
        """The pairs of islands that a bridge could join. Each has the ``name`` that moves use."""
        return tuple(spans_of(self.islands))

    def to_line(self) -> str:
        """A Tatham id."""
        return self.to_tatham()

    def to_tatham(self) -> str:
        """A game id for Bridges, of Simon Tatham's puzzles."""
        return formats.write_tatham(self.islands)

    def to_puzzlink(self) -> str:
        """A puzz.link URL."""
        return formats.write_puzzlink(self.islands)

    def _bridges(self, cells: bytes) -> dict[Span, int]:
        """The entries in a grid, by span."""
        width = self.shape[1]
        entries = ((span, cells[r * width + c]) for span in self.spans for r, c in span.spots[:1])
        return {span: entry for span, entry in entries if entry != EMPTY}

    def _grid(self, bridges: Mapping[Span, int]) -> bytes:
        """The inverse of ``_bridges``."""
        cells, width = bytearray(self._cells), self.shape[1]
        for span, count in bridges.items():
            for row, col in span.spots:
                cells[row * width + col] = count
        return bytes(cells)

    def _worth_showing(self, cells: bytes) -> dict[Span, int]:
        """The entries, but no crosses once every island is full."""
        bridges = self._bridges(cells)
        if totals(bridges) == numbers_of(self.islands):
            return {span: count for span, count in bridges.items() if count}
        return bridges

    def _text(self, cells: bytes) -> str:
        title = "" if self.width == self.height else f"{self.width}x{self.height}\n"
        return title + diagram.write(self.islands, self._worth_showing(cells))

    def _drawing(self, cells: bytes, hint: Hint | None, candidates: Sequence[Mark]) -> Sheet:
        entries = self._bridges(cells) if hint else self._worth_showing(cells)
        return draw.picture(self.islands, entries, hint, candidates)

    def _upright(self) -> bytes:
        return min(self._orientations())

    def _orientations(self) -> Iterator[bytes]:
        shape = bytes([self.height, self.width])
        for transposed, cells in orientations(self._field("islands"), self.width):
            yield (shape[::-1] if transposed else shape) + cells


@frozen(repr=False)
class State(GridState[Puzzle]):
    """A Hashi with a player's bridges."""

    @property
    def bridges(self) -> dict[Span, int]:
        """The spans that have an entry: 1 or 2 bridges, or 0 for a cross."""
        return self.puzzle._bridges(self._cells)
