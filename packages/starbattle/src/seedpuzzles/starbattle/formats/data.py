"""Boards from their regions."""

from typing import Final

from seedcore import InvalidPuzzle
from seedcore.grid import Form
from seedcore.grid.cells import as_list
from seedpuzzles.starbattle import _engine
from seedpuzzles.starbattle.formats import headings, names

FORM: Final = Form.of(_engine)
MAX_SIZE: Final = FORM.sizes[1]
MAX_STARS: Final = FORM.fields[0].most


def read_rows(grid: object, stars: object = None) -> bytes:
    """Rows of labels, each row text or a list. ``stars`` may be None where only 1 can fit."""
    rows = as_list(grid, "the regions")
    FORM.head(size := len(rows), size)
    packed = FORM.pack({"stars": stars, "regions": names.numbered(rows)})
    if stars is None and headings.fits(2, size):
        raise InvalidPuzzle(
            f"a grid of {size} rows can take 1 star or more: for Queens, give --stars 1 or "
            "stars=1; or put a line such as '2 stars' above it, or 'stars' in its board"
        )
    return packed
