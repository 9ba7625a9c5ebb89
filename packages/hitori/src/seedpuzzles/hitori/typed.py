"""Moves as people type them."""

from typing import Any

from seedcore.attempt.typed import GridNotation, numbered
from seedcore.grid import GridState
from seedpuzzles.hitori.draw import rows_of


class _Shading(GridNotation):
    def board(self, state: GridState[Any]) -> str:
        """Every cell has room for a circle, so that the columns keep still."""
        rows = rows_of(state.puzzle.shape[1], state.puzzle._numbers, state._cells, roomy=True)
        pitch = len(rows[0][0]) + 1
        ends = [pitch * col + pitch - 3 for col in range(len(rows[0]))]
        return numbered("\n".join(map(" ".join, rows)), range(len(rows)), ends)


NOTATION = _Shading(
    {1: ("#", "x", "*", "shade", "shaded", "black"), 0: ("o", "circle", "white")},
    "# or 1 shades a cell. o or 0 circles one that stays white, which is only a note.",
)
