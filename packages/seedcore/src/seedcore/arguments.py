"""Checks of the plain arguments that many calls share."""

import operator
from collections.abc import Iterable

from seedcore.errors import PuzzleError, Unsupported, quoted

__all__ = ["LARGEST", "flag", "listed", "whole_number"]

LARGEST = 2**63 - 1
"""The largest count that crosses to an engine."""


def whole_number(
    name: str,
    value: object,
    low: int = 0,
    high: int = LARGEST,
    error: type[PuzzleError] = Unsupported,
) -> int:
    """``value`` as an int from ``low`` to ``high``. Takes numpy's integers, and no bool."""
    if type(value) is int and low <= value <= high:
        return value
    if not isinstance(value, bool) and hasattr(value, "__index__"):
        try:
            number = operator.index(value)
        except TypeError:  # Arrays have the method and refuse the call.
            pass
        else:
            if low <= number <= high:
                return number
    span = f"of at least {low}" if high == LARGEST else f"from {low} to {high}"
    raise error(f"{name} must be a whole number {span}, not {quoted(value)}")


def flag(name: str, value: object) -> bool:
    """``value``, which must be a bool: the text ``"false"`` would count as true."""
    if not isinstance(value, bool):
        raise Unsupported(f"{name} must be True or False, not {quoted(value)}")
    return value


def listed(names: Iterable[object]) -> str:
    """Names joined by commas."""
    return ", ".join(map(str, names))
