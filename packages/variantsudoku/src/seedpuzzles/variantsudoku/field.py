"""A board's ``constraints``, as JSON and as the engine's bytes.

Each is its kind's number, its sum or 0, its number of cells, and the cells.
"""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from seedcore import InvalidPuzzle, documents
from seedcore.arguments import listed
from seedcore.errors import quoted
from seedcore.grid.cells import as_list, name
from seedcore.grid.fields.own import OwnField
from seedcore.grid.fields.plain import Shape
from seedpuzzles.variantsudoku.kinds import BY_TYPE, KINDS, Constraint


def lacking(rule: object) -> InvalidPuzzle:
    """The refusal of a rule that there is no constraint for."""
    cause = f"Variant Sudoku has no constraint {quoted(rule)}; it has {listed(BY_TYPE)}"
    return InvalidPuzzle(cause)._known()


def _read(item: object, what: str, size: int) -> Constraint:
    data = documents.fields(item, what, "type")
    label = data.pop("type")
    if not (kind := BY_TYPE.get(label.strip().lower()) if isinstance(label, str) else None):
        raise lacking(label)
    what = f"{what} ({kind.type})"
    if kind.has_sum and data.get("sum") is None:
        raise InvalidPuzzle(f"{what} has no 'sum'")
    total = documents.integer(f"the sum of {what}", data.pop("sum"), 1, 255) if kind.has_sum else 0
    items = data.pop("cells", None)
    items = [] if items is None else as_list(items, f"the cells of {what}")
    for key, value in data.items():
        if value is not None:
            raise InvalidPuzzle(f"{what} cannot have {quoted(key)}, which may change its rule")
    cells = (documents.integer(f"a cell of {what}", cell, 0, size**2 - 1) for cell in items)
    constraint = kind(size, tuple(cells), total)
    if fault := constraint.fault():
        place = f" at {name(constraint.cells[0], size)}" if constraint.cells else ""
        raise InvalidPuzzle(f"{what}{place} {fault}")._known()
    return constraint


def from_json(value: object, size: int) -> list[Constraint]:
    """The constraints of a list that may be wrong in any way."""
    items = enumerate(as_list(value, "the constraints"), 1)
    return [_read(item, f"constraint {number}", size) for number, item in items]


def of_board(board: Mapping[str, Any]) -> list[Constraint]:
    """The constraints of a JSON board."""
    return from_json(board["constraints"], len(board["givens"]))


def to_bytes(constraints: Iterable[Constraint]) -> bytes:
    """As the engine reads them."""
    return b"".join(
        bytes([KINDS.index(type(one)), one.sum, len(one.cells), *one.cells]) for one in constraints
    )


def from_bytes(data: bytes, size: int) -> Iterator[Constraint]:
    """The inverse of ``to_bytes``."""
    start = 0
    while start < len(data):
        kind, total, length = data[start : start + 3]
        start += 3 + length
        yield KINDS[kind](size, tuple(data[start - length : start]), total)


class Constraints(OwnField, kind="sudoku constraints"):
    """The engine refuses the same faults, but only as damage."""

    def encode(self, value: Any, shape: Shape) -> bytes:
        return to_bytes(from_json(() if value is None else value, shape[0]))

    def decode(self, data: bytes, shape: Shape) -> list[dict[str, Any]]:
        return [constraint.to_dict() for constraint in from_bytes(data, shape[0])]
