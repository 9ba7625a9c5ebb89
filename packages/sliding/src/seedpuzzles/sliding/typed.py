"""Moves as people type them."""

from seedcore.attempt.typed import Notation, table
from seedpuzzles.sliding.puzzle import State


class _Tiles(Notation[State]):
    def board(self, state: State) -> str:
        rows = ([tile or "." for tile in row] for row in state.view()["tiles"])
        return table(rows, letters=False)


NOTATION = _Tiles(
    "Type the tiles to slide into the blank, as in 7 11 12, or the way that a tile slides: left, "
    "right, up or down."
)
