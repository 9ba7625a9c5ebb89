"""The base of all fields, and those that do not follow the grid."""

from abc import ABC, abstractmethod
from typing import Any, TypeAlias

from attrs import evolve, frozen

from seedcore import documents
from seedcore.errors import InvalidPuzzle, quoted
from seedcore.grid.cells import as_list

Shape: TypeAlias = tuple[int, int]
"""Rows and columns."""
Measure: TypeAlias = tuple[int | None, int | None]
"""The rows and columns that a field's value implies, if it does."""

_SIZE = 255
_MOST_RECORDS = 2**16 - 1


@frozen
class Field(ABC):
    """One key of a board."""

    key: str
    least: int
    most: int
    words: tuple[str, ...]
    parts: tuple["Field", ...]
    optional: bool
    unless_blank: bool
    last: bool

    def values(self, shape: Shape) -> range:
        """The numbers that it may hold."""
        return range(self.least, (shape[0] if self.most == _SIZE else self.most) + 1)

    def measure(self, value: object) -> Measure:
        """The shape that a value implies."""
        return None, None

    @abstractmethod
    def pack(self, value: Any, shape: Shape) -> bytes:
        """The bytes of a value, which is None only if the field is optional."""

    def length(self, rest: bytes, shape: Shape) -> int:
        """How many of the bytes that start with this field are its own."""
        return 1

    @abstractmethod
    def unpack(self, data: bytes, shape: Shape) -> Any:
        """The inverse of ``pack``."""

    def is_blank(self, data: bytes) -> bool:
        """Whether it holds nothing."""
        return not any(data)

    def is_written(self, data: bytes) -> bool:
        """Whether a board lists it."""
        return not (self.unless_blank and self.is_blank(data))


class Flag(Field):
    def pack(self, value: Any, shape: Shape) -> bytes:
        if value is None:
            return bytes([self.least])
        spelled = str(value).strip().lower() if isinstance(value, str | int) else ""
        if hasattr(value, "item") and getattr(value, "ndim", None) == 0:
            return self.pack(value.item(), shape)
        if spelled not in ("true", "false", "1", "0"):
            raise InvalidPuzzle(f"{self.key!r} is true or false, not {quoted(value)}")
        return bytes([spelled in ("true", "1")])

    def unpack(self, data: bytes, shape: Shape) -> bool:
        return bool(data[0])


class Number(Field):
    def pack(self, value: Any, shape: Shape) -> bytes:
        if value is None and self.optional:
            return b"\0"
        return bytes([documents.integer(f"the {self.key}", value, self.least, self.most)])

    def unpack(self, data: bytes, shape: Shape) -> int:
        return data[0]


class Word(Field):
    def pack(self, value: Any, shape: Shape) -> bytes:
        if isinstance(value, str) and value.strip().lower() in self.words:
            return bytes([self.words.index(value.strip().lower())])
        what = f"a {self.key} that is not {', '.join(self.words[:-1])} or {self.words[-1]}"
        return bytes([documents.integer(what, value, 0, len(self.words) - 1)])

    def unpack(self, data: bytes, shape: Shape) -> str:
        return self.words[data[0]]


class Records(Field):
    def pack(self, value: Any, shape: Shape) -> bytes:
        items = [] if value is None else as_list(value, f"the {self.key}")
        if len(items) > _MOST_RECORDS:
            raise InvalidPuzzle(f"there are over {_MOST_RECORDS:,} {self.key}")
        what, names = f"each of the {self.key}", ", ".join(part.key for part in self.parts)
        parts = [evolve(part, key=f"{part.key} of {what}") for part in self.parts]
        data = bytearray(len(items).to_bytes(2, "little"))
        for item in items:
            if len(record := as_list(item, what)) != len(parts):
                raise InvalidPuzzle(f"{what} is [{names}], not {quoted(record)}")
            for part, entry in zip(parts, record, strict=True):
                data += part.pack(entry, shape)
        return bytes(data)

    def length(self, rest: bytes, shape: Shape) -> int:
        return 2 + int.from_bytes(rest[:2], "little") * len(self.parts)

    def unpack(self, data: bytes, shape: Shape) -> list[list[Any]]:
        return [
            [part.unpack(data[at : at + 1], shape) for at, part in enumerate(self.parts, start)]
            for start in range(2, len(data), len(self.parts))
        ]


class Refused(Field):
    def pack(self, value: Any, shape: Shape) -> bytes:
        if len(value) if hasattr(value, "__len__") else value:
            raise InvalidPuzzle(f"this game's board has no {self.key!r}; {self.words[0]}")
        return b""

    def length(self, rest: bytes, shape: Shape) -> int:
        return 0

    def unpack(self, data: bytes, shape: Shape) -> None:
        return None

    def is_written(self, data: bytes) -> bool:
        return False
