"""A position in a grid game."""

import re
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, Self, TypeVar

from attrs import evolve, frozen

from seedcore.arguments import whole_number
from seedcore.errors import IllegalMove, InvalidPuzzle, UnreadableMove, quoted
from seedcore.grid import cells as grids
from seedcore.grid.cells import BLOCKED, EMPTY
from seedcore.grid.puzzle import GridPuzzle
from seedcore.lessons import Frame
from seedcore.pictured import Shown, frame_of, narrows, to_hint
from seedcore.puzzle import State
from seedcore.results import Hint, Mark
from seedcore.themes import Theme

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

P_co = TypeVar("P_co", bound=GridPuzzle, covariant=True)


def _read_mark(mark: object) -> Mark:
    if len(numbers := grids.as_list(mark, "a candidate")) != 3:
        raise InvalidPuzzle(f"a candidate is a row, column and value, not {quoted(mark)}")
    row, col, value = (whole_number("a candidate's part", number, 0, 255) for number in numbers)
    return row, col, value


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
        return evolve(self, history=self._history_with(played), entries=bytes(entries))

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
        self,
        *,
        hint: Shown | None = None,
        candidates: bool | Iterable[Mark] | None = None,
        removed: Iterable[str] | str = (),
        coordinates: bool = False,
        theme: Theme = "light",
    ) -> str:
        """The board with its entries, and with a hint, a lesson or a frame if given.

        Pencil marks are drawn on request, and by default when the hint is about them. They lack the
        moves in ``removed``, as for ``coach``. A list of marks, such as a player's own notes, is
        drawn in their place. ``coordinates`` labels the rows and columns. A theme is ``light``,
        ``dark``, ``print`` or a mapping of colours.
        """
        shown, gone = to_hint(hint, whole=True), self._ruled_out(removed)
        if candidates is None:
            candidates = shown is not None and self._needs_candidates(shown, gone)
        if isinstance(candidates, bool):
            marks = self._candidates_left(frame_of(shown), gone) if candidates else []
        else:
            marks = [mark for mark in map(_read_mark, candidates) if mark not in gone]
        drawing = self.puzzle._drawing(self._cells, shown, marks)
        return drawing.to_svg(coordinates=coordinates, theme=theme)

    def _ruled_out(self, removed: Iterable[str] | str) -> set[Mark]:
        if not isinstance(removed, Iterable):
            raise UnreadableMove(f"removed is a list of moves, not {quoted(removed)}")
        if isinstance(removed, str):
            removed = re.sub(r"\s*=\s*", "=", re.sub("[,;]", " ", removed)).split()
        return set(self.puzzle._places.marks(removed))

    def _supposing(self, marks: Iterable[Mark]) -> Self:
        """The position with a frame's supposed entries written in."""
        places = self.puzzle._places
        return self.play_all(places.moves(mark for mark in marks if mark[2] in places.values))

    def _candidates_left(self, frame: Frame | None, gone: set[Mark]) -> list[Mark]:
        """The candidates that the coach reasons from, with those that a frame shows as excluded."""
        if frame and len(self.puzzle.values) == 2:
            return []  # Every empty cell would show both.
        position = self._supposing(frame.supposed) if frame and frame.supposed else self
        return [mark for mark in position.candidates() if mark not in gone]

    def _svg_with_notes(self, notes: Iterable[str], hint: Shown | None, **options: Any) -> str:
        givens, width = self.puzzle._cells, self.puzzle.shape[1]
        blank = evolve(self, history=(), entries=self.puzzle._places.start)
        marks = [
            (*divmod(index, width), value)
            for note in notes
            for index, value in enumerate(blank.play(note)._cells)
            if value != givens[index] and self._cells[index] == EMPTY
        ]
        # A hint that is about candidates needs the true ones, which notes may not be.
        shown, gone = to_hint(hint, whole=True), self._ruled_out(options.get("removed", ()))
        own = shown is None or not self._needs_candidates(shown, gone)
        options.setdefault("candidates", marks if own else None)
        return self.to_svg(hint=hint, **options)

    def _needs_candidates(self, hint: Hint, gone: set[Mark]) -> bool:
        """Even a frame that only writes an entry may rest on what was ruled out before it."""
        frame = frame_of(hint)
        rests = frame and frame.technique != "mistake" and (gone or frame.excluded or frame.arrows)
        return bool(rests or (frame and narrows(frame))) or self._shows_candidates(hint)

    def _shows_candidates(self, hint: Hint) -> bool:
        """Whether a hint's picture needs pencil marks to be understood."""
        return hint.technique != "mistake" and any(step.removes for step in hint.steps)

    def _visible(self) -> dict[str, Any]:
        return {"board": self.puzzle.board(), "entries": self.rows}
