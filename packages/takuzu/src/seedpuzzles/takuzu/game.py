"""Takuzu's side of the shared interface."""

from collections.abc import Iterator
from typing import Any

from seedcore import Facts, reading
from seedcore import Puzzle as AnyPuzzle
from seedcore.editions import Choice
from seedcore.grid import GridGame, from_rows
from seedcore.grid.cells import as_list
from seedcore.reading import Line, Record
from seedcore.toolkit import Toolkit
from seedpuzzles.takuzu import blanks, formats
from seedpuzzles.takuzu.puzzle import Puzzle, State


class Takuzu(GridGame[Puzzle, State]):
    """The game. The package offers the methods of its one instance."""

    puzzle_type = Puzzle
    _example = "1..0\n..1.\n00..\n...1"
    _grid_key = "givens"
    state_type = State
    facts = Facts.load("seedpuzzles.takuzu")
    toolkit = Toolkit("seedpuzzles.takuzu")

    def _edition_for(self, puzzle: AnyPuzzle, edition: Choice = None) -> int:
        """Edition 1's ladder has no technique for signs, so it is not the default for them."""
        if edition is None and puzzle.id is None and puzzle._format > 1:
            return 2
        return super()._edition_for(puzzle, edition)

    def _from_data(self, grid: object) -> Puzzle:
        return self._from_board({"givens": as_list(grid, "a Takuzu")})

    def _plain_grid(self, grid: object) -> object:
        return blanks.plain_blanks(grid)

    def _scan_text(self, lines: Iterator[Line]) -> Iterator[Record]:
        return formats.Text().puzzles(lines, Puzzle)

    def _read_cells(self, puzzle: Puzzle, text: str) -> bytes:
        rows = formats.Answer().only(text)
        return from_rows(rows[0] if len(rows) == 1 else rows, *puzzle.shape, puzzle.values)

    def _is_comment(self, text: str) -> bool:
        return reading.is_comment(text)

    def _recount(self, puzzle: Puzzle, budget: int) -> tuple[int, Any]:
        from seedpuzzles.takuzu import checker

        givens = self._start(puzzle).to_numpy()
        return checker.count(givens, puzzle.distinct_lines, 2, budget, puzzle.signs)
