"""Small changes to a puzzle's JSON board, which leave it with no solution or with several.

A change keeps what a solver may take for granted, such as connected regions and totals that agree,
so that it has to search. It draws only on the stream that it is given, so that a seeded suite is
the same everywhere. It need not succeed: the bench counts the solutions and tries again.
"""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeAlias

from seedcore import Puzzle, Random, registry
from seedcore.grid.cells import SYMBOLS
from seedcore.results import Cell

Draft: TypeAlias = dict[str, Any]
Change: TypeAlias = Callable[[Draft, Any, Random], None]
"""Alters a board in place, given the puzzle that it is the board of, which has one solution."""


class Spoilers(NamedTuple):
    """A game's two changes."""

    to_none: Change
    to_several: Change


def solution_rows(puzzle: Puzzle) -> list[str]:
    """The rows of a puzzle's solution."""
    rows: list[str] = registry.game(puzzle.game).solve(puzzle).to_dict()["rows"]
    return rows


def put(rows: list[str], cell: Cell, symbol: str) -> None:
    """Writes a symbol into rows of text."""
    row, col = cell
    rows[row] = rows[row][:col] + symbol + rows[row][col + 1 :]


def where(rows: list[str], test: Callable[[str], bool]) -> list[Cell]:
    """The cells whose symbols pass a test."""
    return [(r, c) for r, row in enumerate(rows) for c, symbol in enumerate(row) if test(symbol)]


def beside(cell: Cell) -> list[Cell]:
    """The four neighbours of a cell, on the grid or off it."""
    row, col = cell
    return [(row - 1, col), (row, col - 1), (row, col + 1), (row + 1, col)]


def two_below(count: int, random: Random) -> tuple[int, int]:
    """Two different numbers below ``count``."""
    first = random.below(count)
    return first, (first + 1 + random.below(count - 1)) % count


def add_wrong_given(board: Draft, puzzle: Any, random: Random) -> None:
    """Adds a value that is not the solution's to the board's ``givens``."""
    row, col = random.choice(where(board["givens"], ".".__eq__))
    right = solution_rows(puzzle)[row][col]
    wrong = [SYMBOLS[value] for value in puzzle.values if SYMBOLS[value] != right]
    put(board["givens"], (row, col), random.choice(wrong))


def drop_given(board: Draft, puzzle: Any, random: Random) -> None:
    """Takes one of the board's ``givens`` away, if it has any."""
    if given := where(board["givens"], ".".__ne__):
        put(board["givens"], random.choice(given), ".")
