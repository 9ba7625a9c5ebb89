"""What the verbs return."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, Self, TypeAlias, overload

from attrs import field, frozen

from seedcore.deadlines import time_limit
from seedcore.facts import Facts

__all__ = [
    "Arg",
    "Cell",
    "Check",
    "Facts",
    "Fault",
    "Grade",
    "Hint",
    "LazySteps",
    "Mark",
    "RawGrade",
    "Route",
    "Solution",
    "Step",
]

Cell: TypeAlias = tuple[int, int]
"""Row and column, from 0."""

Mark: TypeAlias = tuple[int, int, int]
"""Row, column and value."""

Arg: TypeAlias = tuple[str, Sequence[Any]]
"""A placeholder's kind (``numbers``, ``cells``, ``ranges``, ``terms``, ``text``) and items."""

RawGrade: TypeAlias = tuple[str, int, dict[str, int], int]
"""An engine's grade of a game of moves: level, tier, the uses of each technique, and score."""


def _lists(items: Sequence[Sequence[int]]) -> list[list[int]]:
    return [list(item) for item in items]


@frozen(kw_only=True)
class Step:
    """One deduction."""

    technique: str
    tier: int
    text: str
    cells: tuple[Cell, ...] = ()
    """The cells that are the reason."""
    places: tuple[Mark, ...] = ()
    removes: tuple[Mark, ...] = ()
    pattern: tuple[Mark, ...] = ()
    """The candidates that the reason is about."""
    reasons: tuple["Step", ...] = ()
    """The links of a chain, or the way to a dead end. They hold only under its assumption."""
    phrase: str = field(default="", repr=False)
    """The key in ``hints.json`` that gave ``text``."""
    args: Mapping[str, Arg] = field(factory=dict, eq=False, repr=False)

    def to_dict(self) -> dict[str, Any]:
        """The step as JSON data."""
        return {
            "technique": self.technique,
            "tier": self.tier,
            "text": self.text,
            "cells": _lists(self.cells),
            "places": _lists(self.places),
            "removes": _lists(self.removes),
            "pattern": _lists(self.pattern),
            "reasons": [reason.to_dict() for reason in self.reasons],
        }


class LazySteps(Sequence[Step]):
    """Steps that are put into words on first use, which costs far more than grading does."""

    __slots__ = ("_explain", "_length", "_steps", "seconds")

    def __init__(self, length: int, explain: Callable[[], tuple[Step, ...]]) -> None:
        self._length = length
        self._explain = explain
        self._steps: tuple[Step, ...] | None = None
        self.seconds: float | None = None
        """The time that it may take."""

    def _all(self) -> tuple[Step, ...]:
        if self._steps is None:
            with time_limit(self.seconds):
                steps = self._explain()
            self._steps = steps
        return self._steps

    @overload
    def __getitem__(self, index: int) -> Step: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[Step]: ...
    def __getitem__(self, index: int | slice) -> Step | Sequence[Step]:
        return self._all()[index]

    def __len__(self) -> int:
        return self._length

    def __iter__(self) -> Iterator[Step]:
        return iter(self._all())

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Sequence) and self._all() == tuple(other)

    def __hash__(self) -> int:
        return hash(self._all())

    def __reduce__(self) -> tuple[Any, ...]:
        return tuple, (self._all(),)

    def __repr__(self) -> str:
        return f"<{self._length} steps>"


@frozen
class Grade:
    """How hard a puzzle is."""

    level: str
    tier: int
    """The highest tier needed."""
    techniques: Mapping[str, int] = field(hash=False)
    """How often each technique was used, simplest first."""
    score: int
    """Orders the puzzles of one level: higher is harder."""
    steps: Sequence[Step] = field(default=(), eq=False, repr=False)

    @property
    def guesses(self) -> int:
        """How often the techniques ran out. Above 0, the puzzle is beyond the ladder."""
        return self.techniques.get("guess", 0)

    def to_dict(self, *, steps: bool = True) -> dict[str, Any]:
        """The grade as JSON data. Leaving out the steps is much faster."""
        data: dict[str, Any] = {
            "level": self.level,
            "tier": self.tier,
            "score": self.score,
            "techniques": dict(self.techniques),
        }
        if steps:
            data["steps"] = [step.to_dict() for step in self.steps]
        return data

    def __str__(self) -> str:
        used = ", ".join(f"{name} x{uses}" for name, uses in self.techniques.items())
        return f"{self.level} (tier {self.tier}, score {self.score})" + (used and f": {used}")


