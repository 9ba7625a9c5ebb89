"""Killer Sudoku's side of the shared interface."""

from collections.abc import Iterator
from typing import Any

from seedcore import Facts, InvalidPuzzle
from seedcore.grid import GridGame
from seedcore.reading import Line, Record
from seedcore.toolkit import Toolkit
from seedpuzzles.killer import formats
from seedpuzzles.killer.formats import diagram
from seedpuzzles.killer.puzzle import Puzzle, State


class Killer(GridGame[Puzzle, State]):
    """The game. The package offers the methods of its one instance."""

    puzzle_type = Puzzle
    _example = "2x2::k:768:768:1794:1794:1796:1796:774:774:1288:1288:1290:1290:1292:1292:1294:1294:"
    state_type = State
    facts = Facts.load("seedpuzzles.killer")
    toolkit = Toolkit("seedpuzzles.killer")

    def _scan_text(self, lines: Iterator[Line]) -> Iterator[Record]:
        return Puzzle._of_records(formats.Text().scan(lines))

    def _read_cells(self, puzzle: Puzzle, text: str) -> bytes:
        lines = [line.strip() for line in text.splitlines() if line.strip()]
        if not diagram.is_border(lines[0]):
            rows = [line for line in lines if not diagram.is_rule(line)]
            return super()._read_cells(puzzle, "\n".join(rows))
        packed, cells = diagram.read(lines)
        if packed != puzzle._packed:
            raise InvalidPuzzle("the answer has the cages of another puzzle")
        return cells

    def _recount(self, puzzle: Puzzle, budget: int) -> tuple[int, Any]:
        from seedpuzzles.killer import checker

        return checker.count(puzzle.box, puzzle.cages, 2, budget)
