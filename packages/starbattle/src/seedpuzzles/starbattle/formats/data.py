"""Boards from their regions."""

import math
from typing import Final, TypeVar

from seedcore import InvalidPuzzle
from seedcore.grid import Form
from seedcore.grid.cells import as_list
from seedpuzzles.starbattle import _engine
from seedpuzzles.starbattle.formats import headings, names

T = TypeVar("T")

FORM: Final = Form.of(_engine)
MAX_SIZE: Final = FORM.sizes[1]
MAX_STARS: Final = FORM.fields[0].most


def square_of(cells: list[T]) -> list[list[T]]:
    """The rows of cells that are too many for one row and make a square. Of any others, none."""
    size = math.isqrt(len(cells))
    is_whole = len(cells) > MAX_SIZE and size * size == len(cells)
    is_flat = is_whole and all(isinstance(c, int | str) and len(str(c)) < len(cells) for c in cells)
    return [cells[at : at + size] for at in range(0, len(cells), size)] if is_flat else []


def read_rows(grid: object, stars: object = None) -> bytes:
    """Rows of labels, each row text or a list. ``stars`` may be None where only 1 can fit."""
    rows = as_list(grid, "the regions")
    rows = square_of(rows) or rows
    FORM.head(size := len(rows), size)
    packed = FORM.pack({"stars": stars, "regions": names.numbered(rows)})
    if stars is None and headings.fits(2, size):
        raise InvalidPuzzle(
            f"a grid of {size} rows can take 1 star or more: for Queens, give --stars 1 or "
            "stars=1; or put a line such as '2 stars' above it, or 'stars' in its board"
        )._known()
    return packed
