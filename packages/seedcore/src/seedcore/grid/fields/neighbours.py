"""The fields that mark the side between two cells. Each cell has a slot for its right side, and
then one for its lower side.
"""

from collections.abc import Iterator, Sequence
from typing import Any

from seedcore import documents
from seedcore.errors import InvalidPuzzle, quoted
from seedcore.grid.cells import as_list, name
from seedcore.grid.fields.plain import Field, Shape


def _slot(key: str, cells: Sequence[object], shape: Shape) -> tuple[int, bool, str]:
    """The slot between two cells, whether the later cell came first, and words for an error."""
    width, last, what = shape[1], shape[0] * shape[1] - 1, f"a cell of each pair of {key!r}"
    first, second = (documents.integer(what, cell, 0, last) for cell in cells)
    low, high = sorted((first, second))
    pair = f"{key!r} pairs {name(first, width)} with {name(second, width)}"
    if not (high - low == width or (high - low == 1 and high % width)):
        raise InvalidPuzzle(f"{pair}, which are not neighbours")
    return 2 * low + (high - low == width), first > second, pair


def marked_sides(data: bytes, width: int) -> Iterator[tuple[int, int, int]]:
    """The earlier cell, the later cell and the byte of each slot that is not 0."""
    for slot, byte in enumerate(data):
        if byte:
            yield slot // 2, slot // 2 + (width if slot % 2 else 1), byte


class Pairs(Field):
    def pack(self, value: Any, shape: Shape) -> bytes:
        data, what = bytearray(2 * shape[0] * shape[1]), f"each pair of {self.key!r}"
        for item in [] if value is None else as_list(value, repr(self.key)):
            if len(cells := as_list(item, what)) != 2:
                raise InvalidPuzzle(f"{what} is two cells, not {quoted(item)}")
            slot, is_reversed, pair = _slot(self.key, cells, shape)
            if data[slot] not in (0, 1 + is_reversed):
                raise InvalidPuzzle(f"{pair} in both orders")
            data[slot] = 1 + is_reversed
        return bytes(data)

    def length(self, rest: bytes, shape: Shape) -> int:
        return 2 * shape[0] * shape[1]

    def unpack(self, data: bytes, shape: Shape) -> list[list[int]]:
        sides = marked_sides(data, shape[1])
        return sorted([low, high] if order == 1 else [high, low] for low, high, order in sides)


class Signs(Field):
    def pack(self, value: Any, shape: Shape) -> bytes:
        data, what = bytearray(2 * shape[0] * shape[1]), f"each of {self.key!r}"
        for item in [] if value is None else as_list(value, repr(self.key)):
            *cells, sign = as_list(item, what) or [None]
            word = sign.strip().lower().replace("\xd7", "x") if isinstance(sign, str) else None
            if len(cells) != 2 or word not in self.words:
                words = " or ".join(map(repr, self.words))
                raise InvalidPuzzle(f"{what} is two cells and {words}, not {quoted(item)}")
            (slot, _, pair), byte = _slot(self.key, cells, shape), 1 + self.words.index(word)
            if data[slot] not in (0, byte):
                raise InvalidPuzzle(f"{pair} by two different signs")
            data[slot] = byte
        return bytes(data) if any(data) else b""

    def length(self, rest: bytes, shape: Shape) -> int:
        return len(rest)

    def unpack(self, data: bytes, shape: Shape) -> list[list[Any]]:
        sides = marked_sides(data, shape[1])
        return [[low, high, self.words[byte - 1]] for low, high, byte in sides]

    def is_written(self, data: bytes) -> bool:
        return bool(data)
