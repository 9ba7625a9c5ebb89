"""The puzzle and the state."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import Any, ClassVar

from attrs import frozen

from seedcore.grid import EdgePuzzle, Engine, GridState, Sheet
from seedcore.grid.form import Form
from seedcore.lessons import Frame
from seedcore.phrases import Phrasebook
from seedcore.pictured import frame_of
from seedcore.results import Hint, Mark
from seedpuzzles.trigon import _engine, draw, figure, symmetry, ways
from seedpuzzles.trigon.figure import SIDES, Figure
from seedpuzzles.trigon.formats import diagram, line
from seedpuzzles.trigon.places import Triangles


@frozen(repr=False)
class Puzzle(EdgePuzzle):
    """A Trigon. Its rows and arrays have three columns a triangle: left, right and flat."""

    game: ClassVar[str] = "trigon"
    _state: ClassVar["State"]
    _engine: ClassVar[Engine] = _engine
    _phrases: ClassVar[Phrasebook] = Phrasebook("seedpuzzles.trigon")

    @property
    def _figure(self) -> Figure:
        return figure.unpack(self._packed)

    @cached_property
    def _places(self) -> Triangles:
        start, (least, most), _, edges = self._engine.layout(self._packed)
        assert edges
        return Triangles(start, range(least, most + 1), edges)

    @property
    def series(self) -> int:
        """The highest digit."""
        return self._packed[0]

    @property
    def triangles(self) -> list[tuple[int, int, int]]:
        """Each triangle's row, column and sum, in reading order."""
        return [(*triangle, total) for triangle, total in self._figure.sums.items()]

    @property
    def givens(self) -> list[tuple[int, int, str, int]]:
        """Each given digit, after the row, column and side of the first triangle that has it."""
        return [(*at.triangle, SIDES[at.side], digit) for at, digit in self._figure.givens()]

    @property
    def triples(self) -> tuple[str, ...]:
        """The triples to be used, by sum and then by digits."""
        return figure.triples(self.series)

    def to_line(self) -> str:
        """The series, the sums row by row and any givens, as in ``3:..47534/.2028936/...``."""
        return line.write(self._figure)

    def _text(self, cells: bytes) -> str:
        return diagram.write(self._figure, cells)

    def _drawing(self, cells: bytes, hint: Hint | None, candidates: Sequence[Mark]) -> Sheet:
        return draw.picture(self._figure, cells, hint, candidates)

    def _upright(self) -> bytes:
        board = symmetry.board(min(self._orientations())) | {"series": self.series}
        return Puzzle(Form.of(_engine).pack(board))._packed

    def _orientations(self) -> Iterator[bytes]:
        return symmetry.images(self._figure)


@frozen(repr=False)
class State(GridState[Puzzle]):
    """A Trigon with a player's entries. A wrong entry is a legal move; ``check`` judges it."""

    @property
    def used(self) -> list[str]:
        """The triples of the finished triangles, which the table shows crossed off."""
        used = self.puzzle._figure.used(self._cells)
        return [triple for triple in self.puzzle.triples if triple in used]

    def _shows_candidates(self, hint: Hint) -> bool:
        return False  # A hint draws those that it narrows, and all of them would crowd it.

    def _needs_candidates(self, hint: Hint, gone: set[Mark]) -> bool:
        return frame_of(hint) is not None and hint.technique != "mistake"

    def _candidates_left(self, frame: Frame | None, gone: set[Mark]) -> list[Mark]:
        if frame is None and not gone:
            return self.candidates()
        shape = self.puzzle._figure
        if frame is None:
            return ways.candidates(shape, self._cells, self.used, gone)
        cells, gone = self._supposing(frame.supposed)._cells, gone.union(frame.excluded)
        # A supposed triple is struck from a triangle's list only in a frame that says it is used.
        says_used = any(step.phrase == "used" for step in frame.reasons)
        left = ways.candidates(shape, cells, shape.used(cells if says_used else self._cells), gone)
        # A lesson reasons from one triangle at a time, so an edge keeps each digit until one does.
        return ways.unstruck(shape, cells, gone) + [m for m in left if m[2] >= figure.TRIPLE]

    def _visible(self) -> dict[str, Any]:
        return super()._visible() | {"used": self.used}
