"""Akari's side of the shared interface."""

from collections.abc import Iterator
from typing import Any

from seedcore import Facts
from seedcore.grid import GridGame
from seedcore.reading import Line, Record
from seedcore.toolkit import Toolkit
from seedpuzzles.akari import formats
from seedpuzzles.akari.puzzle import Puzzle, State


class Akari(GridGame[Puzzle, State]):
    """The game. The package offers the methods of its one instance."""

    puzzle_type = Puzzle
    _example = ". . . .\n. 4 . .\n. . # .\n. . . 2"
    _grid_key = "walls"
    state_type = State
    facts = Facts.load("seedpuzzles.akari")
    toolkit = Toolkit("seedpuzzles.akari")

    def _from_data(self, grid: object) -> Puzzle:
        return self._from_board({"walls": grid})

    def _plain_grid(self, grid: object) -> object:
        return formats.plain_walls(grid)

    def _scan_text(self, lines: Iterator[Line]) -> Iterator[Record]:
        return formats.Text().puzzles(lines, Puzzle)

    def _read_rows(self, puzzle: Puzzle, rows: list[Any]) -> bytes:
        return formats.read_answer(puzzle.walls, rows)

    def _read_cells(self, puzzle: Puzzle, text: str) -> bytes:
        return self._read_rows(puzzle, formats.answer_rows(text))

    def _recount(self, puzzle: Puzzle, budget: int) -> tuple[int, Any]:
        from seedpuzzles.akari import checker

        return checker.count(puzzle.walls, 2, budget)
