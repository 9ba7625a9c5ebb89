"""The fields that hold something for each cell, row or column."""

import math
import re
from typing import Any, ClassVar

from seedcore import documents
from seedcore.errors import InvalidPuzzle, quoted
from seedcore.grid import cells as grids
from seedcore.grid.cells import BLOCKED, EMPTY, as_list
from seedcore.grid.fields.plain import Field, Measure, Shape

COLOUR = "this is a colour nonogram, and only black and white ones are supported"

_RUN_SEPARATORS = re.compile(r"[\s,;.]+")
_COLOURED_RUN = re.compile(r"\d+[a-z]", re.IGNORECASE)
_WHITE = bytes([EMPTY, EMPTY])


def _is_list(item: object) -> bool:
    return isinstance(item, list | tuple) or grids.is_array(item)


def measure_rows(rows: list[Any]) -> Shape:
    """Their number, and the length that most of them have, so that an error names the odd one."""
    lengths = [
        len("".join(row.split()) if isinstance(row, str) else as_list(row, "a row"))
        for row in rows[:1000]
    ]
    return len(rows), max(lengths, key=lengths.count, default=0)


class Grid(Field):
    def measure(self, value: object) -> Measure:
        items = as_list(value, f"the {self.key}")
        first = items[0] if items else []
        # A cell of a flat list may be a number that a program wrote as text.
        longest = 1 if self.most < 10 else 2
        if _is_list(first) or (isinstance(first, str) and len(first.strip()) > longest):
            return measure_rows(items)
        size = math.isqrt(len(items))
        if size * size != len(items):
            raise InvalidPuzzle(f"{len(items)} cells do not fill a square grid")
        return size, size

    def pack(self, value: Any, shape: Shape) -> bytes:
        if value is None:
            return bytes([EMPTY]) * (shape[0] * shape[1])
        cells = grids.from_rows(value, *shape, self.values(shape))
        if BLOCKED in cells:
            raise InvalidPuzzle(f"{grids.name(cells.index(BLOCKED), shape[1])} cannot be '#'")
        return cells

    def length(self, rest: bytes, shape: Shape) -> int:
        return shape[0] * shape[1]

    def unpack(self, data: bytes, shape: Shape) -> list[str]:
        return grids.to_rows(data, shape[1])

    def is_blank(self, data: bytes) -> bool:
        return data.count(EMPTY) == len(data)


class Symbols(Field):
    def measure(self, value: object) -> Measure:
        return measure_rows(as_list(value, f"the {self.key}"))

    def pack(self, value: Any, shape: Shape) -> bytes:
        known = {".": EMPTY, **{word: index for index, word in enumerate(self.words)}}
        data = bytearray()
        for number, row in enumerate(as_list(value, f"the {self.key}"), 1):
            if isinstance(row, str) and len(row) == shape[1] and known.keys() >= set(row):
                data.extend(map(known.__getitem__, row))
                continue
            items = list("".join(row.split())) if isinstance(row, str) else as_list(row, "a row")
            if len(items) != shape[1]:
                raise InvalidPuzzle(f"row {number} has {len(items)} cells, not {shape[1]}")
            for item in items:
                if (symbol := _symbol(item)) not in known:
                    raise InvalidPuzzle(
                        f"{grids.name(len(data), shape[1])} is {quoted(item)}, "
                        f"not one of {' '.join(known)}"
                    )
                data.append(known[symbol])
        return bytes(data)

    def length(self, rest: bytes, shape: Shape) -> int:
        return shape[0] * shape[1]

    def unpack(self, data: bytes, shape: Shape) -> list[str]:
        line = "".join("." if index == EMPTY else self.words[index] for index in data)
        return [line[start : start + shape[1]] for start in range(0, len(line), shape[1])]


def _symbol(item: object) -> str:
    """A cell's character, which is a dot for any blank and nothing for what is no character."""
    value = grids.read_value(item, range(10))
    if value is not None:
        return grids.to_line(bytes([value]))
    return item.strip().upper() if isinstance(item, str) else ""


