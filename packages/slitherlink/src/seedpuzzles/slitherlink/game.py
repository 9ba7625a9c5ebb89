"""Slitherlink's side of the shared interface."""

import re
from collections.abc import Iterator
from typing import Any

from seedcore import Facts
from seedcore.grid import GridGame, from_rows
from seedcore.reading import Line, Record
from seedcore.toolkit import Toolkit
from seedpuzzles.slitherlink import diagram, formats
from seedpuzzles.slitherlink.puzzle import Puzzle, State


class Slitherlink(GridGame[Puzzle, State]):
    """The game. The package offers the methods of its one instance."""

    puzzle_type = Puzzle
    _example = "3 . 3\n. 2 .\n. . 0"
    _grid_key = "clues"
    state_type = State
    default_budget = 2_000_000  # A node may read a whole grid.
    facts = Facts.load("seedpuzzles.slitherlink")
    toolkit = Toolkit("seedpuzzles.slitherlink")

    def _from_data(self, grid: object) -> Puzzle:
        return self._from_board({"clues": grid})

    def _scan_text(self, lines: Iterator[Line]) -> Iterator[Record]:
        return formats.Text().puzzles(lines, Puzzle)

    def _read_rows(self, puzzle: Puzzle, rows: list[Any]) -> bytes:
        """A grid of the cells' shape says which are inside. Any other has the edges."""
        height, width = formats.FORM.shape(puzzle._packed)
        is_flat = len(rows) == height * width and all(len(str(row)) == 1 for row in rows)
        if is_flat or len(rows) == height:
            return diagram.outline(from_rows(rows, height, width, puzzle.values), height, width)
        return super()._read_rows(puzzle, rows)

    def _read_cells(self, puzzle: Puzzle, text: str) -> bytes:
        if "+" in text:
            return diagram.read_answer(puzzle.clues, text)
        rows = [row for line in text.splitlines() if (row := re.sub(r"[\s,;|]", "", line))]
        return self._read_rows(puzzle, list(rows[0]) if len(rows) == 1 else rows)

    def _recount(self, puzzle: Puzzle, budget: int) -> tuple[int, Any]:
        from seedpuzzles.slitherlink import checker

        return checker.count(puzzle.clues, 2, budget)