@frozen(kw_only=True)
class Hint:
    """A next move and why."""

    technique: str
    """The hardest technique of the steps; ``mistake`` for a wrong entry."""
    tier: int
    moves: tuple[str, ...]
    cells: tuple[Cell, ...]
    """The cells to highlight."""
    text: str
    steps: tuple[Step, ...] = field(default=(), repr=False)
    """The eliminations that the move rests on, then the step that makes it."""

    @classmethod
    def from_steps(cls, steps: Sequence[Step], moves: Sequence[str]) -> Self:
        """The hint that one or more steps add up to."""
        hardest = max(steps, key=lambda step: (step.technique == "guess", step.tier))
        return cls(
            technique=hardest.technique,
            tier=hardest.tier,
            moves=tuple(moves),
            cells=tuple(dict.fromkeys(cell for step in steps for cell in step.cells)),
            text=" ".join(step.text for step in steps),
            steps=tuple(steps),
        )

    def to_dict(self) -> dict[str, Any]:
        """The hint as JSON data."""
        return {
            "technique": self.technique,
            "tier": self.tier,
            "moves": list(self.moves),
            "cells": _lists(self.cells),
            "text": self.text,
            "steps": [step.to_dict() for step in self.steps],
        }

    def __str__(self) -> str:
        return self.text


class Solution(ABC):
    """A way through a puzzle."""

    __slots__ = ()

    @property
    @abstractmethod
    def moves(self) -> tuple[str, ...]:
        """The moves, from the start."""

    def to_dict(self) -> dict[str, Any]:
        """The solution as JSON data."""
        return {"moves": list(self.moves)}

    def to_line(self) -> str:
        """One line that ``check`` reads."""
        return ", ".join(self.moves)

    def to_text(self) -> str:
        """Text for people, which ``check`` reads too."""
        return self.to_line()

    def __str__(self) -> str:
        return self.to_text()


@frozen
class Route(Solution):
    """The solution of a game of moves."""

    _moves: tuple[str, ...]
    optimal: bool = False
    """Whether no shorter one exists, by proof."""

    @property
    def moves(self) -> tuple[str, ...]:
        """The moves, from the start."""
        return self._moves

    def to_dict(self) -> dict[str, Any]:
        """The route as JSON data."""
        return {"moves": list(self.moves), "optimal": self.optimal}


@frozen
class Fault:
    """A broken rule."""

    rule: str
    cells: tuple[Cell, ...]
    text: str

    def to_dict(self) -> dict[str, Any]:
        """The fault as JSON data."""
        return {"rule": self.rule, "cells": _lists(self.cells), "text": self.text}


@frozen
class Check:
    """What the rules say of an answer. It is true if the answer solves the puzzle."""

    complete: bool
    """Whether nothing is left to do, rightly or wrongly."""
    faults: tuple[Fault, ...] = ()

    @property
    def solved(self) -> bool:
        """Whether the answer is complete and breaks no rule."""
        return self.complete and not self.faults

    def to_dict(self) -> dict[str, Any]:
        """The verdict as JSON data."""
        faults = [fault.to_dict() for fault in self.faults]
        return {"solved": self.solved, "complete": self.complete, "faults": faults}

    def __bool__(self) -> bool:
        return self.solved

    def __str__(self) -> str:
        if self.faults:
            return "wrong: " + " ".join(fault.text for fault in self.faults)
        return "solved" if self.complete else "unfinished, and no rule is broken"