class Sums(Field):
    def measure(self, value: object) -> Measure:
        return measure_rows(as_list(value, f"the {self.key}"))

    def pack(self, value: Any, shape: Shape) -> bytes:
        data = bytearray()
        for row, items in enumerate(as_list(value, f"the {self.key}"), 1):
            if len(items := as_list(items, f"row {row}")) != shape[1]:
                raise InvalidPuzzle(f"row {row} has {len(items)} cells, not {shape[1]}")
            for col, item in enumerate(items, 1):
                data += self._square(item, f"r{row}c{col}")
        return bytes(data)

    def _square(self, item: object, place: str) -> bytes:
        if _is_list(item):
            if len(sums := as_list(item, place)) == 2:
                return bytes(
                    documents.integer(f"the sum {way} at {place}", total, self.least, self.most)
                    for way, total in zip(("down", "across"), sums, strict=True)
                )
        elif isinstance(item, int | float | str) and item in (0, "0") and item is not False:
            return _WHITE
        raise InvalidPuzzle(
            f"{place} is {quoted(item)}, not 0 for white or [down, across] for black"
        )

    def length(self, rest: bytes, shape: Shape) -> int:
        return 2 * shape[0] * shape[1]

    def unpack(self, data: bytes, shape: Shape) -> list[list[int | list[int]]]:
        pairs = zip(data[::2], data[1::2], strict=True)
        squares: list[int | list[int]] = [0 if a == EMPTY else [a, b] for a, b in pairs]
        return [squares[start : start + shape[1]] for start in range(0, len(squares), shape[1])]


class _ByLine(Field):
    axis: ClassVar[int]

    @property
    def _is_side(self) -> bool:
        """Whether the key is a side of the grid, such as ``top``, and not the lines themselves."""
        return self.key not in ("rows", "columns")

    def measure(self, value: object) -> Measure:
        count = len(as_list(value, repr(self.key)))
        return (None, count) if self.axis else (count, None)

    def _lines(self, value: object, shape: Shape) -> list[tuple[str, Any]]:
        """Each line's name and item."""
        count, line = shape[self.axis], ("row", "column")[self.axis]
        items = [None] * count if value is None else as_list(value, repr(self.key))
        if len(items) != count:
            name = f"the {self.key}" if self._is_side else repr(self.key)
            raise InvalidPuzzle(f"{name} has {len(items)} places for clues, not {count}")
        return [(f"{line} {number}", item) for number, item in enumerate(items, 1)]


class RowClues(_ByLine):
    axis = 0

    def pack(self, value: Any, shape: Shape) -> bytes:
        values, data = self.values(shape), bytearray()
        for line, item in self._lines(value, shape):
            if (clue := grids.read_value(item, values)) is None or clue == BLOCKED:
                side = f"{self.key} " if self._is_side else ""
                raise InvalidPuzzle(
                    f"the {side}clue of {line} is {quoted(item)}, "
                    f"not a blank or a number from {values[0]} to {values[-1]}"
                )
            data.append(0 if clue == EMPTY and self.least else clue)
        return bytes(data)

    def length(self, rest: bytes, shape: Shape) -> int:
        return shape[self.axis]

    def unpack(self, data: bytes, shape: Shape) -> list[int | None]:
        return [None if clue == EMPTY else clue for clue in data]


class ColumnClues(RowClues):
    axis = 1


def read_runs(text: str, line: str) -> list[int]:
    """Lengths split by spaces, commas, semicolons or full stops."""
    words = [word for word in _RUN_SEPARATORS.split(text.strip("\"'")) if word]
    for word in words:
        cause = f"the clue of {line} has {quoted(word)}"
        if _COLOURED_RUN.fullmatch(word):
            raise InvalidPuzzle(f"{cause}: {COLOUR}")
        if not (word.isascii() and word.isdigit() and len(word) < 10):
            raise InvalidPuzzle(f"{cause}, which is no block length")
    return list(map(int, words))


class RowRuns(_ByLine):
    axis = 0

    def pack(self, value: Any, shape: Shape) -> bytes:
        room = shape[1 - self.axis]
        return b"".join(self._runs(item, line, room) for line, item in self._lines(value, shape))

    def _runs(self, item: object, line: str, room: int) -> bytes:
        """A blank line's clue is empty or 0."""
        if isinstance(item, str):
            item = read_runs(item, line)
        items = [item] if isinstance(item, int) else as_list(item, f"the clue of {line}")
        runs = [documents.integer(f"a block of {line}", run) for run in items]
        if not any(runs):
            return b"\0"
        if 0 in runs:
            raise InvalidPuzzle(f"the clue of {line} has a 0 among its blocks")
        if max(runs) > self.most:
            raise InvalidPuzzle(
                f"the clue of {line} has a block of {quoted(max(runs))} cells, "
                f"and the {line.split()[0]} has {room}"
            )
        return bytes([*runs, 0])

    def length(self, rest: bytes, shape: Shape) -> int:
        return len(rest) - len(rest.split(b"\0", shape[self.axis])[-1])

    def unpack(self, data: bytes, shape: Shape) -> list[list[int]]:
        return list(map(list, data[:-1].split(b"\0")))


class ColumnRuns(RowRuns):
    axis = 1
