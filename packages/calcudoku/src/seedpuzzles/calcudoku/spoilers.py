"""Changes that leave a puzzle with no solution or with several."""

import math
from typing import Any

from seedcore import Random
from seedcore.toolkit.spoilers import Draft, Spoilers, beside, solution_rows

_LARGEST_CAGE = 5


def _digits(puzzle: Any, cells: list[int]) -> list[int]:
    solution = "".join(solution_rows(puzzle))
    return [int(solution[cell]) for cell in cells]


def _change_a_digit(board: Draft, puzzle: Any, random: Random) -> None:
    """Gives a cage the number that it would have with another digit in one cell."""
    cage = random.choice(board["cages"])
    digits = _digits(puzzle, cage[2])
    digits[0] = random.choice([d for d in puzzle.values if d not in digits] or [1])
    low, high = min(digits), max(digits)
    results = {"*": math.prod(digits), "-": high - low, "/": max(2, high // low)}
    cage[1] = results.get(cage[0], sum(digits))


def _join_cages(board: Draft, puzzle: Any, random: Random) -> None:
    """Makes one sum of two cages that touch."""
    size, cages = puzzle.size, board["cages"]
    one = random.choice(cages)
    near = {r * size + c for at in one[2] for r, c in beside(divmod(at, size)) if 0 <= c < size}
    others = [cage for cage in cages if cage is not one and near & set(cage[2])]
    if others and len(cells := one[2] + (other := random.choice(others))[2]) <= _LARGEST_CAGE:
        sign = "?" if "?" in (one[0], other[0]) else "+"
        one[:] = sign, sum(_digits(puzzle, cells)), sorted(cells)
        cages.remove(other)


SPOILERS = Spoilers(to_none=_change_a_digit, to_several=_join_cages)
