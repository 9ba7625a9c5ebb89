"""A second counter, written from the rules alone. It shares no code or method with the engine.

Sudoku is an exact cover: a choice puts one digit in one cell, and meets four demands. Each cell
wants a digit, and each row, column and box wants each digit. Every demand must be met once.
"""

from functools import cache
from itertools import product

import numpy as np
from numpy.typing import NDArray

from seedcore.verifying.exact_cover import ExactCover, Numbers


def _choices(box_rows: int, box_cols: int) -> list[list[int]]:
    """For each digit of each cell, four demands: the cell wants a digit, and its row, column and
    box each want this one. There are ``4 * size * size`` demands.
    """
    size = box_rows * box_cols
    choices = []
    for row, col, digit in product(range(size), repeat=3):
        box = row // box_rows * box_rows + col // box_cols
        pairs = enumerate(((row, col), (row, digit), (col, digit), (box, digit)))
        choices.append([(kind * size + one) * size + other for kind, (one, other) in pairs])
    return choices


@cache
def _rules(box_rows: int, box_cols: int) -> ExactCover:
    return ExactCover(_choices(box_rows, box_cols), 4 * (box_rows * box_cols) ** 2)


def count(
    givens: NDArray[np.int8], box: tuple[int, int], limit: int, budget: int
) -> tuple[int, Numbers]:
    """The number of solutions up to ``limit``, and the first. ``givens`` has 0 for empty cells."""
    size, grid = len(givens), givens.astype(np.int64).ravel()
    given = np.flatnonzero(grid)
    found, first = _rules(*box).count((given * size + grid[given] - 1).tolist(), limit, budget)
    grid[first // size] = first % size + 1
    return found, grid.reshape(size, size)
