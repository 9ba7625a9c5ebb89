"""The verbs that both card games add to the shared interface."""

from abc import abstractmethod
from typing import Any, TypeVar

from seedcore import Puzzle, Route, State
from seedcore.deadlines import time_limit
from seedcore.engine_game import EngineGame
from seedpuzzles.cards.results import WayBack, Winnability

P = TypeVar("P", bound=Puzzle)
S = TypeVar("S", bound=State[Any])


class CardGame(EngineGame[P, S, Route]):
    """A game of patience, whose solver knows every card."""

    @abstractmethod
    def _winnability(self, state: S, budget: int) -> Winnability: ...

    def _state(self, position: Any) -> S:
        """A state of this game, over or not, or the start of a puzzle."""
        if not isinstance(position, State):
            return self._start(self._puzzle(position))
        self._puzzle(position.puzzle)
        return position  # type: ignore[return-value]

    def _solve(self, puzzle: P, budget: int) -> Route:
        return self._winnability(self._start(puzzle), budget).route()

    def winnability(
        self, position: S | P | str, *, budget: int | None = None, seconds: float | None = None
    ) -> Winnability:
        """Whether a deal or a position can be won with every card known, and how.

        Out of budget, it is ``unknown``. Out of ``seconds``, it raises ``BudgetExceeded``.
        """
        with time_limit(seconds):
            return self._winnability(self._state(position), self._budget(budget))

    def last_winnable(
        self, position: S | P | str, *, budget: int | None = None, seconds: float | None = None
    ) -> WayBack:
        """Whether a game can still be won, and if not, how far back it last could.

        It uses every card. Each of its searches, about log2 of the moves, has the whole budget.
        They share the ``seconds``.
        """
        with time_limit(seconds):
            return self._way_back(self._state(position), self._budget(budget))

    def _way_back(self, state: S, nodes: int) -> WayBack:
        start, history = self._start(state.puzzle), state.history
        now = after = self._winnability(state, nodes).status
        # Every position before a winnable one is winnable too, so bisection finds the last.
        kept, spoilt = len(history) if now == "winnable" else -1, len(history)
        while spoilt - kept > 1:
            middle = (kept + spoilt) // 2
            found = self._winnability(start.play_all(history[:middle]), nodes).status
            if found == "winnable":
                kept = middle
            else:
                spoilt, after = middle, found
        status, proved = after if after == "unwinnable" else now, after != "unknown"
        if kept < 0:
            return WayBack(status, None, None, proved)
        return WayBack(status, kept, len(history) - kept, proved)
