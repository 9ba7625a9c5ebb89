"""Boards from rows and from arrays."""

import math
from collections.abc import Sequence
from typing import Any

from seedcore.grid import BLOCKED, Form
from seedcore.grid.engine import Block
from seedpuzzles.sudoku import _engine

FORM = Form.of(_engine)


def usual_box(size: int) -> tuple[int, int]:
    """The box of a grid whose format does not name one."""
    rows, columns = FORM.head(size, size)
    return rows, columns


BOXES = {size: usual_box(size) for size in FORM.sizes}
"""The sizes that can be read, each with the rows and columns of its usual box."""


def pack(box: Sequence[int] | None, rows: object) -> bytes:
    """A packed puzzle from rows or cells in any form. With no box, it is the usual one."""
    return FORM.pack({"box": box, "givens": rows})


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
