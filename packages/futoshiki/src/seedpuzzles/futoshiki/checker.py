"""A second counter, written from the rules alone. It shares no code with the engine.

It lists the orders of each row and column that keep its signs, and seedcore's search finds those
that agree.
"""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from seedcore import batch
from seedcore.verifying import line_search
from seedcore.verifying.line_search import Numbers


def count(
    givens: NDArray[np.int8], less: Iterable[tuple[int, int]], limit: int, budget: int
) -> tuple[int, Numbers]:
    """The number of solutions up to ``limit``, and the first. ``givens`` has 0 for none."""
    size = len(givens)
    lines = [line_search.orders(size)] * (2 * size)
    for low, high in less:
        batch.checkpoint()
        (row, col), (other_row, other_col) = divmod(low, size), divmod(high, size)
        line, small, great = (
            (row, col, other_col) if row == other_row else (size + col, row, other_row)
        )
        lines[line] = lines[line][lines[line][:, small] < lines[line][:, great]]
    return line_search.count(givens, 0, lines, limit, budget)
