"""How one game's moves are typed."""

from typing import Any, Generic, TypeVar

from seedcore import registry
from seedcore.puzzle import State

S = TypeVar("S", bound=State[Any])


class Notation(Generic[S]):
    """By default, moves in the game's own spelling, with spaces or commas between them."""

    def __init__(self, text: str = "Type one or more moves.") -> None:
        self._help = text

    def help(self, state: S) -> str:
        """A few sentences on what to type."""
        return self._help

    def read(self, state: S, text: str) -> list[str]:
        """The moves in a text, for ``state.play``, which judges them."""
        verb: Any = registry.game(state.puzzle.game).generate
        return list(verb.__self__._split_moves(text))  # The registry may give a module.

    def read_notes(self, state: S, text: str) -> list[str]:
        """The same, for moves that are to be pencilled in."""
        return self.read(state, text)

    def is_spent(self, before: S, now: S, move: str) -> bool:
        """Whether the earlier moves of one text have done a move's work, so that it is skipped."""
        return False

    def board(self, state: S) -> str:
        """The position as text, with the labels that moves use."""
        return state.to_text()
