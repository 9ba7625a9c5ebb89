"""A second counter, written from the rules alone. It shares no code or method with the engine.

It lists every legal line that keeps its signs, and seedcore's search finds the rows and
columns that agree.
"""

from collections.abc import Iterable
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from seedcore import batch
from seedcore.verifying import line_search
from seedcore.verifying.line_search import Numbers, Ways


@lru_cache(maxsize=8)
def legal_lines(length: int) -> Ways:
    """The lines with as many 0s as 1s and no three alike in a row."""
    # While they grow, lines are the bits of numbers, with the last digit lowest.
    lines, ones = np.zeros(1, np.uint32), np.zeros(1, np.int8)
    for done in range(length):
        batch.checkpoint()
        takes_0 = (done - ones < length // 2) & ((lines & 3 != 0) | (done < 2))
        takes_1 = (ones < length // 2) & (lines & 3 != 3)
        lines = np.concatenate([lines[takes_0] << 1, lines[takes_1] << 1 | 1])
        ones = np.concatenate([ones[takes_0], ones[takes_1] + 1])
    digits = np.unpackbits(lines.astype(">u4").view(np.uint8)).reshape(len(lines), -1)
    return digits[:, -length:].view(np.int8)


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
        batch.checkpoint()
        row, col = divmod(first, width)
        line, at = (height + col, row) if second - first == width else (row, col)
        are_equal = legal[line][:, at] == legal[line][:, at + 1]
        legal[line] = legal[line][are_equal if sign == "=" else ~are_equal]
    return line_search.count(givens, -1, legal, limit, budget, distinct=distinct_lines)
