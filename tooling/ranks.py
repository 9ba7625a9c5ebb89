"""Rank correlation, for measures of difficulty."""

import statistics
from bisect import bisect_left, bisect_right
from collections.abc import Iterable


def _ranks(values: list[float]) -> list[float]:
    """Twice each value's rank. Equal values share their mean rank."""
    ordered = sorted(values)
    return [bisect_left(ordered, one) + bisect_right(ordered, one) for one in values]


def spearman(first: Iterable[float], second: Iterable[float]) -> float:
    """The correlation of the ranks."""
    return statistics.correlation(_ranks(list(first)), _ranks(list(second)))
