"""Changes that leave a puzzle with no solution or with several."""

from typing import Any

from seedcore import Random
from seedcore.toolkit.spoilers import Draft, Spoilers


def _turn_sign(board: Draft, puzzle: Any, random: Random) -> None:
    if board["less"]:
        random.choice(board["less"]).reverse()


def _drop_sign(board: Draft, puzzle: Any, random: Random) -> None:
    if board["less"]:
        board["less"].remove(random.choice(board["less"]))


SPOILERS = Spoilers(to_none=_turn_sign, to_several=_drop_sign)
