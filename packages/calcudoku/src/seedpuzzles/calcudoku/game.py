"""Calcudoku's side of the shared interface."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from seedcore import BudgetExceeded, Facts, InvalidPuzzle, NoSolution, reading
from seedcore.grid import GridGame, GridSolution
from seedcore.grid.cells import name
from seedcore.reading import Line, Record
from seedcore.reading.line_kinds import is_nothing
from seedcore.toolkit import Toolkit
from seedpuzzles.calcudoku import formats
from seedpuzzles.calcudoku.cages import pack
from seedpuzzles.calcudoku.formats import diagram
from seedpuzzles.calcudoku.puzzle import Puzzle, State

_GLANCE = 20_000
"""The nodes that one cage gets to show that it cannot be filled."""


class Calcudoku(GridGame[Puzzle, State]):
    """The game. The package offers the methods of its one instance."""

    puzzle_type = Puzzle
    _example = "A A B\nC D B\nC D D\nA 3+  B 3/  C 1-  D 6*"
    state_type = State
    facts = Facts.load("seedpuzzles.calcudoku")
    toolkit = Toolkit("seedpuzzles.calcudoku")

    def _scan_text(self, lines: Iterator[Line]) -> Iterator[Record]:
        return Puzzle._of_records(formats.Text().scan(lines))

    def _read_cells(self, puzzle: Puzzle, text: str) -> bytes:
        lines = [line.strip() for line in text.splitlines() if line.strip()]
        if len(lines) != diagram.height(puzzle.size) or not diagram.is_border(lines[0]):
            rows = (line for line in lines if not is_nothing(line))
            return super()._read_cells(puzzle, "\n".join(rows))
        packed, cells = diagram.read(lines)
        if Puzzle(packed)._packed != puzzle._packed:
            raise InvalidPuzzle("the answer has the cages of another puzzle")
        return cells

    def _is_comment(self, text: str) -> bool:
        return reading.is_comment(text)

    def _solve(self, puzzle: Puzzle, budget: int) -> GridSolution:
        """Names a cage that cannot be filled even on its own, which is likely a misprint."""
        try:
            return super()._solve(puzzle, budget)
        except NoSolution as error:
            for cage in puzzle.cages:
                with suppress(BudgetExceeded):
                    if not self._count(Puzzle(pack(puzzle.size, [cage])), 1, _GLANCE):
                        where = f"the {cage.label} cage at {name(cage.cells[0], puzzle.size)}"
                        raise NoSolution(f"{error}: no digits can make {where}") from None
            raise

    def _recount(self, puzzle: Puzzle, budget: int) -> tuple[int, Any]:
        from seedpuzzles.calcudoku import checker

        return checker.count(puzzle.size, puzzle.cages, 2, budget)
