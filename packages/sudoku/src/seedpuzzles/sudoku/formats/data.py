"""Boards in JSON, lists and arrays."""

import math
from collections.abc import Mapping, Sequence
from typing import Any

from seedcore import InvalidPuzzle
from seedcore.arguments import listed
from seedcore.errors import quoted
from seedcore.grid import BLOCKED, from_rows
from seedcore.grid import cells as grids
from seedcore.grid.engine import Block

BOXES = {4: (2, 2), 6: (2, 3), 8: (2, 4), 9: (3, 3), 12: (3, 4), 16: (4, 4)}
"""The sizes that can be read, each with the rows and columns of its usual box."""


def usual_box(size: int) -> tuple[int, int]:
    """The box of a grid whose format does not name one."""
    if size not in BOXES:
        raise InvalidPuzzle(f"a Sudoku cannot have {size} rows; the sizes are {listed(BOXES)}")
    return BOXES[size]


def pack(box: Sequence[int], rows: object) -> bytes:
    """A packed puzzle from a box and rows or cells in any form."""
    size = box[0] * box[1]
    if sorted(box) != list(usual_box(size)):
        raise InvalidPuzzle(f"a grid of size {size} cannot have {box[0]}x{box[1]} boxes")
    cells = from_rows(rows, size, size, range(1, size + 1))
    if BLOCKED in cells:
        raise InvalidPuzzle(f"{grids.name(cells.index(BLOCKED), size)} cannot be '#'")
    return bytes(box) + cells


def read_grid(grid: object) -> bytes:
    """Rows, or one flat list of cells."""
    items = grids.as_list(grid, "a Sudoku")
    if not items:
        raise InvalidPuzzle("the list is empty")
    first = items[0]
    if isinstance(first, list | tuple) or grids.is_array(first):
        return pack(usual_box(len(items)), items)
    if isinstance(first, str) and len(first.strip()) > 2:
        return pack(usual_box(len(items)), items)
    size = math.isqrt(len(items))
    if size * size != len(items) or size not in BOXES:
        raise InvalidPuzzle(f"{len(items)} cells do not fill a Sudoku; 9x9 has 81")
    return pack(BOXES[size], items)


def read_board(board: Mapping[str, Any]) -> bytes:
    """``{"box": [3, 3], "givens": [...]}``. Without ``box``, it is the usual one."""
    if board.get("givens") is None:
        raise InvalidPuzzle("the board has no 'givens'")
    if board.get("box") is None:
        return read_grid(board["givens"])
    box = [grids.read_value(side, range(2, 17)) for side in grids.as_list(board["box"], "'box'")]
    sides = [side for side in box if side is not None and side <= 16]
    if not len(box) == len(sides) == 2:
        raise InvalidPuzzle(f"'box' is its rows and columns, as [3, 3], not {quoted(board['box'])}")
    return pack(sides, board["givens"])


def pack_array(array: Any) -> Block | None:
    """All puzzles of an array of integers at once, or None if it is not such an array."""
    import numpy as np

    size = math.isqrt(math.prod(array.shape[1:]))
    fits = array.shape[1:] in ((size, size), (size * size,))
    if array.dtype.kind not in "iu" or size not in BOXES or not fits:
        return None
    if array.itemsize > 1:
        cells = array.astype(np.uint8)
        if array.min() < 0 or array.max() > size:
            cells[(array < 0) | (array > size)] = BLOCKED  # Which the engine refuses.
        array = cells
    return bytes(BOXES[size]), array.tobytes(), size * size
