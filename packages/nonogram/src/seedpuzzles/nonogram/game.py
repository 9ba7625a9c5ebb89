"""Nonogram's side of the shared interface."""

from collections.abc import Iterator
from typing import Any

from seedcore import Facts, reading
from seedcore.grid import GridGame
from seedcore.reading import Line, Record
from seedcore.toolkit import Toolkit
from seedpuzzles.nonogram import formats
from seedpuzzles.nonogram.formats import boxed, data
from seedpuzzles.nonogram.puzzle import Puzzle, State


class Nonogram(GridGame[Puzzle, State]):
    """The game. The package offers the methods of its one instance."""

    puzzle_type = Puzzle
    _example = "width 2\nheight 2\nrows\n2\n1\ncolumns\n2\n1"
    _longest_line = 1_000_000
    _reads_xml = True
    state_type = State
    facts = Facts.load("seedpuzzles.nonogram")
    toolkit = Toolkit("seedpuzzles.nonogram")
    default_budget = 500_000_000  # A node is one line solved, which is far less than elsewhere.

    def _from_data(self, picture: object) -> Puzzle:
        return Puzzle(data.read_picture(picture))

    def _scan_text(self, lines: Iterator[Line]) -> Iterator[Record]:
        return Puzzle._of_records(formats.scan(lines))

    def _unwrap(self, puzzle: Puzzle, answer: object) -> object:
        answer = super()._unwrap(puzzle, answer)
        if isinstance(answer, list | tuple):
            return [boxed.to_digits(row) if boxed.is_cells(row) else row for row in answer]
        return answer

    def _read_cells(self, puzzle: Puzzle, text: str) -> bytes:
        return super()._read_cells(puzzle, boxed.to_digits(boxed.without_clues(text)))

    def _is_comment(self, text: str) -> bool:
        return reading.is_comment(text) and not boxed.is_cells(text)

    def _recount(self, puzzle: Puzzle, budget: int) -> tuple[int, Any]:
        from seedpuzzles.nonogram import checker

        return checker.count(puzzle.rows, puzzle.columns, puzzle.to_numpy(), 2, budget)
