"""Moves as people type them."""

from seedcore.attempt.typed import Notation, Words, name, table
from seedpuzzles.lightsout.puzzle import State


class _Presses(Notation[State]):
    def read(self, state: State, text: str) -> list[str]:
        lights = state.view()["lights"]
        words = Words(text, "write r3c2 or B3", (len(lights), len(lights[0])))
        moves: list[str] = []
        while words.next_move():
            words.take("press ")
            moves += map(name, words.cells())
        return moves

    def board(self, state: State) -> str:
        return table(state.view()["lights"])


NOTATION = _Presses(
    "Type the cells to press: r3c2, or B3 for column B, row 3. A light that is on shows as 1."
)
