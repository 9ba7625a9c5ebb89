"""Grids as bytes, and their forms as rows of text, lists and arrays."""

import sys
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any, Final

from seedcore.errors import InvalidPuzzle, quoted

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

EMPTY: Final = 255
BLOCKED: Final = 254
"""A cell that takes no value, such as a black square."""

SYMBOLS: Final = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"
_TO_TEXT = bytes.maketrans(bytes([*range(36), BLOCKED, EMPTY]), f"{SYMBOLS}#.".encode())


def name(index: int, width: int) -> str:
    """A cell as messages and moves spell it."""
    return f"r{index // width + 1}c{index % width + 1}"


def to_line(cells: bytes) -> str:
    """A character a cell: digits, letters from 10 up, ``.`` for empty and ``#`` for blocked."""
    return cells.translate(_TO_TEXT).decode("ascii")


def to_rows(cells: bytes, width: int) -> list[str]:
    """A grid as rows of characters."""
    line = to_line(cells)
    return [line[start : start + width] for start in range(0, len(line), width)]


def is_array(value: object) -> bool:
    """Whether a value is a numpy array, without importing numpy to ask."""
    # Another thread may be halfway through importing it.
    return isinstance(value, getattr(sys.modules.get("numpy"), "ndarray", ()))


def is_frame(value: object) -> bool:
    """Whether a value is a pandas DataFrame or Series, without importing pandas to ask."""
    pandas = sys.modules.get("pandas")
    return isinstance(value, (getattr(pandas, "DataFrame", ()), getattr(pandas, "Series", ())))


def _frame_array(frame: Any) -> Any:
    """``read_csv`` takes a grid's first row for a header, and numbers its repeats, as in 0.1."""
    names = [name for name in getattr(frame, "columns", ()) if isinstance(name, str)]
    if not set(names).isdisjoint(f"{name}.1" for name in names):
        cause = "the data frame's header looks like the grid's first row; read it with header=None"
        raise InvalidPuzzle(cause)._known()
    return frame.astype(object).where(frame.notna(), None).to_numpy()


def to_array(cells: bytes, shape: Sequence[int], values: range) -> "NDArray[np.int8]":
    """Cells as an array. An empty or blocked cell is 0, or -1 in games where 0 is a value."""
    import numpy as np

    array = np.frombuffer(cells, np.int8).reshape(shape)
    return np.maximum(array, np.int8(min(values.start - 1, 0)))


def as_list(data: object, what: str) -> list[Any]:
    """A list, tuple, array or data frame as a list."""
    if type(data) is list:
        return data.copy()
    items: Any = data
    if is_array(items) or is_frame(items):
        if items.size > 1_000_000:
            raise InvalidPuzzle(f"an array of shape {items.shape} is too large for {what}")
        items = (items if is_array(items) else _frame_array(items)).tolist()
    if not isinstance(items, list | tuple):
        raise InvalidPuzzle(f"{what} must be a list, not {quoted(data)}")
    return list(items)


def read_value(item: object, values: range) -> int | None:
    """The byte for a number, a character or a blank; None if it is no value of the game."""
    if isinstance(item, str):
        text = item.strip().upper()
        if text in ("", ".", "_", "*", "?", "-", "-1") or (text == "X" and values.start > 0):
            return EMPTY
        if text == "#":
            return BLOCKED
        if not text.isascii() or not ((text.isdigit() and len(text) <= 3) or text in set(SYMBOLS)):
            return None
        item = int(text) if text.isdigit() else SYMBOLS.index(text)
    elif hasattr(item, "item") and getattr(item, "ndim", None) == 0:
        item = item.item()
    if item is None or (isinstance(item, float) and item != item):  # A data frame's gaps are NaN.
        return EMPTY
    if not isinstance(item, int | float) or (isinstance(item, bool) and values.start > 0):
        return None
    if item in (-1, min(values.start - 1, 0)):
        return EMPTY
    return int(item) if item in values else None


def from_rows(rows: object, height: int, width: int, values: range) -> bytes:
    """A grid from its rows, each text or a list, or from one flat list of its cells."""
    items = as_list(rows, "a grid")
    if len(items) == height * width and (width > 1 or not isinstance(items[0], list | tuple)):
        items = [items[start : start + width] for start in range(0, len(items), width)]
    if len(items) != height:
        raise InvalidPuzzle(f"the grid has {len(items)} rows, not {height}")
    cells = bytearray()
    for number, row in enumerate(items, 1):
        entries = list("".join(row.split())) if isinstance(row, str) else as_list(row, "a row")
        if len(entries) != width:
            raise InvalidPuzzle(f"row {number} has {len(entries)} cells, not {width}")
        for entry in entries:
            value = read_value(entry, values)
            if value is None:
                raise InvalidPuzzle(
                    f"{name(len(cells), width)} is {quoted(entry)}, "
                    f"not a blank or a value from {values[0]} to {values[-1]}"
                )
            cells.append(value)
    return bytes(cells)


def orientations(cells: bytes, width: int) -> Iterator[tuple[bool, bytes]]:
    """The grid's eight rotations and reflections, each with whether rows became columns."""
    rows = [cells[start : start + width] for start in range(0, len(cells), width)]
    columns = [cells[start::width] for start in range(width)]
    for transposed, lines in ((False, rows), (True, columns)):
        for grid in (b"".join(lines), b"".join(reversed(lines))):
            yield transposed, grid
            yield transposed, grid[::-1]
