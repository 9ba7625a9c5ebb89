"""Changes that leave a puzzle with no solution or with several. The counts still add up."""

from typing import Any

from seedcore import Random
from seedcore.toolkit.spoilers import Draft, Spoilers, beside, put, solution_rows, two_below, where


def _move_count(board: Draft, puzzle: Any, random: Random) -> None:
    counts = board[random.choice(["rows", "columns"])]
    giver, taker = two_below(len(counts), random)
    if counts[giver] and counts[taker] is not None:
        counts[giver] -= 1
        counts[taker] += 1


def _loosen(board: Draft, puzzle: Any, random: Random) -> None:
    """Moves a tree to another side of a tent, and hides the counts of two lines near it."""
    solution, trees = solution_rows(puzzle), board["trees"]
    if not (tents := where(solution, "1".__eq__)):
        return
    tent = random.choice(tents)
    own, free = ([at for at in where(trees, mark.__eq__) if at in beside(tent)] for mark in "T.")
    if len(own) == 1 and free:
        put(trees, own[0], ".")
        put(trees, random.choice(free), "T")
    for key, index in zip(("rows", "columns"), tent, strict=True):
        first = max(index - 1, 0)
        board[key][first : first + 2] = None, None


SPOILERS = Spoilers(to_none=_move_count, to_several=_loosen)
