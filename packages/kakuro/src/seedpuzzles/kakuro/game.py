"""Kakuro's side of the shared interface."""

from collections.abc import Iterator
from typing import Any

from seedcore import Facts, batch
from seedcore.grid import GridGame, from_rows
from seedcore.grid.cells import as_list
from seedcore.reading import Line, Record
from seedcore.toolkit import Toolkit
from seedpuzzles.kakuro.formats import data, text
from seedpuzzles.kakuro.puzzle import Puzzle, State


class Kakuro(GridGame[Puzzle, State]):
    """The game. The package offers the methods of its one instance."""

    puzzle_type = Puzzle
    _example = "# 4\\ 3\\\n\\3 . .\n\\4 . ."
    _grid_key = "grid"
    _longest_line = 100_000
    state_type = State
    facts = Facts.load("seedpuzzles.kakuro")
    toolkit = Toolkit("seedpuzzles.kakuro")

    def _from_data(self, grid: object) -> Puzzle:
        rows = [as_list(row, "a row") for row in as_list(grid, "a Kakuro grid")]
        data.check_shape(rows)
        return self._from_board({"grid": rows})

    def _plain_grid(self, grid: object) -> object:
        return text.plain_grid(grid)

    def _scan_json(self, record: Record) -> Iterator[Record]:
        # A grid with a fault would otherwise be taken for a list of puzzles.
        if data.is_grid(record.value):
            return iter([Record(record.line, batch.attempt(self._from_data, record.value))])
        return super()._scan_json(record)

    def _scan_text(self, lines: Iterator[Line]) -> Iterator[Record]:
        return Puzzle._of_records(text.Text().scan(lines))

    def _read_cells(self, puzzle: Puzzle, answer: str) -> bytes:
        if "\\" not in answer:
            return super()._read_cells(puzzle, answer)
        return from_rows(text.answer_rows(answer), *puzzle.shape, puzzle.values)

    def _recount(self, puzzle: Puzzle, budget: int) -> tuple[int, Any]:
        from seedpuzzles.kakuro import checker

        return checker.count(puzzle.grid, 2, budget)
