"""Boards as users give them, and as the engine takes them: a byte a cell, in reading order."""

import math
from typing import Any, TypeAlias

from seedcore.errors import InvalidPuzzle, quoted
from seedcore.grid.cells import as_list, is_array, name
from seedcore.reading.rows import number
from seedpuzzles.sliding import _engine

Tiles: TypeAlias = tuple[tuple[int, ...], ...]

BLANKS = frozenset({".", "_", "__", "-", "*", "x", "nan", "-1", "-1.0"})
"""What may stand for the blank, besides 0 and nothing at all."""
CELL_COUNTS = tuple(size * size for size in _engine.SIZES)


def pack(tiles: Tiles) -> bytes:
    """The engine's form of a board."""
    return b"".join(map(bytes, tiles))


def unpack(cells: bytes) -> Tiles:
    """The inverse of ``pack``."""
    size = math.isqrt(len(cells))
    return tuple(tuple(cells[start : start + size]) for start in range(0, len(cells), size))


def is_blank(item: object) -> bool:
    """Whether a cell is written as the blank. A data frame's gap is NaN."""
    if isinstance(item, str | float) and str(item).strip().lower() in {"", *BLANKS}:
        return True
    return item is None or number(item) in (0, -1)


def square(data: object) -> Tiles:
    """A board from its rows, or from one flat list. The blank may be numbered last, as 16."""
    items = _flat(as_list(data, "a board"))
    count, size = len(items), math.isqrt(len(items))
    places: dict[int, int] = {}
    tiles = [number(item) for item in items]
    for index, (item, tile) in enumerate(zip(items, tiles, strict=True)):
        if is_blank(item) or (tile == count and 0 not in tiles):
            tile = 0
        if tile is None or not 0 <= tile < count:
            raise InvalidPuzzle(
                f"{name(index, size)} is {quoted(item)}, not a tile from 1 to {count - 1} "
                "or 0 for the blank"
            )
        if places.setdefault(tile, index) != index:
            raise InvalidPuzzle(
                f"{f'tile {tile}' if tile else 'the blank'} is in both "
                f"{name(places[tile], size)} and {name(index, size)}"
            )._known()
    return unpack(bytes(places.keys()))


def _flat(items: list[Any]) -> list[Any]:
    def is_row(item: object) -> bool:
        if isinstance(item, str):
            return len(item.split()) > 1
        return isinstance(item, list | tuple) or is_array(item)

    if not any(map(is_row, items[:1])):
        if len(items) not in CELL_COUNTS:
            raise InvalidPuzzle(f"a board has 9, 16 or 25 cells with the blank, not {len(items)}")
        return items
    if len(items) not in _engine.SIZES:
        raise InvalidPuzzle(f"a board has 3, 4 or 5 rows, not {len(items)}")
    rows = [row.split() if isinstance(row, str) else as_list(row, "a row") for row in items]
    for count, row in enumerate(rows, 1):
        if len(row) != len(rows):
            advice = "; write the blank as 0 or ." * (len(row) == len(rows) - 1)
            raise InvalidPuzzle(
                f"a board is square, but row {count} of {len(rows)} has {len(row)} cells{advice}"
            )
    return [item for row in rows for item in row]
