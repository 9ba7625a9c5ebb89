"""The puzzle and the state."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, ClassVar

from attrs import frozen

from seedcore import Unsupported
from seedcore.grid import EMPTY, Engine, GridPuzzle, GridState, Sheet, orientations, to_rows
from seedcore.phrases import Phrasebook
from seedcore.results import Hint, Mark
from seedpuzzles.takuzu import _engine, draw, formats
from seedpuzzles.takuzu.signs import Sign, turned

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


@frozen(repr=False)
class Puzzle(GridPuzzle):
    """A Takuzu."""

    game: ClassVar[str] = "takuzu"
    _state: ClassVar["State"]
    _engine: ClassVar[Engine] = _engine
    _phrases: ClassVar[Phrasebook] = Phrasebook("seedpuzzles.takuzu")
    _newest_format: ClassVar[int] = 2

    @property
    def _format(self) -> int:
        return 2 if self._sides else 1

    @property
    def _sides(self) -> bytes:
        """The packed signs, which follow the shape, the rule on twins and the cells."""
        return self._packed[3 + self._packed[0] * self._packed[1] :]

    @property
    def signs(self) -> list[Sign]:
        """Each sign's two cells, and ``=`` or ``x``. A cell is ``row * width + column``."""
        return [tuple(sign) for sign in self.board()["signs"]] if self._sides else []

    @property
    def distinct_lines(self) -> bool:
        """Whether two equal rows, or two equal columns, are forbidden."""
        return bool(self._field("distinct_lines")[0])

    @property
    def givens(self) -> list[str]:
        """The rows, with ``.`` for an empty cell."""
        return to_rows(self._cells, self.shape[1])

    @property
    def clues(self) -> int:
        """How many cells are given."""
        return len(self._cells) - self._cells.count(EMPTY)

    def to_line(self) -> str:
        """A Tatham id, which keeps the shape and the rule on twin lines. Any signs follow it."""
        return formats.write_id(self.shape, self.distinct_lines, self._cells, self._sides)

    def to_tatham(self) -> str:
        """A game id for Unruly, of Simon Tatham's puzzles. It refuses what Unruly would."""
        if self._sides:
            raise Unsupported("an id for Tatham's Unruly cannot hold signs; use to_line")
        if min(self.shape) < 6:
            raise Unsupported("Tatham's Unruly has no side shorter than 6; use to_line")
        if self.distinct_lines and min(self.shape) == 6 and max(self.shape) > 14:
            raise Unsupported("Tatham's Unruly refuses this shape: only 14 lines of 6 cells differ")
        return self.to_line()

    def to_numpy(self) -> "NDArray[np.int8]":
        """The givens, with -1 for an empty cell. It refuses a puzzle with signs."""
        if self._sides:
            advice = "for the givens alone, use start(puzzle).to_numpy()"
            raise Unsupported(f"an array cannot hold signs; {advice}")
        return super().to_numpy()

    def _text(self, cells: bytes) -> str:
        return draw.text(self.shape, self.distinct_lines, self.signs, cells)

    def _drawing(self, cells: bytes, hint: Hint | None, candidates: Sequence[Mark]) -> Sheet:
        board = self.shape, self.distinct_lines, self.signs, self._cells
        return draw.picture(*board, cells, hint, candidates)

    def _upright(self) -> bytes:
        """Which signs a count names depends on the end of the line from which it starts."""
        return min(self._orientations()) if self._sides else self._packed

    def _orientations(self) -> Iterator[bytes]:
        """Each is a packed puzzle."""
        turns = zip(
            orientations(self._cells, self.shape[1]),
            turned(self.signs, self.shape),
            strict=True,
        )
        for (transposed, cells), signs in turns:
            shape = self.shape[::-1] if transposed else self.shape
            sides = formats.FORM.fields[-1].pack(signs, shape) if signs else b""
            yield bytes([*shape, self.distinct_lines]) + cells + sides


@frozen(repr=False)
class State(GridState[Puzzle]):
    """A Takuzu with a player's entries."""
