"""Moves as people type them."""

from seedcore.attempt.typed import Notation, Words, table
from seedpuzzles.typeslide.puzzle import State

_ADVICE = "rows slide as r1> or r1<, and columns as c1v or c1^"
_SIGNS = {"left": "<", "right": ">", "up": "^", "down": "v"}


class _Slides(Notation[State]):
    def read(self, state: State, text: str) -> list[str]:
        words, moves = Words(text, _ADVICE), []
        while words.next_move():
            line, number = words.need(r"(row|column|col|r|c) ?(\d{1,4}) ?").groups()
            way = words.need(r"left|right|up|down|[<>^v]")[0]
            moves.append(f"{line[0]}{number}{_SIGNS.get(way, way)}")
        return moves

    def board(self, state: State) -> str:
        head, gap, *rows = table(state.rows, letters=False).splitlines()
        pairs = zip(rows, state.view()["is_word"], strict=True)
        return "\n".join([head, gap, *(f"{row}   a word" if done else row for row, done in pairs)])


NOTATION = _Slides(
    "Type a row or a column and the way to slide it: r1 right, r2 left, c3 up, c4 down, or in "
    "short r1> r2< c3^ c4v."
)
