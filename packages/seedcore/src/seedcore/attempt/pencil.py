"""A player's notes, and what they have ruled out."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, cast

from attrs import Factory, define

from seedcore.puzzle import State

if TYPE_CHECKING:
    from seedcore.grid.state import GridState


def grid_of(state: State[Any]) -> "GridState[Any] | None":
    """A grid game's state as such. To ask by its class would slow ``import seedcore``."""
    return cast("GridState[Any]", state) if hasattr(state.puzzle, "_places") else None


@define
class Pencil:
    """Filled notes are not stored, but follow the entries.

    So an entry only hides the notes that it rules out, and they come back when it is erased.
    """

    own: set[str] = Factory(set)
    """The notes that were written one by one."""
    removed: set[str] = Factory(set)
    filled: bool = False

    def apply(self, kind: str, moves: Iterable[str]) -> None:
        """Does one part of an action."""
        named = set(moves)
        if kind == "fill":
            self.filled, self.own = True, set()
        if kind == "note":
            self.own ^= named
        else:
            self.own -= named
        if kind == "rule":
            self.removed |= named
        else:
            self.removed -= named

    def candidates(self, state: State[Any]) -> set[str]:
        """The moves that filled notes stand for, ruled out or not."""
        if self.filled and (grid := grid_of(state)):
            return set(grid.puzzle._places.moves(grid.candidates()))
        return set()

    def notes(self, state: State[Any]) -> set[str]:
        """The notes that show in a position."""
        return self.own | (self.candidates(state) - self.removed)
