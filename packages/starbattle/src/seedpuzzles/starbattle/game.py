"""Star Battle's side of the shared interface."""

from collections.abc import Iterator
from typing import Any

from seedcore import Facts
from seedcore.grid import GridGame
from seedcore.reading import Line, Record
from seedcore.toolkit import Toolkit
from seedpuzzles.starbattle.formats import answers, data, text
from seedpuzzles.starbattle.puzzle import Puzzle, State


class StarBattle(GridGame[Puzzle, State]):
    """The game. The package offers the methods of its one instance."""

    puzzle_type = Puzzle
    _example = "1 star\nABCCC\nABBCC\nABBDD\nABBDD\nABBED"
    _grid_key = "regions"
    state_type = State
    facts = Facts.load("seedpuzzles.starbattle")
    toolkit = Toolkit("seedpuzzles.starbattle")

    def _from_data(self, grid: object) -> Puzzle:
        return Puzzle(data.read_rows(grid))

    def _scan_text(self, lines: Iterator[Line]) -> Iterator[Record]:
        return Puzzle._of_records(text.Text().scan(lines))

    def _unwrap(self, puzzle: Puzzle, answer: object) -> object:
        return answers.plain(super()._unwrap(puzzle, answer))

    def _recount(self, puzzle: Puzzle, budget: int) -> tuple[int, Any]:
        from seedpuzzles.starbattle import checker

        return checker.count(puzzle.regions, puzzle.stars, 2, budget)
