"""Rows of lights and single presses, from what a caller gave."""

import re
from typing import TypeAlias

from seedcore.errors import IllegalMove, InvalidPuzzle, UnreadableMove, quoted
from seedcore.grid.cells import as_list
from seedcore.results import Cell
from seedpuzzles.lightsout import _engine

Rows: TypeAlias = tuple[str, ...]
"""Rows of ``0`` and ``1``."""

_SYMBOLS = dict.fromkeys("1*xX", "1") | dict.fromkeys("0.-_", "0")
_PLAIN = re.compile("[01]*")


def read_rows(data: object) -> Rows:
    """A rectangle from its rows, each text or a list."""
    items = as_list(data, "the lights")
    _check_side(len(items), "rows")
    rows = tuple(_read_row(number, item) for number, item in enumerate(items, 1))
    for number, row in enumerate(rows, 1):
        if len(row) != len(rows[0]):
            raise InvalidPuzzle(f"row {number} has {len(row)} lights, and row 1 has {len(rows[0])}")
    return rows


def _check_side(length: int, what: str) -> None:
    if not 1 <= length <= _engine.MAX_SIDE:
        raise InvalidPuzzle(f"a board has 1 to {_engine.MAX_SIDE} {what}, not {length}")


def _read_row(number: int, row: object) -> str:
    cells = "".join(row.split()) if isinstance(row, str) else as_list(row, f"row {number}")
    _check_side(len(cells), "columns")
    if isinstance(cells, str) and _PLAIN.fullmatch(cells):
        return cells
    return "".join(_read_light(number, col, cell) for col, cell in enumerate(cells, 1))


def _read_light(row: int, col: int, cell: object) -> str:
    if hasattr(cell, "item") and getattr(cell, "ndim", None) == 0:
        cell = cell.item()
    if isinstance(cell, str) and cell.strip() in _SYMBOLS:
        return _SYMBOLS[cell.strip()]
    if isinstance(cell, int | float) and cell in (0, 1):
        return str(int(cell))
    raise InvalidPuzzle(f"r{row}c{col} is {quoted(cell)}; write 1 for on and 0 for off")


def pack(rows: Rows) -> str:
    """A board as the engine takes it."""
    return "/".join(rows)


def unpack(board: str) -> Rows:
    """The inverse of ``pack``."""
    return tuple(board.split("/"))


def read_press(rows: Rows, move: object) -> tuple[str, Cell]:
    """A press in its standard spelling, and its cell."""
    text = move if isinstance(move, str) and move.isascii() else ""
    try:
        return _engine.read_move(len(rows[0]), len(rows), text)
    except IllegalMove as error:
        raise UnreadableMove(f"{quoted(move)} {error}") from None
