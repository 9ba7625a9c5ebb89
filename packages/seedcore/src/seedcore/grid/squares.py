"""Text files of small square boards: each a row a line or whole on one line, among titles.

A game says what each line is, and this module works out which rows belong together.
"""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from itertools import groupby, islice
from typing import Any, Literal, NamedTuple

from seedcore import reading
from seedcore.errors import InvalidPuzzle, quoted
from seedcore.reading import MAX_ROWS, Line

__all__ = ["PADDING", "Entry", "cleaned", "gather", "number"]

PADDING = ' \t,;"'
"""What a spreadsheet may write round a line's text."""

_SIGNS = dict.fromkeys((0x2502, 0x2503, 0x2551), "|") | {0xB7: "."}
_REMARK = re.compile(r"(?<=\S)\s+(?:#\s|//).*")
# A ruled line, or the line in which a spreadsheet names its separator. A lone - may be a cell.
_RULE = re.compile(r'(?=.*(?:[+=\u2500-\u257f]|--))[-=+|:,;"\s\u2500-\u257f]+|sep=.?')
_NUMBER = re.compile(r"\d{1,9}(?:\.\d{0,30}(?:e\+?\d\d?)?|e\+?\d\d?|,0+)?", re.ASCII | re.I)
_SMALLEST = 3


class Entry(NamedTuple):
    """What a line is, or what several lines are together."""

    line: int
    kind: Literal["row", "gap", "title", "board", "setting", "grid", "fault"]
    value: Any = None
    """A row's cells, a title's text, a grid's rows, a fault's error, or what the game likes."""


def number(item: object) -> int | None:
    """A whole number, as text, a spreadsheet or numpy may hold it. None for anything else."""
    if isinstance(item, str):
        item = float(text.replace(",", ".")) if _NUMBER.fullmatch(text := item.strip()) else None
    elif hasattr(item, "item") and getattr(item, "ndim", None) == 0:
        item = item.item()
    if isinstance(item, float) and item.is_integer():
        return int(item)
    return item if type(item) is int else None


def cleaned(lines: Iterable[Line], keep: re.Pattern[str] | None = None) -> Iterator[Line]:
    """The lines in plain characters, without comments and rules unless they match ``keep``."""
    for at, line in lines:
        text = _REMARK.sub("", unicodedata.normalize("NFKC", line.translate(_SIGNS)))
        bare = text.strip(PADDING)
        if (keep and keep.fullmatch(bare)) or not (
            reading.is_comment(bare) or _RULE.fullmatch(bare)
        ):
            yield at, text


def gather(entries: Iterable[Entry], side: Callable[[list[Any]], int]) -> Iterator[Entry]:
    """Grids, boards, settings and faults. ``side`` says how many rows a grid of some rows needs.

    A title is passed over, except in a list of one-line boards, where it may be a spoiled one.
    """
    for in_grids, run in groupby(entries, lambda entry: entry.kind in ("row", "gap")):
        if in_grids:
            for rows in _grids(run, lambda rows: side([row.value for row in rows])):
                yield Entry(rows[0].line, "grid", [row.value for row in rows])
            continue
        in_list = False
        for entry in run:
            if entry.kind != "title":
                in_list = entry.kind != "setting"
                yield entry
            elif in_list:
                cause = f"{quoted(entry.value)} is not a puzzle; start a comment with #"
                yield Entry(entry.line, "fault", InvalidPuzzle(cause))


def _grids(entries: Iterable[Entry], side: Callable[[list[Entry]], int]) -> Iterator[list[Entry]]:
    """Grids may touch, and a gap may stand inside one. Rows that make none stay together."""
    short: list[Entry] = []
    for kind, run in groupby(entries, lambda entry: entry.kind):
        if kind == "gap":
            continue
        rows = list(islice(run, MAX_ROWS + 1))
        if len(rows) > MAX_ROWS:
            raise reading.too_many_rows(rows[-1].line)
        if short and len(short + rows) > side(short + rows):
            yield short
            short = []
        rows, short = short + rows, []
        size = side(rows)
        if len(rows) < size:
            short = rows
        elif size < _SMALLEST or len(rows) % size:
            yield rows
        else:
            yield from (rows[start : start + size] for start in range(0, len(rows), size))
    if short:
        yield short
