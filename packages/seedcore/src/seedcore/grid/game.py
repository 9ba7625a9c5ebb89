"""The verbs of a grid game, over its engine."""

import re
from abc import abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from itertools import groupby
from operator import attrgetter
from typing import Any, TypeVar

from seedcore import batch
from seedcore.arguments import listed, whole_number
from seedcore.deadlines import time_limit
from seedcore.editions import Choice
from seedcore.engine_game import EngineGame
from seedcore.errors import (
    InvalidPuzzle,
    MultipleSolutions,
    NoSolution,
    PuzzleError,
    Unsupported,
    quoted,
)
from seedcore.grid import cells as grids
from seedcore.grid.cells import EMPTY
from seedcore.grid.effort import EffortModel
from seedcore.grid.engine import Block, RawGrade
from seedcore.grid.form import Form
from seedcore.grid.places import Written
from seedcore.grid.puzzle import GridPuzzle, GridSolution
from seedcore.grid.state import GridState
from seedcore.ids import PuzzleId
from seedcore.lessons import FRAME_WORDS, LESSON_WORDS, Frame, Lesson
from seedcore.phrases import RawStep
from seedcore.results import Check, Grade, Hint, LazySteps, Mark, Step

P = TypeVar("P", bound=GridPuzzle)
S = TypeVar("S", bound=GridState[Any])
T = TypeVar("T")

_HAS_MOVES = re.compile(r"r\d+c\d+", re.IGNORECASE)
_PACKED = attrgetter("_packed")


def _erased(mistake: Step) -> tuple[Mark, ...]:
    return tuple((row, col, EMPTY) for row, col, _ in mistake.removes)


