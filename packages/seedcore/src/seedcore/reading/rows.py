"""A line as a row of a grid: its fields, its cells and their numbers."""

import csv
import re
from collections import Counter
from collections.abc import Iterable
from typing import Literal, NamedTuple, TypeAlias

from seedcore.reading.line_kinds import PADDING

__all__ = [
    "Gap",
    "Numbers",
    "Row",
    "characters",
    "fields",
    "number",
    "stated_size",
    "usual_width",
]

Gap: TypeAlias = Literal["", "comment", "blank"]
Numbers: TypeAlias = tuple[int, ...]

_NUMBER = re.compile(r"\d{1,9}(?:\.\d{0,30}(?:e\+?\d\d?)?|e\+?\d\d?|,0+)?", re.ASCII | re.I)
_MISSING = ("nan", "na", "none", "null")
_SIZE = re.compile(r"(?<![\w.])([1-9]\d?) ?[x\xd7] ?([1-9]\d?)(?![\w.])", re.I | re.ASCII)
_WORD_OR_DATE = re.compile(r"[^\W\d_]{3}|^\s*\d{4}-\d\d-\d\d|^\s*\d\d?/\d\d?/\d{4}")
_NO_WORD = re.compile(r"\bnan\b|(?<![^\W\d_])[xo]++(?![^\W\d_])", re.IGNORECASE)


class Row(NamedTuple):
    """A line of a grid."""

    line: int
    text: str
    """The line with its spacing, in plain characters and without a remark."""
    cells: list[str]
    gap: Gap = ""
    """What stands between this row and the one before."""
    ruled: bool = False
    """Whether it is all dashes, and so could be a rule."""
    below: str = ""
    """The line of signs between this row and the next, if there is one."""


def usual_width(rows: Iterable[Row]) -> int:
    """How many cells most rows have. Of two such numbers, the larger."""
    lengths = Counter(len(row.cells) for row in rows)
    return max(lengths, key=lambda length: (lengths[length], length))


def number(item: object) -> int | None:
    """A whole number, as text, a spreadsheet or numpy may hold it. None for anything else."""
    if isinstance(item, str):
        item = float(text.replace(",", ".")) if _NUMBER.fullmatch(text := item.strip()) else None
    elif hasattr(item, "item") and getattr(item, "ndim", None) == 0:
        item = item.item()
    if isinstance(item, float) and item.is_integer():
        return int(item)
    return item if type(item) is int else None


def fields(text: str) -> list[str]:
    """A line's CSV fields, with ``5.0`` as ``5`` and ``NaN`` empty. No fields if it is not CSV."""
    delimiter = max("\t;,", key=text.count)
    if delimiter not in text:
        return []
    try:
        found = next(csv.reader([text], delimiter=delimiter, skipinitialspace=True))
    except csv.Error:
        return []
    return [_plain_field(field.strip().strip("'\"\u201c\u201d")) for field in found]


def _plain_field(field: str) -> str:
    if len(field) < 2 or field.isdigit():
        return field
    # A large number is left as written: it may be a whole puzzle that a spreadsheet has rounded.
    if (value := number(field)) is not None and value < 100:
        return str(value)
    return "" if field.lower() in _MISSING else field


def stated_size(title: str) -> tuple[int, int] | None:
    """The columns and rows that a title gives, as in ``10x6``."""
    size = _SIZE.search(title)
    return (int(size[1]), int(size[2])) if size else None


def characters(text: str) -> list[str] | None:
    """The cells of a row with a character a cell, or None if the line is words or a size."""
    text = text.replace('"', "")
    found = fields(text)
    single, longer = sum(len(f) == 1 for f in found), sum(len(f) > 1 for f in found)
    is_spoiled_row = len(found) > 3 and single and longer == 1
    if _SIZE.fullmatch(text.strip(PADDING)) or (
        not is_spoiled_row and _WORD_OR_DATE.search(_NO_WORD.sub("0", text))
    ):
        return None
    if found and (single or not longer):
        return found
    # A line of only bars or quotes is an empty row, which parts no grids.
    return list(re.sub(r"[\s,;|]", "", text)) or [""]
