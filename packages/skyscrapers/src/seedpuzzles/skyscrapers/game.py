"""Skyscrapers' side of the shared interface."""

from collections.abc import Iterator
from typing import Any

from seedcore import Facts, InvalidPuzzle, reading
from seedcore.grid import GridGame, from_rows
from seedcore.reading import Line, Record
from seedcore.toolkit import Toolkit
from seedpuzzles.skyscrapers import formats
from seedpuzzles.skyscrapers.puzzle import Puzzle, State


class Skyscrapers(GridGame[Puzzle, State]):
    """The game. The package offers the methods of its one instance."""

    puzzle_type = Puzzle
    _example = ". 1 2 2 .\n1 . . . 3\n2 . . . .\n. . . . 2\n. 3 . 2 ."
    _grid_key = "givens"
    state_type = State
    facts = Facts.load("seedpuzzles.skyscrapers")
    toolkit = Toolkit("seedpuzzles.skyscrapers")

    def _from_data(self, data: object) -> Puzzle:
        raise InvalidPuzzle("a Skyscrapers puzzle is text or a board with clues, not a bare grid")

    def _scan_text(self, lines: Iterator[Line]) -> Iterator[Record]:
        return formats.Text().puzzles(lines, Puzzle)

    def _read_cells(self, puzzle: Puzzle, text: str) -> bytes:
        rows = reading.only_grid(text)
        if len(rows) == puzzle.size + 2:
            rows = formats.unframe(rows)[1]
        return from_rows(rows[0] if len(rows) == 1 else rows, *puzzle.shape, puzzle.values)

    def _is_comment(self, text: str) -> bool:
        return reading.is_comment(text)

    def _recount(self, puzzle: Puzzle, budget: int) -> tuple[int, Any]:
        from seedpuzzles.skyscrapers import checker

        return checker.count(puzzle.to_numpy(), puzzle.sides, 2, budget)