class GridGame(EngineGame[P, S, GridSolution]):
    """A game whose engine was made by ``grid_bindings!``.

    A subclass adds its text formats (``_scan_text``) and its checker (``_recount``).
    """

    state_type: type[S]
    _effort_model = EffortModel()

    def __init__(self) -> None:
        self.name = self.puzzle_type.game
        self.phrases = self.puzzle_type._phrases
        self._engine = self.puzzle_type._engine
        super().__init__(self._engine.editions())

    @abstractmethod
    def _recount(self, puzzle: P, budget: int) -> tuple[int, Any]:
        """The independent checker's count up to 2, and its first solution as an array."""

    def _from_board(self, board: Mapping[str, Any]) -> P:
        return self.puzzle_type(Form.of(self._engine).pack(board))

    def _read_rows(self, puzzle: P, rows: list[Any]) -> bytes:
        """A grid in an answer that is a list."""
        return grids.from_rows(rows, *puzzle.shape, puzzle.values)

    def _read_cells(self, puzzle: P, text: str) -> bytes:
        """A grid in an answer: rows of characters, or all of them on one line."""
        rows = [row for line in text.splitlines() if (row := re.sub(r"[\s,;|]", "", line))]
        return grids.from_rows(
            list(rows[0]) if len(rows) == 1 else rows, *puzzle.shape, puzzle.values
        )

    def _is_comment(self, text: str) -> bool:
        # A row may start with a blocked cell.
        return super()._is_comment(text) and re.search(r"[^\W\d]{2}", text) is not None

    def _pack_array(self, array: Any) -> Block | None:
        """An array's puzzles as a block, in games whose packed form is a head and then the cells.

        What is no valid puzzle must come out as bytes that have no solution or that are refused.
        """
        return None

    def _variant(self, name: str) -> tuple[str, tuple[str, ...]]:
        levels = (level for number in self.editions for level in self._levels_in(number, name))
        found = tuple(dict.fromkeys(levels))
        return (name, found) if found else super()._variant(name)

    def _levels_in(self, edition: int, variant: str) -> tuple[str, ...]:
        return tuple(self._engine.offered(edition, variant)[0]) if variant.isascii() else ()

    def _teaches_in(self, edition: int, variant: str) -> Mapping[str, str]:
        return dict(self._engine.offered(edition, variant)[1])

    def _offer(self) -> str:
        sizes = self._engine.offered(self.editions[-1], "")[2]
        return f"{super()._offer()}, and {sizes}" if sizes else super()._offer()

    def _generate(self, spec: PuzzleId) -> P:
        return self._generate_chunk([spec])[0]

    def _generate_chunk(self, specs: list[PuzzleId]) -> Sequence[P]:
        ids, first = list(map(str, specs)), specs[0]
        boards = self._engine.generate(first.variant, first.level, first.edition, ids)
        pairs = zip(boards, ids, strict=True)
        return [self.puzzle_type(batch.value_of(packed), id=name) for packed, name in pairs]

    def _through_engine(
        self,
        items: list[Any],
        run: Callable[[list[bytes]], list[Any]],
        wrap: Callable[[P, Any], T] | None = None,
    ) -> list[T | PuzzleError]:
        """One engine call for all the items that are puzzles or can be read as such."""
        if set(map(type, items)) == {self.puzzle_type}:
            results = run(list(map(_PACKED, items)))
        else:
            items = [batch.attempt(self._puzzle, item) for item in items]
            found = iter(run([item._packed for item in items if isinstance(item, GridPuzzle)]))
            results = [next(found) if isinstance(item, GridPuzzle) else item for item in items]
        if wrap is None:
            return results
        pairs = zip(items, results, strict=True)
        return [raw if isinstance(raw, PuzzleError) else wrap(item, raw) for item, raw in pairs]

    def _count_chunk(
        self, items: list[Any], limit: int, budget: int
    ) -> Sequence[int | PuzzleError]:
        return self._through_engine(items, lambda packed: self._engine.count(packed, limit, budget))

    def _solve_chunk(self, items: list[Any], budget: int) -> Sequence[GridSolution | PuzzleError]:
        return self._through_engine(items, lambda p: self._engine.solve(p, budget), GridSolution)

    def _grade_chunk(
        self, items: list[Any], budget: int, edition: int | None
    ) -> Sequence[Grade | PuzzleError]:
        def edition_for(item: P | PuzzleError) -> int:
            return self._edition_for(batch.value_of(item), edition)

        grades: list[Grade | PuzzleError] = []
        puzzles = (batch.attempt(self._puzzle, item) for item in items)
        for number, run in groupby(puzzles, partial(batch.attempt, edition_for)):
            if isinstance(number, PuzzleError):
                grades += [number for _ in run]
            else:
                grades += self._grade_all(number, list(run), budget)
        return grades

    def _grade_all(
        self, edition: int, puzzles: list[Any], budget: int
    ) -> list[Grade | PuzzleError]:
        def run(packed: list[bytes]) -> list[RawGrade | PuzzleError]:
            return self._engine.grade(packed, edition, budget)

        return self._through_engine(puzzles, run, partial(self._to_grade, edition))

    def _to_grade(self, edition: int, puzzle: P, raw: RawGrade) -> Grade:
        level, tier, uses, score = raw
        techniques = dict(uses)
        steps = LazySteps(sum(techniques.values()), partial(puzzle._explain, edition))
        return Grade(level, tier, techniques, score, steps)

    def _count(self, puzzle: P, limit: int, budget: int) -> int:
        return batch.value_of(self._engine.count([puzzle._packed], limit, budget)[0])

    def _solve(self, puzzle: P, budget: int) -> GridSolution:
        return GridSolution(puzzle, batch.value_of(self._engine.solve([puzzle._packed], budget)[0]))

    def _grade_in(self, edition: int, puzzle: P, budget: int) -> Grade:
        raw = batch.value_of(self._engine.grade([puzzle._packed], edition, budget)[0])
        return self._to_grade(edition, puzzle, raw)

    def _effort(self, puzzle: P, budget: int) -> int:
        latest = self.editions[-1]
        return self._effort_model.effort(puzzle, latest, self.techniques_of(latest), budget)

    def _collect(
        self,
        verb: str,
        work: partial[Sequence[Any]],
        puzzles: Iterable[Any],
        seconds: float | None,
        workers: int,
        errors: batch.Errors,
    ) -> Any:
        array: Any = puzzles
        if not grids.is_array(array) or (array.ndim == 1 and array.dtype.kind in "OSU"):
            return super()._collect(verb, work, puzzles, seconds, workers, errors)
        if array.ndim < 2:
            raise InvalidPuzzle(f"{verb}_many takes a puzzle a row, not the shape {array.shape}")
        if verb == "grade":
            return super()._collect(verb, work, puzzles, seconds, workers, errors)
        from seedcore.grid import arrays

        return arrays.collect(
            self._engine, self._pack_array, verb, work, array, seconds, workers, errors
        )

    def _start(self, puzzle: P) -> S:
        return self.state_type(puzzle, (), puzzle._places.start)

    def _hint(self, state: S, budget: int) -> Hint:
        return self._hint_in(self._edition_for(state.puzzle), state, budget)

    def _hint_in(self, edition: int, state: S, budget: int) -> Hint:
        raw = self._engine.hint(state.puzzle._packed, state._entries, edition, budget)
        steps = [self.phrases.step(step) for step in raw]
        marks = steps[-1].places or _erased(steps[-1])
        return Hint.from_steps(steps, state.puzzle._places.moves(marks))

    def _coach_in(self, edition: int, state: S, removed: list[str], budget: int) -> Lesson:
        puzzle, phrases = state.puzzle, self.phrases.for_lessons
        marks = puzzle._places.marks(removed)
        raw, raw_frames = self._engine.coach(puzzle._packed, state._entries, marks, edition, budget)
        step = phrases.step(raw)
        frames = phrases.frames(raw_frames) or [Frame.of(phrases.brief(step, FRAME_WORDS))]
        moves, removes = step.places, step.removes
        if step.technique == "mistake":
            moves, removes = moves or _erased(step), ()
        step = phrases.brief(step, LESSON_WORDS)
        return Lesson(
            technique=step.technique,
            tier=step.tier,
            moves=tuple(puzzle._places.moves(moves)) if moves else (),
            cells=step.cells,
            text=step.text,
            steps=(step,),
            nudge=phrases._nudge(step.technique, step.cells, step),
            removes=tuple(puzzle._places.moves(removes)) if removes else (),
            frames=tuple(frames),
        )

    def deductions(
        self,
        state: S | P | str,
        technique: str,
        *,
        removed: Iterable[Mark] = (),
        budget: int | None = None,
        seconds: float | None = None,
        edition: Choice = None,
    ) -> list[Step]:
        """Every instance of one technique in a position, whether or not a simpler one applies.

        ``removed`` lists candidates that the player has already ruled out. ``edition`` is as in
        ``grade``, except that with none named, a technique that is newer is found all the same.
        """
        with time_limit(seconds):
            position, nodes = self._position(state), self._budget(budget)
            return self._deductions(position, technique, removed, nodes, edition)

    def _deductions(
        self, position: S, technique: str, removed: Iterable[Mark], budget: int, edition: Choice
    ) -> list[Step]:
        number = self._edition_for(position.puzzle, edition)
        if isinstance(technique, str) and self._named(edition) is None:
            tried = (number, *self.editions)
            number = next((n for n in tried if technique.lower() in self.techniques_of(n)), number)
        known = self.techniques_of(number)
        if not isinstance(technique, str) or technique.lower() not in known:
            ladder = self.name if len(self.editions) == 1 else f"edition {number} of {self.name}"
            cause = f"{ladder} has no technique {quoted(technique)}"
            raise Unsupported(f"{cause}; it has {listed(known)}")
        marks: list[Mark] = []
        for mark in removed:
            batch.checkpoint()
            if len(numbers := grids.as_list(mark, "a removed candidate")) != 3:
                raise InvalidPuzzle(f"a candidate is a row, column and value, not {quoted(mark)}")
            row, col, value = (whole_number("a candidate's part", n, 0, 255) for n in numbers)
            marks.append((row, col, value))
        packed = position.puzzle._packed
        raw = self._engine.survey(
            packed, position._entries, technique.lower(), marks, number, budget
        )
        # A subset or a chain can be reached from either of its houses or ends.
        steps = [self.phrases.step(step) for step in raw]
        unique = {(frozenset(s.pattern), s.places, frozenset(s.removes)): s for s in steps[::-1]}
        return list(unique.values())[::-1]

    def _split_moves(self, text: str) -> list[str]:
        return super()._split_moves("=".join(part.strip() for part in text.split("=")))

    def _written(self, puzzle: P, answer: object) -> tuple[list[Written], bool]:
        """What an answer writes, in order, and whether it is a grid rather than moves."""
        if isinstance(answer, GridPuzzle):
            answer = grids.to_rows(answer._cells, answer.shape[1])
        answer, places = self._unwrap(puzzle, answer), puzzle._places
        if isinstance(answer, str):
            if _HAS_MOVES.search(answer) or not answer.strip():
                return list(map(places.read_move, self._split_moves(answer))), False
            return list(places.read_grid(self._read_cells(puzzle, answer))), True
        items = grids.as_list(answer, "an answer")
        if not items or (isinstance(items[0], str) and _HAS_MOVES.search(items[0])):
            return list(map(places.read_move, items)), False
        return list(places.read_grid(self._read_rows(puzzle, items))), True

    def _moves(self, puzzle: P, answer: object) -> list[str]:
        (written, is_grid), places = self._written(puzzle, answer), puzzle._places
        if not is_grid:
            return [places.spell(places.place(spot), value) for spot, value in written]
        entries: dict[int, int] = {}
        for spot, value in written:
            if entries.setdefault(place := places.place(spot), value) != value:
                both = f"{places.name(places.spot(place))} and {places.name(spot)}"
                raise InvalidPuzzle(f"{both} are one edge, and hold different digits")
        return [places.spell(*entry) for entry in entries.items()]

    def _judge(self, puzzle: P, entries: bytes, grid: list[Written]) -> tuple[bool, list[RawStep]]:
        """Whether entries are complete, and their faults. ``grid`` is empty for moves."""
        return self._engine.check(puzzle._packed, entries)

    def check(self, puzzle: P | str, answer: object) -> Check:
        """What the rules say of an answer: a grid, text, moves, a state or a solution."""
        puzzle = self._puzzle(puzzle)
        (written, is_grid), places = self._written(puzzle, answer), puzzle._places
        entries = bytearray(places.start)
        changed: dict[int, RawStep] = {}
        for spot, value in written:
            if (given := places.start[place := places.place(spot)]) == EMPTY:
                entries[place] = value
            elif value != given:
                cells, args = places.about(spot)
                changed[spot] = ("given", 0, "changed given", cells, [], [], [], args, [])
        complete, faults = self._judge(puzzle, bytes(entries), written if is_grid else [])
        return Check(complete, tuple(map(self.phrases.fault, [*changed.values(), *faults])))

    def _verify(self, puzzle: P, budget: int) -> None:
        count, solution = self._recount(puzzle, budget)
        if count == 0:
            raise NoSolution("the checker finds no solution")
        if count > 1:
            raise MultipleSolutions("the checker finds several solutions")
        if not (self._solve(puzzle, budget).to_numpy() == solution).all():
            raise PuzzleError("the checker and the engine find different solutions")
