"""Trigon's side of the shared interface."""

import re
from collections.abc import Iterator, Mapping
from datetime import date
from typing import Any

from seedcore import Facts, InvalidPuzzle
from seedcore.grid import BLOCKED, EMPTY, GridGame, from_rows, to_rows
from seedcore.grid.cells import as_list
from seedcore.reading import Line, Record
from seedcore.toolkit import Toolkit
from seedpuzzles.trigon import formats, moves
from seedpuzzles.trigon.figure import Side, name
from seedpuzzles.trigon.formats import data, diagram
from seedpuzzles.trigon.puzzle import Puzzle, State

_WEEK = (
    ("3-series", "medium"),
    ("3-series", "medium"),
    ("3-series", "medium"),
    ("3-series", "hard"),
    ("3-series", "hard"),
    ("4-series", "expert"),
    ("3-series", "hard"),
)
"""From Monday. Every expert puzzle needs one or two pencilled steps, whatever its seed."""

_NAMES_A_TRIANGLE = re.compile(r"r\d+c\d+", re.IGNORECASE)


class Trigon(GridGame[Puzzle, State]):
    """The game. The package offers the methods of its one instance."""

    puzzle_type = Puzzle
    _longest_line = 100_000
    state_type = State
    facts = Facts.load("seedpuzzles.trigon")
    toolkit = Toolkit("seedpuzzles.trigon")

    def _daily_rule(
        self, day: date, variant: str | None, level: str | None
    ) -> tuple[str | None, str | None]:
        if variant is not None:
            return variant, level
        variant, usual = _WEEK[day.weekday()]
        return variant, usual if level is None else level

    def _from_board(self, board: Mapping[str, Any]) -> Puzzle:
        return Puzzle(data.read_board(board))

    def _scan_text(self, lines: Iterator[Line]) -> Iterator[Record]:
        return Puzzle._of_records(formats.Text().scan(lines))

    def _spell(self, puzzle: Puzzle, row: int, col: int, value: int) -> str:
        return moves.spell(min(puzzle._figure.both(Side.at(row, col))), value)

    def _read_cells(self, puzzle: Puzzle, text: str) -> bytes:
        if "+" not in text:
            return super()._read_cells(puzzle, text)
        return diagram.read_answer(puzzle._figure, text)

    def _written(self, puzzle: Puzzle, answer: object) -> list[str] | bytes:
        """An answer as moves, or else as a grid."""
        if isinstance(answer, Puzzle):
            answer = to_rows(answer._cells, answer.shape[1])
        answer = self._unwrap(puzzle, answer)
        if isinstance(answer, str):
            if _NAMES_A_TRIANGLE.search(answer) or not answer.strip():
                return self._split_moves(answer)
            return self._read_cells(puzzle, answer)
        items = as_list(answer, "an answer")
        if not items or (isinstance(items[0], str) and _NAMES_A_TRIANGLE.search(items[0])):
            return items
        if isinstance(items[0], list | tuple) and len(items[0]) == 3:
            return data.read_sides(puzzle._figure, items)
        return from_rows(items, *puzzle.shape, puzzle.values)

    def _grid_entries(self, puzzle: Puzzle, cells: bytes) -> dict[Side, int]:
        """What a grid adds to the puzzle. A shared edge need be written only once."""
        figure, entries = puzzle._figure, {}
        for index, (given, value) in enumerate(zip(figure.start, cells, strict=True)):
            at = Side.at(*divmod(index, puzzle.shape[1]))
            if value in (EMPTY, given):
                continue
            if given == BLOCKED:
                raise InvalidPuzzle(f"the figure has no triangle at {name(at.triangle)}")
            if value == BLOCKED:
                raise InvalidPuzzle(f"{at} cannot be '#'")
            entries[at] = value
        return entries

    def _entries(self, puzzle: Puzzle, answer: object) -> list[tuple[int, int]]:
        figure, written = puzzle._figure, self._written(puzzle, answer)
        if isinstance(written, bytes):
            own = self._grid_entries(puzzle, written)
            entries = list(own.items())
        else:
            own, entries = {}, [moves.read(figure, move) for move in written]
        return [
            (figure.index(side), value)
            for at, value in entries
            for side in figure.both(at)
            if side == at or (side not in own and figure.start[figure.index(side)] == EMPTY)
        ]

    def _moves(self, puzzle: Puzzle, answer: object) -> list[str]:
        written = self._written(puzzle, answer)
        if not isinstance(written, bytes):
            return written
        edges: dict[Side, int] = {}
        for at, value in self._grid_entries(puzzle, written).items():
            edge = min(puzzle._figure.both(at))
            if edges.setdefault(edge, value) != value:
                raise InvalidPuzzle(f"{edge} and {at} are one edge, and hold different digits")
        return [moves.spell(*entry) for entry in edges.items()]

    def _recount(self, puzzle: Puzzle, budget: int) -> tuple[int, Any]:
        from seedpuzzles.trigon import checker

        return checker.count(puzzle.board(), 2, budget)
