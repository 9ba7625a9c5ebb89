"""Trigon's side of the shared interface."""

from collections.abc import Iterator
from datetime import date
from typing import Any

from seedcore import Facts
from seedcore.grid import BLOCKED, EMPTY, GridGame
from seedcore.grid.effort import EffortModel
from seedcore.grid.places import Written
from seedcore.phrases import RawStep
from seedcore.reading import Line, Record
from seedcore.toolkit import Toolkit
from seedpuzzles.trigon import _engine, formats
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


class Trigon(GridGame[Puzzle, State]):
    """The game. The package offers the methods of its one instance."""

    puzzle_type = Puzzle
    _example = "3:.74...59/.5416732/830365246"
    _longest_line = 100_000
    state_type = State
    _effort_model = EffortModel(by_technique={"pencilled step": EffortModel.contradiction})
    facts = Facts.load("seedpuzzles.trigon")
    toolkit = Toolkit("seedpuzzles.trigon")

    def _daily_rule(
        self, day: date, variant: str | None, level: str | None
    ) -> tuple[str | None, str | None]:
        if variant is not None:
            return variant, level
        variant, usual = _WEEK[day.weekday()]
        return variant, usual if level is None else level

    def _scan_text(self, lines: Iterator[Line]) -> Iterator[Record]:
        return Puzzle._of_records(formats.Text().scan(lines))

    def _read_cells(self, puzzle: Puzzle, text: str) -> bytes:
        if "+" not in text:
            return super()._read_cells(puzzle, text)
        return diagram.read_answer(puzzle._figure, text)

    def _read_rows(self, puzzle: Puzzle, rows: list[Any]) -> bytes:
        if isinstance(rows[0], list | tuple) and len(rows[0]) == 3:
            return data.read_sides(puzzle._figure, rows)
        return super()._read_rows(puzzle, rows)

    def _judge(
        self, puzzle: Puzzle, entries: bytes, grid: list[Written]
    ) -> tuple[bool, list[RawStep]]:
        """A grid has each triangle's own sides, and so can give a shared edge two digits."""
        givens, sides = puzzle._cells, bytearray(puzzle._shown(entries))
        for spot, value in grid:
            if givens[spot] == EMPTY:
                sides[spot] = value
        return _engine.check_sides(puzzle._packed, bytes(sides).replace(bytes([BLOCKED]), b""))

    def _recount(self, puzzle: Puzzle, budget: int) -> tuple[int, Any]:
        from seedpuzzles.trigon import checker

        return checker.count(puzzle.board(), 2, budget)
