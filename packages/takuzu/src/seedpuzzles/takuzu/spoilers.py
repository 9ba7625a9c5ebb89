"""Changes that leave a puzzle with no solution or with several."""

from typing import Any

from seedcore import Random
from seedcore.toolkit.spoilers import Draft, Spoilers, add_wrong_given, drop_given


def _to_none(board: Draft, puzzle: Any, random: Random) -> None:
    """Where there are signs, it adds a wrong given or turns a sign into the other."""
    if board.get("signs") and random.below(2):
        sign = random.choice(board["signs"])
        sign[2] = "x" if sign[2] == "=" else "="
    else:
        add_wrong_given(board, puzzle, random)


def _to_several(board: Draft, puzzle: Any, random: Random) -> None:
    if board.get("signs") and random.below(2):
        board["signs"].remove(random.choice(board["signs"]))
    else:
        drop_given(board, puzzle, random)


SPOILERS = Spoilers(to_none=_to_none, to_several=_to_several)
