"""A second counter, written from the rules alone. It shares no code with the engine.

It looks along every order of the towers from both ends, and seedcore's search finds the rows and
columns that agree.
"""

from collections.abc import Sequence
from functools import cache

import numpy as np
from numpy.typing import NDArray

from seedcore.verifying import line_search
from seedcore.verifying.line_search import Numbers, Ways


@cache
def _orders(size: int) -> tuple[Ways, Numbers, Numbers]:
    """Every order, and how many of its towers are seen from its start and from its end."""
    orders = line_search.orders(size)
    near, far = (
        (np.maximum.accumulate(lines, axis=1) == lines).sum(axis=1)
        for lines in (orders, orders[:, ::-1])
    )
    return orders, near, far


def count(
    givens: NDArray[np.int8], sides: Sequence[Sequence[int]], limit: int, budget: int
) -> tuple[int, Numbers]:
    """The number of solutions up to ``limit``, and the first.

    ``sides`` has the top, bottom, left and right clues. They and ``givens`` have 0 for none.
    """
    orders, near, far = _orders(len(givens))
    top, bottom, left, right = sides
    legal = (
        orders[((near == start) | (start == 0)) & ((far == end) | (end == 0))]
        for start, end in zip([*left, *top], [*right, *bottom], strict=True)
    )
    return line_search.count(givens, 0, legal, limit, budget)
