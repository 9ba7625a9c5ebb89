"""Changes that leave a puzzle with no solution or with several."""

from typing import Any

from seedcore import Random
from seedcore.toolkit.spoilers import Draft, Spoilers, add_wrong_given, drop_given, where


def _drop_clue(board: Draft, puzzle: Any, random: Random) -> None:
    """Takes a given or a constraint away, each as likely as any other."""
    givens, constraints = where(board["givens"], ".".__ne__), board["constraints"]
    if constraints and (at := random.below(len(givens) + len(constraints))) < len(constraints):
        del constraints[at]
    else:
        drop_given(board, puzzle, random)


SPOILERS = Spoilers(to_none=add_wrong_given, to_several=_drop_clue)
