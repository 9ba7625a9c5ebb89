"""What a hint costs."""

import math
from typing import Any

from attrs import Factory, define, frozen

from seedcore.arguments import flag, whole_number
from seedcore.attempt import saves
from seedcore.attempt.pencil import grid_of
from seedcore.attempt.timer import Stopwatch
from seedcore.errors import HintLocked
from seedcore.lessons import Lesson
from seedcore.puzzle import State


@frozen(kw_only=True)
class HintPolicy:
    """When an attempt gives a hint. By default, always."""

    gated: bool = False
    """Whether hints after the free ones need a reward or a wait."""
    children: bool = False
    """Never asks for either, whatever ``gated`` says."""
    free: int = 2
    """How many hints an attempt starts with."""
    wait: int = 30
    """In seconds. It is at most an hour, so that it cannot become a wall."""

    def __attrs_post_init__(self) -> None:
        flag("gated", self.gated)
        flag("children", self.children)
        for name, most in (("free", 10_000), ("wait", 3600)):
            object.__setattr__(self, name, whole_number(name, getattr(self, name), 0, most))


def position(state: State[Any]) -> str:
    """Equal for positions that look the same, however they were reached, in a browser too."""
    return saves.checksum({key: value for key, value in state.view().items() if key != "played"})


def lesson_key(state: State[Any], lesson: Lesson) -> str:
    """What a lesson is paid for by.

    A deduction is true in every position, so it goes by its results. A mistake is one only where
    it stands, and a lesson in a game of moves is the position's hint.
    """
    if not grid_of(state):
        return position(state)
    words = [*lesson.moves, *lesson.removes]
    return ":".join([position(state), *words]) if lesson.technique == "mistake" else " ".join(words)


@define
class HintAccount:
    """The hints that one attempt has had, and what it has to pay with."""

    policy: HintPolicy
    positions: list[str] = Factory(list)
    """The key of each hint: a ``position`` or a ``lesson_key``."""
    rewards: int = 0
    waited: Stopwatch = Factory(Stopwatch)

    def paid(self, key: str) -> bool:
        """Whether a hint was paid for. What is left of a lesson that was partly followed is too."""
        words = set(key.split(" "))
        return any(words.issubset(paid.split(" ")) for paid in self.positions)

    def _left(self, key: str, now: int) -> int:
        """The milliseconds that are left to wait, if no reward is spent."""
        policy = self.policy
        asks = policy.gated and not policy.children and len(self.positions) >= policy.free
        if not asks or self.paid(key):
            return 0
        return max(0, 1000 * policy.wait - self.waited.read(now))

    def wait(self, key: str, now: int) -> float:
        """The seconds before this hint can be had."""
        return 0.0 if self.rewards else self._left(key, now) / 1000

    def admit(self, key: str, now: int) -> None:
        """Raises, and starts the wait, unless a hint can be had now."""
        if seconds := self.wait(key, now):
            self.waited.run(now, True)
            whole = math.ceil(seconds)
            cause = f"the next hint needs a reward, or a wait of {whole} second{'s' * (whole > 1)}"
            raise HintLocked(cause, seconds)

    def charge(self, key: str, now: int) -> None:
        """Records an admitted hint. A wait that is over is used before a reward."""
        if not self.paid(key):
            self.rewards -= self._left(key, now) > 0
            self.positions.append(key)
            self.waited = Stopwatch()
