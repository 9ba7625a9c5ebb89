"""Hashi's side of the shared interface."""

from collections.abc import Iterator, Mapping
from typing import Any

from seedcore import Facts
from seedcore.grid import GridGame
from seedcore.grid.cells import to_array
from seedcore.grid.effort import EffortModel
from seedcore.reading import Line, Record
from seedcore.toolkit import Toolkit
from seedpuzzles.hashi import diagram, formats
from seedpuzzles.hashi.puzzle import Puzzle, State


class Hashi(GridGame[Puzzle, State]):
    """The game. The package offers the methods of its one instance."""

    puzzle_type = Puzzle
    _example = "2 . 3\n. . .\n1 . 2"
    _grid_key = "islands"
    state_type = State
    # Half the spans need no stroke, and a drag is quicker than a digit.
    _effort_model = EffortModel(
        by_technique={"starved island": 10, "fenced-in group": 10}, entry=25
    )
    facts = Facts.load("seedpuzzles.hashi")
    toolkit = Toolkit("seedpuzzles.hashi")

    def _from_board(self, board: Mapping[str, Any]) -> Puzzle:
        puzzle = super()._from_board(board)
        formats.refuse_unnumbered(board["islands"])
        return puzzle

    def _from_data(self, data: object) -> Puzzle:
        return Puzzle(formats.pack(data))

    def _scan_text(self, lines: Iterator[Line]) -> Iterator[Record]:
        return formats.Text().puzzles(lines, Puzzle)

    def _read_cells(self, puzzle: Puzzle, text: str) -> bytes:
        """Rows of entries start with ``#``, as no span lies along the top. Else it is a diagram."""
        if text.lstrip().startswith("##"):
            return super()._read_cells(puzzle, text)
        return puzzle._grid(diagram.read(puzzle.islands, text))

    def _recount(self, puzzle: Puzzle, budget: int) -> tuple[int, Any]:
        from seedpuzzles.hashi import checker

        count, bridges = checker.count(puzzle.islands, 2, budget)
        return count, to_array(puzzle._grid(bridges), puzzle.shape, puzzle.values)
