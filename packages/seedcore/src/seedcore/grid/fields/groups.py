"""The fields that say which cells belong together."""

import re
from collections.abc import Hashable, Iterable
from string import ascii_uppercase
from typing import Any, Final

from seedcore import documents
from seedcore.errors import InvalidPuzzle, quoted
from seedcore.grid.cells import EMPTY, as_list, name
from seedcore.grid.fields.plain import Field, Measure, Shape

LABEL: Final = re.compile(
    r"[A-Z]|\d\d?(?:\.0+)?(?:E\+0+)?|\d(?:\.\d0*)?E\+0*1", re.ASCII | re.IGNORECASE
)
"""A region's letter or number, which a spreadsheet or numpy may have written as a float."""

_DECIMAL_COMMA = re.compile(r"(?<=\d),(?=0+\b)")
_SEPARATORS = re.compile(r"[\s,;|\"']+")


def split_labels(text: str) -> list[str]:
    """The words of a row, or its characters if it is one word."""
    if ";" in text:
        text = _DECIMAL_COMMA.sub(".", text)
    words = [word for word in _SEPARATORS.split(text) if word]
    return list(words[0]) if len(words) == 1 else words


def renumbered(labels: Iterable[Hashable]) -> bytes:
    """The labels as numbers from 0, in the order in which they first appear."""
    numbers: dict[Hashable, int] = {}
    return bytes(numbers.setdefault(label, len(numbers)) for label in labels)


def grouped(labels: Iterable[Hashable]) -> list[tuple[int, ...]]:
    """The cells that share each label."""
    groups: dict[Hashable, list[int]] = {}
    for cell, label in enumerate(labels):
        groups.setdefault(label, []).append(cell)
    return list(map(tuple, groups.values()))


def _label(item: object, index: int, size: int) -> str:
    if hasattr(item, "item") and getattr(item, "ndim", None) == 0:
        item = item.item()
    readable = isinstance(item, str) or (isinstance(item, int | float) and 0 <= item < 100)
    match = LABEL.fullmatch(str(item).strip()) if readable else None
    if match is None:
        cause = f"is {quoted(item)}, not a region's letter or number"
        raise InvalidPuzzle(f"{name(index, size)} {cause}")
    return match[0].upper() if match[0].isalpha() else str(round(float(match[0])))


class Regions(Field):
    """As many regions as rows, in a square. A region may be in pieces."""

    def measure(self, value: object) -> Measure:
        return len(as_list(value, f"the {self.key}")), None

    def pack(self, value: Any, shape: Shape) -> bytes:
        size, labels = shape[0], list[str]()
        for number, row in enumerate(as_list(value, f"the {self.key}"), 1):
            items = split_labels(row) if isinstance(row, str) else as_list(row, "a row")
            if len(items) != size:
                raise InvalidPuzzle(
                    f"the grid must be square: its height is {size}, "
                    f"but row {number} has {len(items)} cells"
                )
            labels += [_label(item, index, size) for index, item in enumerate(items, len(labels))]
        if (count := len(set(labels))) != size:
            raise InvalidPuzzle(f"a grid of {size} rows needs {size} regions, and this has {count}")
        return renumbered(labels)

    def length(self, rest: bytes, shape: Shape) -> int:
        return shape[0] * shape[1]

    def unpack(self, data: bytes, shape: Shape) -> list[str]:
        line = "".join(ascii_uppercase[region] for region in data)
        return [line[start : start + shape[1]] for start in range(0, len(line), shape[1])]


class Cages(Field):
    def pack(self, value: Any, shape: Shape) -> bytes:
        width, area = shape[1], shape[0] * shape[1]
        heads, sums = bytearray([EMPTY]) * area, bytearray(area)
        for number, item in enumerate(as_list(value, repr(self.key)), 1):
            total, cells = self._read(f"cage {number}", item, area)
            head = min(cells)
            cage = f"cage at {name(head, width)}"
            if total > 255:
                raise InvalidPuzzle(f"the {cage} has the impossible sum {total}")
            for cell in cells:
                if cells.count(cell) > 1:
                    raise InvalidPuzzle(f"the {cage} lists {name(cell, width)} twice")
                if heads[cell] != EMPTY:
                    raise InvalidPuzzle(
                        f"cages overlap at {name(cell, width)}: the {sums[cell]} cage at "
                        f"{name(heads[cell], width)} and the {total} {cage}"
                    )
                heads[cell], sums[cell] = head, total
        return bytes(heads + sums)

    def _read(self, what: str, item: object, area: int) -> tuple[int, list[int]]:
        if len(parts := as_list(item, what)) != 2:
            raise InvalidPuzzle(f"{what} must be a sum and a list of cells, not {quoted(item)}")
        if not 1 <= len(cells := as_list(parts[1], f"the cells of {what}")) <= area:
            raise InvalidPuzzle(f"{what} has {len(cells)} cells")
        total = documents.integer(f"the sum of {what}", parts[0])
        return total, [documents.integer(f"a cell of {what}", one, 0, area - 1) for one in cells]

    def length(self, rest: bytes, shape: Shape) -> int:
        return 2 * shape[0] * shape[1]

    def unpack(self, data: bytes, shape: Shape) -> list[list[Any]]:
        heads, sums = data[: len(data) // 2], data[len(data) // 2 :]
        caged = (cells for cells in grouped(heads) if heads[cells[0]] != EMPTY)
        return [[sums[cells[0]], list(cells)] for cells in caged]
