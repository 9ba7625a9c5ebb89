"""Moves as people type them."""

from seedcore.attempt.typed import Notation, table
from seedpuzzles.twenty48.puzzle import State


class _Swipes(Notation[State]):
    def board(self, state: State) -> str:
        view = state.view()
        rows = ([f"{tile or '.':>4}" for tile in row] for row in view["tiles"])
        return f"{table(rows, letters=False)}\n\nScore: {view['score']}. Goal: {view['goal']}."


NOTATION = _Swipes("Type left, right, up or down, or their first letters: llur is four moves.")
