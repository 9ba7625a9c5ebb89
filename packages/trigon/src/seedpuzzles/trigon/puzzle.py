"""The puzzle and the state."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import permutations
from typing import Any, ClassVar

from attrs import frozen

from seedcore.grid import EdgePuzzle, Engine, GridState, Sheet
from seedcore.lessons import Frame
from seedcore.phrases import Phrasebook
from seedcore.pictured import frame_of
from seedcore.results import Hint, Mark
from seedpuzzles.trigon import _engine, draw, figure, ways
from seedpuzzles.trigon.figure import SIDES, Figure
from seedpuzzles.trigon.formats import diagram, line
from seedpuzzles.trigon.places import Triangles


@frozen(repr=False)
class Puzzle(EdgePuzzle):
    """A Trigon. Its rows and arrays have three columns a triangle: left, right and flat."""

    game: ClassVar[str] = "trigon"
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

    def _orientations(self) -> Iterator[bytes]:
        # A triangle lies in one strip of each of three directions, and a side runs along each.
        # The twelve symmetries are the orders of the directions, read forwards or backwards.
        shape = self._figure
        strips = {(r, c): ((r + c) // 2, (r - c) // 2, -r) for r, c in shape.sums}
        # A downward triangle's left side leans as an upward one's right side does.
        along = {t: (0, 1, 2) if figure.points_up(*t) else (1, 0, 2) for t in strips}
        givens = {t: [shape.digits(shape.start, t)[side] for side in along[t]] for t in strips}
        for order in permutations(range(3)):
            for sign in (1, -1):
                turned = {t: [sign * strip[i] for i in order] for t, strip in strips.items()}
                least = [min(strip[i] for strip in turned.values()) for i in range(3)]
                records = (
                    bytes(n - low for n, low in zip(strip, least, strict=True))
                    + bytes([shape.sums[t], *(givens[t][i] for i in order)])
                    for t, strip in turned.items()
                )
                yield b"".join(sorted(records))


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
        left = ways.candidates(shape, cells, self.used, gone)
        # A lesson reasons from one triangle at a time, so an edge keeps each digit until one does.
        return ways.unstruck(shape, cells, gone) + [m for m in left if m[2] >= figure.TRIPLE]

    def _visible(self) -> dict[str, Any]:
        return super()._visible() | {"used": self.used}
