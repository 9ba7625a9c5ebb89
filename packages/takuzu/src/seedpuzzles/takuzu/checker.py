"""A second counter, written from the rules alone. It shares no code or method with the engine.

It lists every legal line that keeps its signs, and seedcore's search finds the rows and
columns that agree.
"""

from collections.abc import Iterable
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from seedcore.verifying import line_search
from seedcore.verifying.line_search import Numbers, Ways


@lru_cache(maxsize=8)
def legal_lines(length: int) -> Ways:
    """The lines with as many 0s as 1s and no three alike in a row."""
    lines = np.zeros((1, 0), np.int8)
    for _ in range(length):
        longer = []
        for digit in (0, 1):
            alike = lines == digit
            fits = (alike.sum(axis=1) < length // 2) & (alike[:, -2:].sum(axis=1) < 2)
            longer.append(np.pad(lines[fits], ((0, 0), (0, 1)), constant_values=digit))
        lines = np.concatenate(longer)
    return lines


def count(
    givens: NDArray[np.int8],
    distinct_lines: bool,
    limit: int,
    budget: int,
    signs: Iterable[tuple[int, int, str]] = (),
) -> tuple[int, Numbers]:
    """The number of solutions up to ``limit``, and the first. ``givens`` has -1 for empty cells."""
    height, width = givens.shape
    legal = [legal_lines(width)] * height + [legal_lines(height)] * width
    for first, second, sign in signs:
        row, col = divmod(first, width)
        line, at = (height + col, row) if second - first == width else (row, col)
        are_equal = legal[line][:, at] == legal[line][:, at + 1]
        legal[line] = legal[line][are_equal if sign == "=" else ~are_equal]
    return line_search.count(givens, -1, legal, limit, budget, distinct=distinct_lines)
