"""The board's one field: a number for each cell, which is a byte for the engine."""

import math
import re
from typing import Any, Final

from seedcore.errors import InvalidPuzzle, quoted
from seedcore.grid import Form
from seedcore.grid.cells import as_list, is_array, name
from seedcore.grid.fields import OwnField, Shape
from seedcore.reading.rows import number
from seedpuzzles.hitori import _engine

BLANK: Final = 0
"""The byte of a cell without a number."""
BLANKS: Final = (".", "-", "_", "-1")


def cells_of(row: str) -> list[str]:
    """A row's numbers. If nothing parts them, each is one digit."""
    cells = re.findall(r"[^\s,;|]+", row)
    return list(cells[0]) if len(cells) == 1 else cells


def _rows(value: object) -> list[list[Any]]:
    """Rows that are lists or text, or the rows of a square in one flat list."""
    items = as_list(value, "the numbers")
    first = items[0] if items else []
    if isinstance(first, list | tuple) or is_array(first):
        return [as_list(row, "a row") for row in items]
    if isinstance(first, str) and (len(first.strip()) > 2 or len(items) < 4):
        return [cells_of(row) if isinstance(row, str) else as_list(row, "a row") for row in items]
    side = math.isqrt(len(items))
    if side * side != len(items):
        raise InvalidPuzzle(f"{len(items)} cells do not fill a square grid")
    return [items[start : start + side] for start in range(0, len(items), side)]


class _Numbers(OwnField, kind="hitori numbers"):
    def measure(self, value: object) -> Shape:
        rows = _rows(value)
        lengths = [len(row) for row in rows[:100]]
        return len(rows), max(lengths, key=lengths.count, default=0)

    def encode(self, value: Any, shape: Shape) -> bytes:
        data, width = bytearray(), shape[1]
        for index, row in enumerate(_rows(value), 1):
            if len(row) != width:
                raise InvalidPuzzle(f"row {index} has {len(row)} cells, not {width}")
            for item in row:
                found = item if type(item) is int else number(item)
                if found is not None and self.least <= found <= self.most:
                    data.append(found)
                elif item is None or found == -1 or (isinstance(item, str) and item in BLANKS):
                    data.append(BLANK)
                else:
                    raise InvalidPuzzle(
                        f"{name(len(data), width)} is {quoted(item)}, "
                        f"not a number from {self.least} to {self.most} or a blank"
                    )
        return bytes(data)

    def decode(self, data: bytes, shape: Shape) -> list[list[int | None]]:
        rows = (data[start : start + shape[1]] for start in range(0, len(data), shape[1]))
        return [[cell or None for cell in row] for row in rows]


FORM: Final = Form.of(_engine)
