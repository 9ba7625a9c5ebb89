"""The verbs of a grid game, over its engine."""

import re
from abc import abstractmethod
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from operator import attrgetter
from types import MappingProxyType
from typing import Any, TypeVar

from seedcore import batch
from seedcore.arguments import listed, whole_number
from seedcore.errors import (
    InvalidPuzzle,
    MultipleSolutions,
    NoSolution,
    PuzzleError,
    Unsupported,
    quoted,
)
from seedcore.game import Game
from seedcore.grid import cells as grids
from seedcore.grid.cells import BLOCKED, EMPTY
from seedcore.grid.engine import Block, RawGrade
from seedcore.grid.puzzle import GridPuzzle, GridSolution
from seedcore.grid.state import GridState, read_move, spell_move
from seedcore.ids import PuzzleId
from seedcore.phrases import RawStep
from seedcore.results import Check, Grade, Hint, LazySteps, Mark, Step

P = TypeVar("P", bound=GridPuzzle)
S = TypeVar("S", bound=GridState[Any])
T = TypeVar("T")

_HAS_MOVES = re.compile(r"r\d+c\d+", re.IGNORECASE)
_PACKED = attrgetter("_packed")


class GridGame(Game[P, S, GridSolution]):
    """A game whose engine was made by ``grid_bindings!``.

    A subclass adds its formats (``_from_board``, ``_scan_text``) and its checker (``_recount``).
    """

    state_type: type[S]

    def __init__(self) -> None:
        self.name = self.puzzle_type.game
        self.phrases = self.puzzle_type._phrases
        self._engine = self.puzzle_type._engine
        variants = self._engine.variants()
        self.variants = MappingProxyType({name: tuple(levels) for name, levels in variants})
        self.techniques = MappingProxyType(dict(self._engine.techniques()))

    @abstractmethod
    def _recount(self, puzzle: P, budget: int) -> tuple[int, Any]:
        """The independent checker's count up to 2, and its first solution as an array."""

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

    def _grade_chunk(self, items: list[Any], budget: int) -> Sequence[Grade | PuzzleError]:
        return self._through_engine(items, lambda p: self._engine.grade(p, budget), self._to_grade)

    def _to_grade(self, puzzle: P, raw: RawGrade) -> Grade:
        level, tier, uses, score = raw
        techniques = dict(uses)
        steps = LazySteps(sum(techniques.values()), puzzle._explain)
        return Grade(level, tier, techniques, score, steps)

    def _count(self, puzzle: P, limit: int, budget: int) -> int:
        return batch.value_of(self._engine.count([puzzle._packed], limit, budget)[0])

    def _solve(self, puzzle: P, budget: int) -> GridSolution:
        return GridSolution(puzzle, batch.value_of(self._engine.solve([puzzle._packed], budget)[0]))

    def _grade(self, puzzle: P, budget: int) -> Grade:
        raw = batch.value_of(self._engine.grade([puzzle._packed], budget)[0])
        return self._to_grade(puzzle, raw)

    def _collect(
        self,
        verb: str,
        work: partial[Sequence[Any]],
        puzzles: Iterable[Any],
        workers: int,
        errors: batch.Errors,
    ) -> Any:
        array: Any = puzzles
        if not grids.is_array(array) or (array.ndim == 1 and array.dtype.kind in "OSU"):
            return super()._collect(verb, work, puzzles, workers, errors)
        if array.ndim < 2:
            raise InvalidPuzzle(f"{verb}_many takes a puzzle a row, not the shape {array.shape}")
        if verb == "grade":
            return super()._collect(verb, work, puzzles, workers, errors)
        from seedcore.grid import arrays

        return arrays.collect(self._engine, self._pack_array, verb, work, array, workers, errors)

    def _start(self, puzzle: P) -> S:
        return self.state_type(puzzle, (), puzzle._cells)

    def _hint(self, state: S, budget: int) -> Hint:
        raw = self._engine.hint(state.puzzle._packed, state._cells, budget)
        steps = [self.phrases.step(step) for step in raw]
        marks = steps[-1].places or [(row, col, EMPTY) for row, col, _ in steps[-1].removes]
        return Hint.from_steps(steps, [self._spell(state.puzzle, *mark) for mark in marks])

    def _spell(self, puzzle: P, row: int, col: int, value: int) -> str:
        """The move that writes a value into a cell of the engine's grid."""
        width = puzzle.shape[1]
        return spell_move(row * width + col, width, value)

    def deductions(
        self,
        state: S | P | str,
        technique: str,
        *,
        removed: Iterable[Mark] = (),
        budget: int | None = None,
    ) -> list[Step]:
        """Every instance of one technique in a position, whether or not a simpler one applies.

        ``removed`` lists candidates that the player has already ruled out.
        """
        position = self._position(state)
        if not isinstance(technique, str) or technique.lower() not in self.techniques:
            known = listed(self.techniques)
            raise Unsupported(f"{self.name} has no technique {quoted(technique)}; it has {known}")
        marks: list[Mark] = []
        for mark in removed:
            if len(numbers := grids.as_list(mark, "a removed candidate")) != 3:
                raise InvalidPuzzle(f"a candidate is a row, column and value, not {quoted(mark)}")
            row, col, value = (whole_number("a candidate's part", n, 0, 255) for n in numbers)
            marks.append((row, col, value))
        packed, nodes = position.puzzle._packed, self._budget(budget)
        raw = self._engine.survey(packed, position._cells, technique.lower(), marks, nodes)
        # A subset or a chain can be reached from either of its houses or ends.
        steps = [self.phrases.step(step) for step in raw]
        unique = {(frozenset(s.pattern), s.places, frozenset(s.removes)): s for s in steps[::-1]}
        return list(unique.values())[::-1]

    def _split_moves(self, text: str) -> list[str]:
        return super()._split_moves("=".join(part.strip() for part in text.split("=")))

    def _entries(self, puzzle: P, answer: object) -> list[tuple[int, int]]:
        """What an answer writes, in order, as cell indices and values."""
        if isinstance(answer, GridPuzzle):
            answer = grids.to_rows(answer._cells, answer.shape[1])
        answer = self._unwrap(puzzle, answer)
        if isinstance(answer, str):
            if _HAS_MOVES.search(answer) or not answer.strip():
                return [read_move(puzzle, move) for move in self._split_moves(answer)]
            cells = self._read_cells(puzzle, answer)
        else:
            items = grids.as_list(answer, "an answer")
            if not items or (isinstance(items[0], str) and _HAS_MOVES.search(items[0])):
                return [read_move(puzzle, move) for move in items]
            cells = grids.from_rows(items, *puzzle.shape, puzzle.values)
        entries = []
        for index, (given, value) in enumerate(zip(puzzle._cells, cells, strict=True)):
            if value == BLOCKED != given:
                raise InvalidPuzzle(f"{grids.name(index, puzzle.shape[1])} cannot be '#'")
            if value not in (EMPTY, given):
                entries.append((index, value))
        return entries

    def _moves(self, puzzle: P, answer: object) -> list[str]:
        width = puzzle.shape[1]
        return [spell_move(index, width, value) for index, value in self._entries(puzzle, answer)]

    def check(self, puzzle: P | str, answer: object) -> Check:
        """What the rules say of an answer: a grid, text, moves, a state or a solution."""
        puzzle = self._puzzle(puzzle)
        givens = puzzle._cells
        cells = bytearray(givens)
        changed: dict[int, RawStep] = {}
        for index, value in self._entries(puzzle, answer):
            if givens[index] == EMPTY:
                cells[index] = value
            elif value != givens[index]:
                cell = divmod(index, puzzle.shape[1])
                changed[index] = ("given", 0, "changed given", [cell], [], [], [], {}, [])
        complete, faults = self._engine.check(puzzle._packed, bytes(cells))
        return Check(complete, tuple(map(self.phrases.fault, [*changed.values(), *faults])))

    def _verify(self, puzzle: P, budget: int) -> None:
        count, solution = self._recount(puzzle, budget)
        if count == 0:
            raise NoSolution("the checker finds no solution")
        if count > 1:
            raise MultipleSolutions("the checker finds several solutions")
        if not (self._solve(puzzle, budget).to_numpy() == solution).all():
            raise PuzzleError("the checker and the engine find different solutions")
