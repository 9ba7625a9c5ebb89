"""Checks on the objects and numbers in JSON data."""

import re
from collections.abc import Mapping
from typing import Any

from seedcore.arguments import LARGEST, whole_number
from seedcore.errors import InvalidPuzzle, quoted

__all__ = ["fields", "integer"]


def fields(data: object, what: str, *required: str) -> dict[str, Any]:
    """A JSON object with its keys in lower case, once it is seen to have the required ones."""
    if not isinstance(data, Mapping):
        raise InvalidPuzzle(f"{what} must be an object, not {quoted(data)}")
    lowered = {str(key).strip().lower(): value for key, value in data.items()}
    if len(lowered) < len(data):
        raise InvalidPuzzle(f"{what} has two keys that differ only in case")
    for key in required:
        if lowered.get(key) is None:
            raise InvalidPuzzle(f"{what} has no {key!r}")
    return lowered


def integer(name: str, value: object, low: int = 0, high: int = LARGEST) -> int:
    """A whole number in JSON data, which other programs may have written as ``9.0`` or ``"9"``."""
    if isinstance(value, str) and re.fullmatch(r"\s*-?\d{1,18}(?:\.0*)?\s*", value, re.ASCII):
        value = int(value.partition(".")[0])
    elif isinstance(value, float) and value.is_integer():
        value = int(value)
    return whole_number(name, value, low, high, InvalidPuzzle)
