"""The base of the kinds of field that one game defines for itself."""

from abc import abstractmethod
from typing import Any

from seedcore.errors import InvalidPuzzle
from seedcore.grid.fields.plain import Field, Shape

KINDS: dict[str, type["OwnField"]] = {}

_MOST_BYTES = 2**16 - 1


class OwnField(Field):
    """``class Paths(OwnField, kind="paths")`` serves Rust's ``Field::own(key, &["paths"])``."""

    def __init_subclass__(cls, kind: str | None = None) -> None:
        if kind:
            KINDS[kind] = cls

    @abstractmethod
    def encode(self, value: Any, shape: Shape) -> bytes:
        """The bytes that the engine gets for a value, which may be wrong in any way."""

    @abstractmethod
    def decode(self, data: bytes, shape: Shape) -> Any:
        """The inverse of ``encode``."""

    def pack(self, value: Any, shape: Shape) -> bytes:
        if len(data := self.encode(value, shape)) > _MOST_BYTES:
            raise InvalidPuzzle(f"the board has too many {self.key}")
        return len(data).to_bytes(2, "little") + data

    def length(self, rest: bytes, shape: Shape) -> int:
        return 2 + int.from_bytes(rest[:2], "little")

    def unpack(self, data: bytes, shape: Shape) -> Any:
        return self.decode(data[2:], shape)
