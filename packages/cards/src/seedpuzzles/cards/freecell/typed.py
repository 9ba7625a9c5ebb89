"""Moves as people type them."""

import re
from itertools import zip_longest

from seedcore.attempt.typed import Notation
from seedpuzzles.cards import deck
from seedpuzzles.cards.freecell.puzzle import State

_SPACED = re.compile(r"\b([1-8a-d]) +(?:to +)?([1-8a-d]|h)(?:(?<=h)ome)?\b", re.IGNORECASE)


class _Columns(Notation[State]):
    def read(self, state: State, text: str) -> list[str]:
        return super().read(state, _SPACED.sub(r"\1\2", text))

    def board(self, state: State) -> str:
        view = state.view()
        cells = (
            f"{cell} {card or '--'}" for cell, card in zip("abcd", view["cells"], strict=False)
        )
        home = (deck.RANKS[n - 1] + suit if n else "--" for suit, n in view["foundations"].items())
        rows = [map(str, range(1, len(view["columns"]) + 1)), *zip_longest(*view["columns"])]
        lines = ("  ".join(f"{card or '':>2}" for card in row).rstrip() for row in rows)
        return "\n".join([f"Cells: {'   '.join(cells)}", f"Home (h): {' '.join(home)}", "", *lines])


NOTATION = _Columns(
    "Type where from and where to, of the columns 1 to 8, the cells a to d and h for home: 26, 3a "
    "or ah. 26v4 moves four cards to an empty column. T is a ten."
)
