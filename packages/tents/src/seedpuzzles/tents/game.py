"""Tents' side of the shared interface."""

from collections.abc import Iterator
from typing import Any

from seedcore import Facts, InvalidPuzzle
from seedcore.grid import GridGame
from seedcore.reading import Line, Record
from seedcore.toolkit import Toolkit
from seedpuzzles.tents.formats import answers, text
from seedpuzzles.tents.puzzle import Puzzle, State


class Tents(GridGame[Puzzle, State]):
    """The game. The package offers the methods of its one instance."""

    puzzle_type = Puzzle
    _example = "1 0 1 1\n1 . T . .\n1 . . T .\n0 . . . .\n1 . T . ."
    _grid_key = "trees"
    state_type = State
    facts = Facts.load("seedpuzzles.tents")
    toolkit = Toolkit("seedpuzzles.tents")

    def _from_data(self, data: object) -> Puzzle:
        raise InvalidPuzzle("a Tents puzzle is text or a board with counts, not a bare grid")

    def _scan_text(self, lines: Iterator[Line]) -> Iterator[Record]:
        return text.Text().puzzles(lines, Puzzle)

    def _read_rows(self, puzzle: Puzzle, rows: list[Any]) -> bytes:
        return answers.from_lists(puzzle.trees, rows)

    def _read_cells(self, puzzle: Puzzle, text: str) -> bytes:
        return answers.from_text(puzzle.board(), text)

    def _recount(self, puzzle: Puzzle, budget: int) -> tuple[int, Any]:
        from seedpuzzles.tents import checker

        return checker.count(puzzle.trees, puzzle.rows, puzzle.columns, 2, budget)
