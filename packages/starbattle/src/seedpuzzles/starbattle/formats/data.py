"""Boards from their regions."""

from typing import Final

from seedcore.grid import Form
from seedcore.grid.cells import as_list
from seedpuzzles.starbattle import _engine

FORM: Final = Form.of(_engine)
MAX_SIZE: Final = FORM.sizes[1]


def read_rows(grid: object, stars: object = None) -> bytes:
    """Rows of labels, each row text or a list. ``stars`` may be None where only 1 can fit."""
    return FORM.pack({"stars": stars, "regions": as_list(grid, "the regions")})
