"""The marks that other programs write for an empty cell, and that mean something else here."""

import math
import re
from collections.abc import Iterable
from itertools import islice
from typing import Any

from seedcore import InvalidPuzzle
from seedcore.grid.cells import as_list
from seedcore.reading.line_kinds import is_nothing, plain
from seedcore.reading.rows import number

_SEPARATORS = re.compile(r'[\s,;|"]+')
_CROSSED = re.compile(r"[01xX]+")


def plain_blanks(grid: object) -> list[Any]:
    """A grid of 0, 1 and either 2 or x, with ``.`` for that third symbol. Any other is kept."""
    items = as_list(grid, "a Takuzu")
    rows = items if "?" in map(_symbol, items) else [items]
    symbols = [list(map(_symbol, _cells(row))) for row in rows]
    others = {symbol for row in symbols for symbol in row} - {"0", "1"}
    if others not in ({"2"}, {"x"}):
        return items
    if others == {"2"} and any("000" in "".join(row) for row in _square(symbols)):
        raise InvalidPuzzle(
            "the grid has 2s, which are blanks, and three 0s in a row; "
            "if 0 is its blank, write . for 0, and 0 and 1 for the two colours"
        )._known()
    dotted = [["." if symbol in others else symbol for symbol in row] for row in symbols]
    return dotted if rows is items else dotted[0]


def _square(rows: list[list[str]]) -> list[list[str]]:
    """The rows of a grid that may be one flat list."""
    if len(rows) > 1:
        return rows
    side = math.isqrt(len(rows[0]))
    return [rows[0][at : at + side] for at in range(0, len(rows[0]), side)]


def _cells(row: object) -> list[Any]:
    if isinstance(row, str):
        return list("".join(row.split()))
    return as_list(row, "a row") if hasattr(row, "__len__") else [row]


def _symbol(cell: object) -> str:
    """``0``, ``1``, ``2`` or ``x``, and ``?`` for anything else."""
    value = number(cell)
    if value in (0, 1, 2) and not (isinstance(cell, str) and len(cell) > 1):
        return str(value)
    return "x" if isinstance(cell, str) and cell in ("x", "X") else "?"


def may_be_crossed(text: str) -> bool:
    """Whether a line has nothing but 0, 1 and x."""
    return _CROSSED.fullmatch(_SEPARATORS.sub("", plain(text))) is not None


def crossed_rows(lines: Iterable[str], size: tuple[int, int] | None) -> int:
    """How many rows the grid at the start of the lines has, if x is its blank. Otherwise 0.

    An x is also a sign between two cells. It is a blank where the grid is only whole that way.
    """
    contents = (text for text in map(plain, islice(lines, 200)) if not is_nothing(text))
    first = _SEPARATORS.sub("", next(contents, ""))
    width = len(first)
    height = sum(size) - width if size and width in size else width
    rows = [first, *(_SEPARATORS.sub("", text) for text in islice(contents, height - 1))]
    cells = "".join(rows).lower()
    is_whole = list(map(len, rows)) == [width] * height and height % 2 == width % 2 == 0
    return height if is_whole and _CROSSED.fullmatch(cells) and {"1", "x"} <= set(cells) else 0
