"""Boards as rows of cells."""

from collections.abc import Sequence
from typing import Final, TypeAlias

from seedcore import InvalidPuzzle
from seedcore.grid import Form
from seedpuzzles.kakuro import _engine

Square: TypeAlias = tuple[int, int] | None
"""A black cell's down and across sums, with 0 for none; or None for a white cell."""

FORM: Final = Form.of(_engine)


def check_size(height: int, width: int) -> None:
    """Refuses a grid that is too small or too large, and says that its border counts."""
    least, most = FORM.sizes
    if not least <= min(height, width) <= max(height, width) <= most:
        raise InvalidPuzzle(
            f"a Kakuro has from {least} to {most} rows and columns with its clue border, "
            f"not {height} by {width}"
        )


def check_shape(rows: Sequence[Sequence[object]]) -> None:
    """Refuses rows that do not make a grid of a size that can be read."""
    check_size(len(rows), len(rows[0]) if rows else 0)
    for number, row in enumerate(rows, 1):
        if len(row) != len(rows[0]):
            raise InvalidPuzzle(f"row {number} has {len(row)} cells, and row 1 has {len(rows[0])}")


def pack(rows: Sequence[Sequence[Sequence[object] | None]]) -> bytes:
    """A packed puzzle. Its sums may still be text."""
    return FORM.pack({"grid": [[square or 0 for square in row] for row in rows]})


def unpack(packed: bytes) -> list[list[Square]]:
    """The inverse of ``pack``."""
    rows = FORM.board(packed)["grid"]
    return [[(sums[0], sums[1]) if sums else None for sums in row] for row in rows]


def is_grid(value: object) -> bool:
    """Whether JSON data is one grid, which starts with a pair of sums, and no list of grids."""
    match value:
        case [[[int(), int()], *_], *_]:
            return True
    return False
