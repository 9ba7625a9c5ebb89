"""Sudoku's side of the shared interface."""

from collections.abc import Iterable, Iterator
from typing import Any

from seedcore import Facts, InvalidPuzzle, reading
from seedcore.deadlines import time_limit
from seedcore.editions import Choice
from seedcore.grid import GridGame
from seedcore.grid.cells import as_list
from seedcore.grid.effort import EffortModel
from seedcore.grid.engine import Block
from seedcore.reading import Line, Record
from seedcore.results import Mark, Step
from seedcore.toolkit import Toolkit
from seedpuzzles.sudoku import _engine, formats
from seedpuzzles.sudoku.formats import codes, data, hexadecimal
from seedpuzzles.sudoku.puzzle import Puzzle, State

_UNIQUENESS = ("unique rectangle", "bug+1")
_RATES = {
    # Without notes, a naked single is found only by trying every digit against three houses.
    "naked single": 12,
    # The model sees every instance of these at once, and a person has to search for one.
    "almost locked sets": 4,
    "forcing chain": 4,
    "nested contradiction": 1,
}


class Sudoku(GridGame[Puzzle, State]):
    """The game. The package offers the methods of its one instance."""

    puzzle_type = Puzzle
    _example = "1...\n2..3\n.4..\n...2"
    _grid_key = "givens"
    _longest_line = 100_000
    _reads_xml = True
    state_type = State
    facts = Facts.load("seedpuzzles.sudoku")
    toolkit = Toolkit("seedpuzzles.sudoku")
    _effort_model = EffortModel(by_technique=_RATES)

    def rating(
        self, puzzle: Puzzle | str, *, budget: int | None = None, seconds: float | None = None
    ) -> float:
        """A 9x9 puzzle's hardest step on Sudoku Explainer's scale, from 1.0 to about 12.

        It is the same for rotations and reflections. Unlike a score, it may change in a later
        release.
        """
        with time_limit(seconds):
            return _engine.rating(self._puzzle(puzzle)._upright(), self._budget(budget)) / 10

    def deductions(
        self,
        state: State | Puzzle | str,
        technique: str,
        *,
        removed: Iterable[Mark] = (),
        budget: int | None = None,
        seconds: float | None = None,
        edition: Choice = None,
    ) -> list[Step]:
        """Every instance of one technique in a position, whether or not a simpler one applies.

        ``removed`` lists candidates that the player has already ruled out. ``edition`` is as in
        ``grade``. The techniques that rest on uniqueness need a puzzle with one solution.
        """
        with time_limit(seconds):
            position = self._position(state)
            steps = super().deductions(
                position, technique, removed=removed, budget=budget, edition=edition
            )
            if technique.lower() in _UNIQUENESS:
                self._solve(position.puzzle, self._budget(budget))
            return steps

    def _from_data(self, grid: object) -> Puzzle:
        return Puzzle(data.pack(None, as_list(grid, "a Sudoku")))

    def _plain_grid(self, grid: object) -> object:
        return hexadecimal.rows_from_one(grid)

    def _from_usual_line(self, text: str) -> Puzzle | None:
        packed = codes.read_usual_line(text)
        try:
            return Puzzle(packed) if packed else None
        except InvalidPuzzle:  # The readers report it, with its line.
            return None

    def _pack_array(self, array: Any) -> Block | None:
        return data.pack_array(array)

    def _scan_text(self, lines: Iterator[Line]) -> Iterator[Record]:
        return Puzzle._of_records(formats.scan(lines))

    def _read_cells(self, puzzle: Puzzle, text: str) -> bytes:
        packed: bytes = reading.only_value(formats.scan(reading.lines_of(text)))
        if (size := packed[0] * packed[1]) != puzzle.size:
            raise InvalidPuzzle(f"the answer has {size} rows, and the puzzle has {puzzle.size}")
        return hexadecimal.answer_from_one(packed[2:], puzzle._cells)

    def _is_comment(self, text: str) -> bool:
        return reading.is_comment(text)

    def _recount(self, puzzle: Puzzle, budget: int) -> tuple[int, Any]:
        from seedpuzzles.sudoku import checker

        return checker.count(puzzle.to_numpy(), puzzle.box, 2, budget)
