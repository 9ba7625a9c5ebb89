"""Moves as people type them."""

from typing import Any

from seedcore.attempt.typed import GridNotation, table
from seedcore.grid import GridState

_SHOWN = {"1": "*", "0": "-", ".": " "}


class _Stars(GridNotation):
    def board(self, state: GridState[Any]) -> str:
        """The columns have no letters, which would pass for regions."""
        puzzle = state.puzzle
        rows = (
            (region + _SHOWN[entry] for region, entry in zip(*row, strict=True))
            for row in zip(puzzle.regions, state.rows, strict=True)
        )
        key = f"Letters are regions. Stars in each row, column and region: {puzzle.stars}."
        return f"{table(rows, letters=False)}\n\n{key}"


NOTATION = _Stars(
    {1: ("*", "star", "\u2605", "\u2b50"), 0: ("x", "-", "cross", "\u00d7", "\u274c")},
    "* or 1 is a star. x or 0 crosses a cell out, which the board shows as -.",
)
