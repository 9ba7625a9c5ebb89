"""Moves as people type them."""

from seedcore.attempt.typed import END, Notation, Words
from seedpuzzles.cards.klondike.puzzle import State

_ADVICE = "write draw, or a card and where it goes, such as 5C 3 or AS home"
_CARD = r"((?:10|[2-9atjqk])[cdhs\u2660-\u2667])"
_WAY = rf"(?::([1-7wf]?)| to | )([1-7f]|home|foundation){END}"


class _Cards(Notation[State]):
    def read(self, state: State, text: str) -> list[str]:
        words, moves = Words(text, _ADVICE), []
        while words.next_move():
            if words.take(f"(draw|d|@){END}"):
                moves.append("draw")
                continue
            card, (source, target) = words.need(_CARD)[1], words.need(_WAY).groups("")
            moves.append(f"{card}:{source}{target if target.isdigit() else 'f'}".upper())
        return moves


NOTATION = _Cards(
    "Type d to draw, or a card and the pile that it goes to: 5C 3, or AS home. The last card of "
    "the waste is the one on top. T is a ten, and ## a face-down card."
)
