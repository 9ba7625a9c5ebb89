"""Sudoku's side of the shared interface."""

from collections.abc import Iterator
from typing import Any

from seedcore import Facts, InvalidPuzzle, reading
from seedcore.grid import GridGame
from seedcore.grid.cells import as_list
from seedcore.grid.effort import EffortModel
from seedcore.grid.engine import Block
from seedcore.reading import Line, Record
from seedcore.toolkit import Toolkit
from seedpuzzles.sudoku import formats
from seedpuzzles.sudoku.formats import codes, data
from seedpuzzles.sudoku.puzzle import Puzzle, State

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
    _longest_line = 100_000
    _reads_xml = True
    state_type = State
    facts = Facts.load("seedpuzzles.sudoku")
    toolkit = Toolkit("seedpuzzles.sudoku")
    _effort_model = EffortModel(by_technique=_RATES)

    def _from_data(self, grid: object) -> Puzzle:
        return Puzzle(data.pack(None, as_list(grid, "a Sudoku")))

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
        # The length of a line does not tell these sizes' boxes, but the puzzle does.
        if puzzle.size in (8, 12) and len(text.strip()) == puzzle.size**2:
            return super()._read_cells(puzzle, text)
        packed: bytes = reading.only_value(formats.scan(reading.lines_of(text)))
        if (size := packed[0] * packed[1]) != puzzle.size:
            raise InvalidPuzzle(f"the answer has {size} rows, and the puzzle has {puzzle.size}")
        return packed[2:]

    def _is_comment(self, text: str) -> bool:
        return reading.is_comment(text)

    def _recount(self, puzzle: Puzzle, budget: int) -> tuple[int, Any]:
        from seedpuzzles.sudoku import checker

        return checker.count(puzzle.to_numpy(), puzzle.box, 2, budget)
