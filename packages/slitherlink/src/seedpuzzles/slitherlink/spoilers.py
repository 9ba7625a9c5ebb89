"""Changes that leave a puzzle with no solution or with several."""

from typing import Any

from seedcore import Random
from seedcore.toolkit.spoilers import Draft, Spoilers, put, where


def _change_clue(board: Draft, puzzle: Any, random: Random) -> None:
    if cells := where(board["clues"], str.isdigit):
        row, col = random.choice(cells)
        others = [clue for clue in "0123" if clue != board["clues"][row][col]]
        put(board["clues"], (row, col), random.choice(others))


def _drop_clue(board: Draft, puzzle: Any, random: Random) -> None:
    if cells := where(board["clues"], str.isdigit):
        put(board["clues"], random.choice(cells), ".")


SPOILERS = Spoilers(to_none=_change_clue, to_several=_drop_clue)
