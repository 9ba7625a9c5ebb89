"""Rows as programs print them: in brackets, as floats, or with -1 for a blank."""

import math
import re

__all__ = ["as_typed"]

_MINUS_ONE = re.compile(r"-1(?:\.0*)?(?!\d)")
_WORD = re.compile(r"""[^\s,;|"'<>]+""")
_FLOAT = re.compile(r"-?\d{1,6}\.0|-?\d\.\d{1,30}e\+0\d|nan", re.ASCII)
_LISTED = re.compile(r"\s*+\[++([^\[\]]*+)\]++,?\s*")


def _dotted(text: str) -> str:
    """A row with ``.`` for each ``-1``, in the same columns. In ``-1 2-`` a dash is a cell."""
    words = _WORD.findall(text)
    longest = 2 if len(words) >= 12 else 1
    others = (word for word in words if not _MINUS_ONE.fullmatch(word))
    if len(words) < 4 or any(len(word.removesuffix(".0")) > longest for word in others):
        return text
    return _MINUS_ONE.sub(lambda found: ".".rjust(len(found[0])), text)


def _unbracketed(text: str) -> str:
    """A row of a printed list, such as ``[[1, 0, 4],``, without its brackets and quotes."""
    match = _LISTED.fullmatch(text)
    return match[1].replace("'", "") if match and len(_WORD.findall(match[1])) > 2 else text


def _whole_numbers(text: str) -> str:
    """A row of floats, as ``numpy.savetxt`` writes them, in whole numbers. Any other is kept."""
    words = text.split()
    if not all(map(_FLOAT.fullmatch, words)) or (len(words) < 4 and "e" not in text):
        return text
    values = [float(word) for word in words]
    if not all(value.is_integer() or math.isnan(value) for value in values):
        return text
    return " ".join("." if math.isnan(value) else str(int(value)) for value in values)


def as_typed(text: str, *, has_minus_one: bool) -> str:
    """A row that a program printed, as a person would type it."""
    text = _unbracketed(text) if "[" in text else text
    text = _whole_numbers(text) if "." in text else text
    return _dotted(text) if has_minus_one and "-1" in text else text
