"""The base of the games whose editions are a table in their Rust engine."""

from abc import abstractmethod
from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

from seedcore import editions
from seedcore.editions import Choice, RawEdition, Variants
from seedcore.game import Game
from seedcore.ids import PuzzleId
from seedcore.puzzle import Puzzle, State
from seedcore.results import Grade, Solution

__all__ = ["EngineGame", "request"]

P = TypeVar("P", bound=Puzzle)
S = TypeVar("S", bound=State[Any])
R = TypeVar("R", bound=Solution)


def request(spec: PuzzleId) -> tuple[str, str, int, str]:
    """What an engine's generator takes: the variant, the level, the edition and the whole id."""
    return spec.variant, spec.level, spec.edition, str(spec)


class EngineGame(Game[P, S, R]):
    """A game that takes its editions, variants and techniques from its engine.

    It passes the edition back whenever it generates or grades, so the engine's table alone decides
    what an id stands for.
    """

    _arguments: tuple[object, ...] = ()
    """What its class was called with, in a game that takes anything."""

    def __init__(self, rows: Iterable[RawEdition]) -> None:
        self._table = editions.table(rows)
        self.editions = tuple(self._table)
        self.variants, self.techniques = editions.merged(self._table.values())

    def __reduce__(self) -> tuple[Any, ...]:
        """A game is made again from its class, so its verbs can be sent to other processes."""
        return type(self), self._arguments

    def variants_of(self, edition: Choice) -> Variants:
        """The variants and levels of one edition. The first variant is its default."""
        return self._table[self._named(edition) or self.editions[0]].variants

    def techniques_of(self, edition: Choice) -> Mapping[str, int]:
        """The tier of each technique on one edition's ladder, simplest first."""
        return self._table[self._named(edition) or self.editions[0]].techniques

    @abstractmethod
    def _grade_in(self, edition: int, puzzle: P, budget: int) -> Grade: ...

    def _grade(self, puzzle: P, budget: int) -> Grade:
        return self._grade_in(self._edition_for(puzzle), puzzle, budget)
