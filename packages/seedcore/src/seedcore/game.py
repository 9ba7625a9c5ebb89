"""The interface that every game offers."""

import re
from abc import abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import Any, Generic, Literal, TypeAlias, TypeVar, overload

from seedcore import batch, documents, reading
from seedcore.arguments import LARGEST, whole_number
from seedcore.deadlines import time_limit
from seedcore.editions import Choice
from seedcore.errors import (
    IllegalMove,
    InvalidPuzzle,
    PuzzleError,
    UnreadableMove,
    Unsupported,
    quoted,
)
from seedcore.lessons import Lesson
from seedcore.making import Making
from seedcore.phrases import Phrasebook
from seedcore.puzzle import Puzzle, State
from seedcore.reading.verbs import Parsing
from seedcore.results import Check, Fault, Grade, Hint, LazySteps, Solution

__all__ = ["AnyGame", "Game"]

P = TypeVar("P", bound=Puzzle)
S = TypeVar("S", bound=State[Any])
R = TypeVar("R", bound=Solution)
T = TypeVar("T")


def _limit_steps(grade: Grade | PuzzleError, seconds: float | None) -> None:
    if seconds is not None and isinstance(grade, Grade) and isinstance(grade.steps, LazySteps):
        grade.steps.seconds = seconds


