"""Asking a game for its constraints, and reading a solution back."""

from collections.abc import Mapping
from itertools import product
from typing import Any

from seedcore import InvalidPuzzle, Puzzle, Unsupported
from seedcore.arguments import listed
from seedcore.errors import quoted
from seedcore.grid.cells import BLOCKED, to_rows
from seedcore.results import Cell
from seedcore.toolkit import games_with, toolkit_of
from seedcore.toolkit.constraints import Constraints


def require(game: str) -> Constraints:
    """A game's constraints, or ``Unsupported`` if it offers none."""
    if (found := toolkit_of(game).constraints) is None:
        others = listed(games_with("constraints")) or "none"
        raise Unsupported(f"{game} has no CP-SAT model and no CNF; these do: {others}")
    return found


def of(puzzle: Puzzle) -> Constraints:
    """The constraints of a puzzle's game."""
    if not isinstance(puzzle, Puzzle):
        raise InvalidPuzzle(f"{quoted(puzzle)} is not a puzzle: use the game's parse")
    return require(puzzle.game)


def rows_of(puzzle: Any, values: Mapping[Cell, int]) -> list[str]:
    """The values of an answer's cells, as a solution's rows."""
    height, width = puzzle.shape
    cells = (values.get(cell, BLOCKED) for cell in product(range(height), range(width)))
    return to_rows(bytes(cells), width)
