"""Futoshiki's side of the shared interface."""

from collections.abc import Iterator
from typing import Any

from seedcore import Facts, InvalidPuzzle, reading
from seedcore.grid import GridGame, from_rows
from seedcore.reading import Line, Record
from seedcore.toolkit import Toolkit
from seedpuzzles.futoshiki import formats
from seedpuzzles.futoshiki.puzzle import Puzzle, State


class Futoshiki(GridGame[Puzzle, State]):
    """The game. The package offers the methods of its one instance."""

    puzzle_type = Puzzle
    _example = ". < . . .\n2 . > . .\nv\n. . . .\n. . . ."
    _grid_key = "givens"
    state_type = State
    facts = Facts.load("seedpuzzles.futoshiki")
    toolkit = Toolkit("seedpuzzles.futoshiki")

    def _from_data(self, data: object) -> Puzzle:
        raise InvalidPuzzle("a Futoshiki is text or a board with signs, not a bare grid")

    def _scan_text(self, lines: Iterator[Line]) -> Iterator[Record]:
        return formats.Text().puzzles(lines, Puzzle)

    def _read_cells(self, puzzle: Puzzle, text: str) -> bytes:
        rows = formats.Answer().only(text)
        return from_rows(rows[0] if len(rows) == 1 else rows, *puzzle.shape, puzzle.values)

    def _is_comment(self, text: str) -> bool:
        return reading.is_comment(text)

    def _recount(self, puzzle: Puzzle, budget: int) -> tuple[int, Any]:
        from seedpuzzles.futoshiki import checker

        return checker.count(puzzle.to_numpy(), puzzle.less, 2, budget)
