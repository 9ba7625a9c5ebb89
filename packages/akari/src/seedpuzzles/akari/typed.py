"""Moves as people type them."""

from typing import Any

from seedcore.attempt.typed import GridNotation, table
from seedcore.grid import GridState
from seedpuzzles.akari import draw


class _Bulbs(GridNotation):
    def board(self, state: GridState[Any]) -> str:
        """Unlike the game's own text, this shows the light."""
        return table(draw.symbols(state.puzzle.walls, state._cells, light="+"))


NOTATION = _Bulbs(
    {1: ("*", "o", "bulb", "light", "\U0001f4a1"), 0: ("x", "-", "cross", "\u00d7", "\u274c")},
    "* or 1 is a bulb, and the board shows its light as +. x or 0 crosses a cell out, shown as -.",
)
