"""Changes that leave a puzzle with no solution or with several."""

from typing import Any

from seedcore import Random
from seedcore.toolkit.spoilers import Draft, Spoilers, solution_rows, where


def _repeat_a_white_number(board: Draft, puzzle: Any, random: Random) -> None:
    white = where(solution_rows(puzzle), "0".__eq__)
    row, col = cell = random.choice(white)
    if in_line := [(r, c) for r, c in white if (r == row or c == col) and (r, c) != cell]:
        other_row, other_col = random.choice(in_line)
        board["numbers"][row][col] = board["numbers"][other_row][other_col]


def _free_a_shaded_cell(board: Draft, puzzle: Any, random: Random) -> None:
    """With a number that no white cell of its lines has, the cell may be shaded or not."""
    rows, numbers = solution_rows(puzzle), board["numbers"]
    row, col = random.choice(where(rows, "1".__eq__))
    taken = {numbers[r][c] for r, c in where(rows, "0".__eq__) if r == row or c == col}
    if free := [number for number in range(1, max(puzzle.shape) + 1) if number not in taken]:
        numbers[row][col] = random.choice(free)


SPOILERS = Spoilers(to_none=_repeat_a_white_number, to_several=_free_a_shaded_cell)