class Game(Making[P], Parsing[P], Generic[P, S, R]):
    """A game, by its types of puzzle, state and solution.

    A game fills in the methods that start with an underscore. Its module offers the public ones
    of a single instance, so that ``sudoku.generate`` is a typed function.

    Every verb takes a puzzle or anything that ``parse`` reads. A ``budget`` is the most nodes that
    a search may visit before it raises ``BudgetExceeded``, and ``seconds`` is the longest that the
    call may take before it does. A search that is written in Python must call ``batch.checkpoint``.
    """

    default_budget: int = 10_000_000
    techniques: Mapping[str, int]
    """The tier of each technique of any edition, simplest first."""
    phrases: Phrasebook
    """The templates of the hints. ``phrases.translate(hint, templates)`` rewords one."""
    _checker_has_run = False

    @abstractmethod
    def _start(self, puzzle: P) -> S:
        """The position before the first move."""

    @abstractmethod
    def _solve(self, puzzle: P, budget: int) -> R: ...

    @abstractmethod
    def _grade(self, puzzle: P, budget: int) -> Grade: ...

    @abstractmethod
    def _hint(self, state: S, budget: int) -> Hint:
        """A hint for a position that is neither won nor lost."""

    @abstractmethod
    def _verify(self, puzzle: P, budget: int) -> None:
        """Raises unless the independent checker, imported only here, accepts the puzzle."""

    def _grade_in(self, edition: int, puzzle: P, budget: int) -> Grade:
        """Games whose editions grade differently override this."""
        return self._grade(puzzle, budget)

    def _hint_in(self, edition: int, state: S, budget: int) -> Hint:
        """Games whose editions hint differently override this."""
        return self._hint(state, budget)

    def _coach_in(self, edition: int, state: S, removed: list[str], budget: int) -> Lesson:
        """Games that deduce from candidates override this. Otherwise a lesson is the hint."""
        hint = self._hint_in(edition, state, budget)
        return Lesson.of(hint, self.phrases.nudge(hint))

    def _edition_for(self, puzzle: Puzzle, edition: Choice = None) -> int:
        """The edition that is named, or else that of the id, or else the first."""
        if edition is None and (puzzle.id is None or puzzle.edition == self.editions[0]):
            return self.editions[0]
        return self._named(edition) or self._named(puzzle.edition) or self.editions[0]

    def techniques_of(self, edition: Choice) -> Mapping[str, int]:
        """The tier of each technique on one edition's ladder, simplest first."""
        self._named(edition)
        return self.techniques

    def _count(self, puzzle: P, limit: int, budget: int) -> int:
        raise Unsupported(f"{self.name} is a game of moves, and has no count of solutions")

    def _effort(self, puzzle: P, budget: int) -> int:
        raise Unsupported(f"{self.name} has no model of effort; its grade has a score")

    def _solve_chunk(self, items: list[Any], budget: int) -> Sequence[R | PuzzleError]:
        return self._each(partial(self._solve, budget=budget), items)

    def _grade_chunk(
        self, items: list[Any], budget: int, edition: int | None
    ) -> Sequence[Grade | PuzzleError]:
        def grade(puzzle: P) -> Grade:
            return self._grade_in(self._edition_for(puzzle, edition), puzzle, budget)

        return self._each(grade, items)

    def _count_chunk(
        self, items: list[Any], limit: int, budget: int
    ) -> Sequence[int | PuzzleError]:
        return self._each(partial(self._count, limit=limit, budget=budget), items)

    def _each(self, work: Callable[[P], T], items: list[Any]) -> list[T | PuzzleError]:
        def run(item: object) -> T:
            batch.checkpoint()
            return work(self._puzzle(item))

        return [batch.attempt(run, item) for item in items]

    def _puzzle(self, item: object) -> P:
        """An item as a puzzle. An error, as ``read`` can yield one, is passed along."""
        return self.parse(batch.value_of(item))

    def _budget(self, budget: int | None) -> int:
        return self.default_budget if budget is None else whole_number("budget", budget)

    def _limit(self, limit: int | None) -> int:
        return LARGEST if limit is None else whole_number("limit", limit, 1)

    def _split_moves(self, text: str) -> list[str]:
        """The moves in a text. Games whose moves hold spaces override this."""
        return re.findall(r"[^\s,;]+", text)

    def _unwrap(self, puzzle: P, answer: object) -> object:
        """An answer as text, a list or an array, out of whatever it came in."""
        if isinstance(answer, State):
            if answer.puzzle != puzzle:
                raise InvalidPuzzle("the state belongs to another puzzle")
            return answer.history
        if isinstance(answer, Solution):
            answer = answer.to_dict()
        if isinstance(answer, str | bytes):
            lines = reading.whole(answer, "the answer")
            lines = [line for line in lines if not self._is_comment(line[1])]
            answer = "\n".join(text for _, text in lines)
            if reading.starts_json(answer):
                answer, *others = (batch.value_of(r.value) for r in reading.json_values(lines))
                if others:
                    raise InvalidPuzzle("the text holds more than one answer")
        if isinstance(answer, Mapping):
            data = documents.fields(answer, "an answer")
            for key in ("rows", "entries", "moves", "history"):
                if key in data:
                    return data[key]
            raise InvalidPuzzle("an answer in JSON has 'rows', 'entries', 'moves' or 'history'")
        return answer

    def _is_comment(self, text: str) -> bool:
        """Whether a line of an answer is a comment."""
        return reading.is_comment(text)

    def _moves(self, puzzle: P, answer: object) -> list[str]:
        answer = self._unwrap(puzzle, answer)
        if isinstance(answer, str):
            return self._split_moves(answer)
        if not isinstance(answer, Iterable):
            raise InvalidPuzzle(f"{quoted(answer)} is not a list of moves")
        return list(answer)

    def start(self, puzzle: P | str, entries: object = None) -> S:
        """The position before the first move, or after ``entries``: any answer of ``check``."""
        puzzle = self._puzzle(puzzle)
        state = self._start(puzzle)
        return state if entries is None else state.play_all(self._moves(puzzle, entries))

    def restore(self, data: Mapping[str, Any]) -> S:
        """The inverse of ``state.to_dict()``."""
        history = documents.fields(data, "a state", "history")["history"]
        if not isinstance(history, list | tuple):
            raise InvalidPuzzle(f"a history is a list of moves, not {quoted(history)}")
        return self._start(self.from_dict(data)).play_all(history)

    def solve(
        self, puzzle: P | str, *, budget: int | None = None, seconds: float | None = None
    ) -> R:
        """The solution. Raises ``NoSolution``, or in a deduction game ``MultipleSolutions``."""
        if seconds is None:  # Even an idle ``with`` would show, in a call of a microsecond.
            return self._solve(self._puzzle(puzzle), self._budget(budget))
        with time_limit(seconds):
            return self._solve(self._puzzle(puzzle), self._budget(budget))

    def count(
        self,
        puzzle: P | str,
        limit: int | None = 2,
        *,
        budget: int | None = None,
        seconds: float | None = None,
    ) -> int:
        """How many solutions a deduction puzzle has, up to ``limit``. None counts them all."""
        if seconds is None:
            return self._count(self._puzzle(puzzle), self._limit(limit), self._budget(budget))
        with time_limit(seconds):
            return self._count(self._puzzle(puzzle), self._limit(limit), self._budget(budget))

    def grade(
        self,
        puzzle: P | str,
        *,
        budget: int | None = None,
        seconds: float | None = None,
        edition: Choice = None,
    ) -> Grade:
        """How hard the puzzle is, and the steps that show it.

        Unless an ``edition`` is named, the ladder is that of the puzzle's id; with no id, it is
        that of edition 1. The steps are found on first use, which has ``seconds`` of its own.
        """
        with time_limit(seconds):
            puzzle = self._puzzle(puzzle)
            grade = self._grade_in(self._edition_for(puzzle, edition), puzzle, self._budget(budget))
        _limit_steps(grade, seconds)
        return grade

    def effort(
        self, puzzle: P | str, *, budget: int | None = None, seconds: float | None = None
    ) -> int:
        """How long a person takes over a deduction puzzle: in 9x9 Sudoku, in seconds.

        It is the same for rotations and reflections. Unlike a score, it may be refitted in a later
        release.
        """
        with time_limit(seconds):
            return self._effort(self._puzzle(puzzle), self._budget(budget))

    def _position(self, state: object) -> S:
        """A position in which there is something to hint at."""
        if not isinstance(state, State):
            state = self._start(self._puzzle(state))
        position: Any = state
        self._puzzle(position.puzzle)
        if position.solved or position.lost:
            raise IllegalMove(f"the puzzle is already {'solved' if position.solved else 'lost'}")
        return position  # type: ignore[no-any-return]

    def hint(
        self,
        state: S | P | str,
        *,
        budget: int | None = None,
        seconds: float | None = None,
        edition: Choice = None,
    ) -> Hint:
        """A next move and its reason, from any position. A wrong entry is pointed out first.

        A finished game has no next move, which is ``IllegalMove``. ``edition`` is as in ``grade``.
        """
        with time_limit(seconds):
            state = self._position(state)
            number = self._edition_for(state.puzzle, edition)
            return self._hint_in(number, state, self._budget(budget))

    def coach(
        self,
        state: S | P | str,
        removed: Iterable[str] | str = (),
        *,
        budget: int | None = None,
        seconds: float | None = None,
        edition: Choice = None,
    ) -> Lesson:
        """One deduction towards the next entry, which a player can follow and check.

        ``removed`` lists the moves that the player has ruled out, such as ``r3c5=7``. A wrong
        entry, or a right move among those, comes first as ``mistake``. In a game of moves the
        lesson is the hint, with a nudge.
        """
        with time_limit(seconds):
            state = self._position(state)
            if not isinstance(removed, Iterable):
                raise UnreadableMove(f"removed is a list of moves, not {quoted(removed)}")
            moves = self._split_moves(removed) if isinstance(removed, str) else list(removed)
            number = self._edition_for(state.puzzle, edition)
            return self._coach_in(number, state, moves, self._budget(budget))

    def check(self, puzzle: P | str, answer: object) -> Check:
        """What the rules say of an answer: moves, a state, a solution, or a grid in grid games."""
        puzzle = self._puzzle(puzzle)
        state = self._start(puzzle)
        moves, played = self._moves(puzzle, answer), 0
        # Each new state copies the history, so moves are played in runs, halved at a bad one.
        run = len(moves)
        while played < len(moves):
            try:
                state = state.play_all(moves[played : played + run])
                played += run
            except IllegalMove as error:
                if run > 1:
                    run = (run + 1) // 2
                elif isinstance(error, UnreadableMove):
                    raise error.at(f"move {played + 1}") from None
                else:
                    fault = Fault("illegal move", (), f"Move {played + 1}: {error}.")
                    return Check(False, (fault,))
        if state.lost:
            return Check(True, (Fault("lost", (), "The moves lose the game."),))
        return Check(state.solved)

    def verify(
        self, puzzle: P | str, *, budget: int | None = None, seconds: float | None = None
    ) -> Literal[True]:
        """True if the independent checker accepts the puzzle, else an error that says what failed.

        A puzzle with an id must also grade as the id says. Needs the ``check`` extra.
        """
        with time_limit(seconds):
            puzzle, budget = self._puzzle(puzzle), self._budget(budget)
            self._run_checker(puzzle, budget)
            # A level that promises nothing, such as a plain shuffle, has no grade of its own.
            if puzzle.id is not None and puzzle.level not in self.facts.luck:
                level = self._grade_in(self._edition_for(puzzle), puzzle, budget).level
                if level != puzzle.level:
                    raise InvalidPuzzle(f"the puzzle is {level}, but the id says {puzzle.level}")
        return True

    def _run_checker(self, puzzle: P, budget: int) -> None:
        try:
            if self._checker_has_run:
                self._verify(puzzle, budget)
            else:  # It may have to import numba and be compiled, which takes seconds.
                batch.aside(partial(self._verify, puzzle, budget))
        except ModuleNotFoundError as error:
            extra = ": install the 'check' extra of seedcore" * (error.name == "numba")
            raise Unsupported(f"verify needs {error.name}{extra}") from error
        self._checker_has_run = True

    @overload
    def solve_many(
        self,
        puzzles: Iterable[P | str],
        *,
        budget: int | None = None,
        seconds: float | None = None,
        workers: int = 1,
        errors: Literal["raise"] = "raise",
    ) -> list[R]: ...
    @overload
    def solve_many(
        self,
        puzzles: Iterable[P | str | PuzzleError],
        *,
        budget: int | None = None,
        seconds: float | None = None,
        workers: int = 1,
        errors: Literal["return"],
    ) -> list[R | PuzzleError]: ...
    def solve_many(
        self,
        puzzles: Iterable[Any],
        *,
        budget: int | None = None,
        seconds: float | None = None,
        workers: int = 1,
        errors: batch.Errors = "raise",
    ) -> Any:
        """``solve`` for each puzzle, in order, on ``workers`` threads.

        ``budget`` and ``seconds`` are for each item. With ``errors="return"``, a bad item's error
        stands in its place. In grid games, a numpy array of puzzles gives an array of solutions,
        unless errors are returned.
        """
        work = partial(self._solve_chunk, budget=self._budget(budget))
        return self._collect("solve", work, puzzles, seconds, workers, errors)

    @overload
    def count_many(
        self,
        puzzles: Iterable[P | str],
        limit: int | None = 2,
        *,
        budget: int | None = None,
        seconds: float | None = None,
        workers: int = 1,
        errors: Literal["raise"] = "raise",
    ) -> list[int]: ...
    @overload
    def count_many(
        self,
        puzzles: Iterable[P | str | PuzzleError],
        limit: int | None = 2,
        *,
        budget: int | None = None,
        seconds: float | None = None,
        workers: int = 1,
        errors: Literal["return"],
    ) -> list[int | PuzzleError]: ...
    def count_many(
        self,
        puzzles: Iterable[Any],
        limit: int | None = 2,
        *,
        budget: int | None = None,
        seconds: float | None = None,
        workers: int = 1,
        errors: batch.Errors = "raise",
    ) -> Any:
        """``count`` for each puzzle, as ``solve_many`` does it."""
        work = partial(self._count_chunk, limit=self._limit(limit), budget=self._budget(budget))
        return self._collect("count", work, puzzles, seconds, workers, errors)

    @overload
    def grade_many(
        self,
        puzzles: Iterable[P | str],
        *,
        budget: int | None = None,
        seconds: float | None = None,
        edition: Choice = None,
        workers: int = 1,
        errors: Literal["raise"] = "raise",
    ) -> list[Grade]: ...
    @overload
    def grade_many(
        self,
        puzzles: Iterable[P | str | PuzzleError],
        *,
        budget: int | None = None,
        seconds: float | None = None,
        edition: Choice = None,
        workers: int = 1,
        errors: Literal["return"],
    ) -> list[Grade | PuzzleError]: ...
    def grade_many(
        self,
        puzzles: Iterable[Any],
        *,
        budget: int | None = None,
        seconds: float | None = None,
        edition: Choice = None,
        workers: int = 1,
        errors: batch.Errors = "raise",
    ) -> Any:
        """``grade`` for each puzzle, as ``solve_many`` does it. The result is always a list."""
        work = partial(self._grade_chunk, budget=self._budget(budget), edition=self._named(edition))
        grades = self._collect("grade", work, puzzles, seconds, workers, errors)
        if seconds is not None:
            for grade in grades:
                _limit_steps(grade, seconds)
        return grades

    def _collect(
        self,
        verb: str,
        work: partial[Sequence[Any]],
        puzzles: Iterable[Any],
        seconds: float | None,
        workers: int,
        errors: batch.Errors,
    ) -> Any:
        if isinstance(puzzles, str | bytes | Mapping) or not isinstance(puzzles, Iterable):
            raise InvalidPuzzle(f"{verb}_many takes a list of puzzles, not {quoted(puzzles)}")
        return batch.collect(batch.each_within(seconds, work), puzzles, workers, errors)


AnyGame: TypeAlias = Game[Any, Any, Any]
"""A game that is known only at run time."""
