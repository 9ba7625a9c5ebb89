"""Boards checked, packed and unpacked by the fields that their engine declares.

``seedcore::form`` in Rust has the declaration's terms and the packed layout. This module refuses
what has the wrong shape or is out of range. What breaks a game's own rules is left to its engine.
"""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from functools import cache
from typing import Any, NamedTuple

from seedcore import documents
from seedcore.arguments import listed
from seedcore.errors import InvalidPuzzle, quoted
from seedcore.grid.cells import as_list
from seedcore.grid.engine import Engine
from seedcore.grid.fields import Field, Shape, field_of

__all__ = ["Form"]


class Form(NamedTuple):
    """A game's board."""

    frame: str
    """``square``, ``rectangle``, ``boxes`` or ``figure``."""
    sizes: bytes
    """The least and the greatest side; with boxes, each size that can be."""
    fields: tuple[Field, ...]

    @staticmethod
    def of(engine: Engine) -> "Form":
        """The form that an engine declares."""
        return _declared(engine.form)

    def pack(self, board: Mapping[str, Any], shape: Shape | None = None) -> bytes:
        """The bytes of a board that may be wrong in any way.

        A format that states its ``shape`` passes it, and is held to it.
        """
        required = (field.key for field in self.fields if not field.optional)
        board = documents.fields(board, "the board", *required)
        if self.frame == "boxes" and board.get("box") is not None:
            head = self.read_box(board["box"])
        else:
            head = self.head(*(shape or self._measure(board)))
        shape = self.shape(head)
        return head + b"".join(field.pack(board.get(field.key), shape) for field in self.fields)

    def board(self, packed: bytes) -> dict[str, Any]:
        """The inverse of ``pack``, for bytes that the engine has accepted."""
        shape, parts = self.shape(packed), self.split(packed)
        board: dict[str, Any] = {"box": list(packed[:2])} if self.frame == "boxes" else {}
        for field in sorted(self.fields, key=lambda field: field.last):
            if field.is_written(parts[field.key]):
                board[field.key] = field.unpack(parts[field.key], shape)
        return board

    def split(self, packed: bytes) -> dict[str, bytes]:
        """Each field's bytes."""
        shape, parts = self.shape(packed), {}
        start = {"figure": 0, "square": 1}.get(self.frame, 2)
        for field in self.fields:
            end = start + field.length(packed[start:], shape)
            parts[field.key], start = packed[start:end], end
        return parts

    def shape(self, packed: bytes) -> Shape:
        """The rows and columns of a packed board, or of its head."""
        match self.frame:
            case "square":
                return packed[0], packed[0]
            case "rectangle":
                return packed[0], packed[1]
            case "boxes":
                return packed[0] * packed[1], packed[0] * packed[1]
        return 0, 0

    def head(self, rows: int, columns: int) -> bytes:
        """The first bytes of a board of this shape, if there can be one. Boxes are the usual."""
        if self.frame == "figure":
            return b""
        if self.frame == "boxes":
            if rows not in tuple(self.sizes):
                sizes = listed(self.sizes)
                raise InvalidPuzzle(f"a grid cannot have {rows} rows; the sizes are {sizes}")
            return bytes([math.isqrt(rows), rows // math.isqrt(rows)])
        least, most = self.sizes
        sides = {"rows": rows} if self.frame == "square" else {"rows": rows, "columns": columns}
        for lines, count in sides.items():
            if not least <= count <= most:
                raise InvalidPuzzle(f"a grid has from {least} to {most} {lines}, not {count}")
        return bytes(sides.values())

    def _measure(self, board: Mapping[str, Any]) -> Shape:
        """The shape that most of the required fields have, so that an error names the odd one."""
        fields = (field for field in self.fields if not field.optional)
        measures = [field.measure(board[field.key]) for field in fields]
        rows, columns = ([measure[axis] for measure in measures] for axis in (0, 1))
        if self.frame != "rectangle":
            rows = columns = [c if r is None else r for r, c in measures]
        if self.frame == "boxes" and set(rows) == {None}:
            raise InvalidPuzzle("the board has no 'box'")
        return _commonest(rows), _commonest(columns)

    def boxes(self) -> list[Shape]:
        """The boxes that can be: each size's squarest, lying and upright."""
        lying = ((math.isqrt(size), size // math.isqrt(size)) for size in self.sizes)
        return list(dict.fromkeys(box for usual in lying for box in (usual, usual[::-1])))

    def read_box(self, box: object) -> bytes:
        """The first bytes of a board that has this ``box``."""
        sides = as_list(box, "'box'")
        if len(sides) != 2:
            raise InvalidPuzzle(f"'box' is its rows and columns, as [3, 3], not {quoted(box)}")
        rows, columns = (documents.integer("a side of 'box'", side) for side in sides)
        if (rows, columns) not in self.boxes():
            known = listed(f"{a}x{b}" for a, b in self.boxes())
            raise InvalidPuzzle(
                f"a grid cannot have {rows}x{columns} boxes; 'box' is one of {known}"
            )
        return bytes([rows, columns])


@cache
def _declared(describe: Callable[[], tuple[str, bytes, list[Any]]]) -> Form:
    frame, sizes, fields = describe()
    return Form(frame, sizes, tuple(map(field_of, fields)))


def _commonest(counts: Iterable[int | None]) -> int:
    known = Counter(count for count in counts if count is not None)
    return known.most_common(1)[0][0] if known else 0
