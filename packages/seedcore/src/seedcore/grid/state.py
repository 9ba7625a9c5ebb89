"""A position in a grid game."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, Self, TypeVar

from attrs import evolve, frozen

from seedcore.errors import IllegalMove
from seedcore.grid import cells as grids
from seedcore.grid.cells import BLOCKED, EMPTY
from seedcore.grid.puzzle import GridPuzzle
from seedcore.puzzle import State
from seedcore.results import Hint, Mark

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

P_co = TypeVar("P_co", bound=GridPuzzle, covariant=True)


@frozen(repr=False)
class GridState(State[P_co]):
    """A grid with a player's entries. A wrong entry is a legal move; ``check`` judges it."""

    _entries: bytes

    @property
    def _cells(self) -> bytes:
        return self.puzzle._shown(self._entries)

    def play(self, move: str) -> Self:
        """The position after a move such as ``r3c5=7``, or ``r3c5=.`` to erase.

        On edges, a move also names a side, as ``r3c5.left=1``. Givens cannot change.
        """
        return self.play_all([move])

    def play_all(self, moves: Iterable[str]) -> Self:
        """The position after several moves."""
        places, entries, played = self.puzzle._places, bytearray(self._entries), []
        for move in moves:
            spot, value = places.read_move(move)
            if (given := places.start[place := places.place(spot)]) != EMPTY:
                cause = "takes no value" if given == BLOCKED else "is given"
                raise IllegalMove(f"{places.name(spot)} {cause} and cannot change")
            entries[place] = value
            played.append(places.spell(place, value))
        return evolve(self, history=(*self.history, *played), entries=bytes(entries))

    def legal_moves(self) -> list[str]:
        """Each other value for each place that is not given, and erasing for each entry."""
        places = self.puzzle._places
        return [
            places.spell(place, value)
            for place, given in enumerate(places.start)
            if given == EMPTY
            for value in (*places.values, EMPTY)
            if value != self._entries[place]
        ]

    @property
    def solved(self) -> bool:
        """Whether the grid is complete and breaks no rule."""
        complete, faults = self.puzzle._engine.check(self.puzzle._packed, self._entries)
        return complete and not faults

    @property
    def rows(self) -> list[str]:
        """The givens and entries, a character a cell."""
        return grids.to_rows(self._cells, self.puzzle.shape[1])

    def candidates(self) -> list[Mark]:
        """Pencil marks: each row, column and value that the entries do not rule out directly."""
        return self.puzzle._engine.candidates(self.puzzle._packed, self._entries)

    def to_numpy(self) -> "NDArray[np.int8]":
        """The givens and entries as an array."""
        return grids.to_array(self._cells, self.puzzle.shape, self.puzzle.values)

    def to_text(self) -> str:
        """The board with its entries."""
        return self.puzzle._text(self._cells)

    def to_svg(
        self, *, hint: Hint | None = None, candidates: bool | Iterable[Mark] | None = None
    ) -> str:
        """The board with its entries, and with a hint's reason and move if given.

        Pencil marks are drawn on request, and by default when the hint is about them. A list of
        marks, such as a player's own notes, is drawn as it is.
        """
        if candidates is None:
            candidates = hint is not None and self._shows_candidates(hint)
        if isinstance(candidates, bool):
            candidates = self.candidates() if candidates else ()
        return str(self.puzzle._drawing(self._cells, hint, list(candidates)))

    def _svg_with_notes(self, notes: Iterable[str], hint: Hint | None) -> str:
        givens, width = self.puzzle._cells, self.puzzle.shape[1]
        blank = evolve(self, history=(), entries=self.puzzle._places.start)
        marks = [
            (*divmod(index, width), value)
            for note in notes
            for index, value in enumerate(blank.play(note)._cells)
            if value != givens[index] and self._cells[index] == EMPTY
        ]
        # A hint that is about candidates needs the true ones, which notes may not be.
        own = hint is None or not self._shows_candidates(hint)
        return self.to_svg(hint=hint, candidates=marks if own else None)

    def _shows_candidates(self, hint: Hint) -> bool:
        """Whether a hint's picture needs pencil marks to be understood."""
        return hint.technique != "mistake" and any(step.removes for step in hint.steps)

    def _visible(self) -> dict[str, Any]:
        return {"board": self.puzzle.board(), "entries": self.rows}
