"""Takuzu's side of the shared interface."""

from collections.abc import Iterator
from typing import Any

from seedcore import Facts, reading
from seedcore.grid import GridGame, from_rows
from seedcore.grid.cells import as_list
from seedcore.reading import Line, Record
from seedcore.toolkit import Toolkit
from seedpuzzles.takuzu import formats
from seedpuzzles.takuzu.puzzle import Puzzle, State


class Takuzu(GridGame[Puzzle, State]):
    """The game. The package offers the methods of its one instance."""

    puzzle_type = Puzzle
    state_type = State
    facts = Facts.load("seedpuzzles.takuzu")
    toolkit = Toolkit("seedpuzzles.takuzu")

    def _from_data(self, grid: object) -> Puzzle:
        return self._from_board({"givens": as_list(grid, "a Takuzu")})

    def _scan_text(self, lines: Iterator[Line]) -> Iterator[Record]:
        return formats.Text().puzzles(lines, Puzzle)

    def _read_cells(self, puzzle: Puzzle, text: str) -> bytes:
        rows = reading.only_grid(text)
        return from_rows(rows[0] if len(rows) == 1 else rows, *puzzle.shape, puzzle.values)

    def _is_comment(self, text: str) -> bool:
        return reading.is_comment(text)

    def _recount(self, puzzle: Puzzle, budget: int) -> tuple[int, Any]:
        from seedpuzzles.takuzu import checker

        return checker.count(puzzle.to_numpy(), puzzle.distinct_lines, 2, budget)
