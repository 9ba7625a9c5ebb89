"""Hitori's side of the shared interface."""

from collections.abc import Iterator
from typing import Any

from seedcore import Facts
from seedcore.grid import GridGame
from seedcore.reading import Line, Record
from seedcore.toolkit import Toolkit
from seedpuzzles.hitori import answers, formats
from seedpuzzles.hitori.puzzle import Puzzle, State


class Hitori(GridGame[Puzzle, State]):
    """The game. The package offers the methods of its one instance."""

    puzzle_type = Puzzle
    _example = "2 2 2 4\n1 4 2 3\n2 3 2 1\n3 4 1 2"
    _grid_key = "numbers"
    state_type = State
    facts = Facts.load("seedpuzzles.hitori")
    toolkit = Toolkit("seedpuzzles.hitori")

    def _from_data(self, grid: object) -> Puzzle:
        return self._from_board({"numbers": grid})

    def _scan_text(self, lines: Iterator[Line]) -> Iterator[Record]:
        return formats.Text().puzzles(lines, Puzzle)

    def _read_rows(self, puzzle: Puzzle, rows: list[Any]) -> bytes:
        return answers.read(rows, puzzle.shape, puzzle._numbers)

    def _read_cells(self, puzzle: Puzzle, text: str) -> bytes:
        return self._read_rows(puzzle, answers.rows_in(text, puzzle.shape))

    def _recount(self, puzzle: Puzzle, budget: int) -> tuple[int, Any]:
        from seedpuzzles.hitori import checker

        return checker.count(puzzle.numbers, 2, budget)
