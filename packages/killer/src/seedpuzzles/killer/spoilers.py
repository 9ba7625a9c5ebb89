"""Changes that leave a puzzle with no solution or with several."""

from typing import Any

from seedcore import Random
from seedcore.toolkit.spoilers import Draft, Spoilers, beside, solution_rows, two_below

_LARGEST_CAGE = 6


def _shift_cage_sums(board: Draft, puzzle: Any, random: Random) -> None:
    for at, change in zip(two_below(len(board["cages"]), random), (1, -1), strict=True):
        board["cages"][at][0] += change


def _join_cages(board: Draft, puzzle: Any, random: Random) -> None:
    digits, size = "".join(solution_rows(puzzle)), puzzle.shape[0]
    cages = board["cages"]
    one = random.choice(cages)
    near = {r * size + c for at in one[1] for r, c in beside(divmod(at, size)) if 0 <= c < size}
    other = random.choice([cage for cage in cages if cage is not one and near & set(cage[1])])
    cells = one[1] + other[1]
    if len({digits[cell] for cell in cells}) == len(cells) <= _LARGEST_CAGE:
        one[:] = one[0] + other[0], cells
        cages.remove(other)


SPOILERS = Spoilers(to_none=_shift_cage_sums, to_several=_join_cages)
