"""Changes that leave a puzzle with no solution or with several."""

from typing import Any

from seedcore import Random
from seedcore.toolkit.spoilers import Draft, Spoilers

_SIDES = ("top", "bottom", "left", "right")


def _change_view(board: Draft, puzzle: Any, random: Random) -> None:
    clues = board[random.choice(_SIDES)]
    clues[random.below(len(clues))] = random.between(2, len(clues) - 1)


def _drop_view(board: Draft, puzzle: Any, random: Random) -> None:
    clues = board[random.choice(_SIDES)]
    clues[random.below(len(clues))] = 0


SPOILERS = Spoilers(to_none=_change_view, to_several=_drop_view)
