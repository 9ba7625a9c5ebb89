"""Changes that leave a puzzle with no solution or with several."""

from typing import Any

from seedcore import Random
from seedcore.toolkit.spoilers import Draft, Spoilers, solution_rows, two_below
from seedpuzzles.kakuro.constraints import runs


def _shift_run_sums(board: Draft, puzzle: Any, random: Random) -> None:
    found, change = list(runs(board)), random.choice((1, -1))
    for direction in (0, 1):
        row, col = random.choice([head for head, way, _ in found if way == direction])
        board["grid"][row][col][direction] += change


def _refill_runs(board: Draft, puzzle: Any, random: Random) -> None:
    """With two digits swapped throughout the solution, which leaves no run with a repeat."""
    one, other = (str(at + 1) for at in two_below(9, random))
    digits = [
        row.translate(str.maketrans(one + other, other + one)) for row in solution_rows(puzzle)
    ]
    for (row, col), direction, cells in list(runs(board)):
        board["grid"][row][col][direction] = sum(int(digits[r][c]) for r, c in cells)


SPOILERS = Spoilers(to_none=_shift_run_sums, to_several=_refill_runs)
