"""A puzzle as plain numbers."""

from collections.abc import Sequence
from typing import Final, NamedTuple, Self, TypeAlias

from seedcore.grid import EMPTY, Form, to_rows
from seedpuzzles.nonogram import _engine

FORM: Final = Form.of(_engine)
LARGEST: Final = FORM.sizes[1]
"""The most rows, and the most columns."""

Clue: TypeAlias = tuple[int, ...]


def check_size(height: int, width: int) -> None:
    """Refuses a size that is out of range."""
    FORM.head(height, width)


def runs(cells: bytes) -> Clue:
    """The clue of a line of 0s and 1s."""
    return tuple(len(run) for run in cells.split(b"\0") if run)


def pack(
    rows: Sequence[Sequence[int]], columns: Sequence[Sequence[int]], givens: bytes | None = None
) -> bytes:
    """A packed puzzle. A blank line's clue is empty or 0. The engine judges whether clues fit."""
    cells = to_rows(givens, len(columns)) if givens else None
    return FORM.pack({"rows": list(rows), "columns": list(columns), "givens": cells})


def pack_picture(cells: bytes, width: int) -> bytes:
    """The packed puzzle of a picture of 0s and 1s."""
    rows = [runs(cells[start : start + width]) for start in range(0, len(cells), width)]
    return pack(rows, [runs(cells[start::width]) for start in range(width)])


class Clues(NamedTuple):
    """A packed puzzle's parts."""

    rows: tuple[Clue, ...]
    columns: tuple[Clue, ...]
    givens: bytes

    @classmethod
    def unpack(cls, packed: bytes) -> Self:
        """The inverse of ``pack``."""
        parts = FORM.split(packed)
        rows, columns = (parts[key][:-1].split(b"\0") for key in ("rows", "columns"))
        return cls(tuple(map(tuple, rows)), tuple(map(tuple, columns)), parts["givens"])

    @property
    def has_givens(self) -> bool:
        """Whether any cell is given."""
        return self.givens.count(EMPTY) < len(self.givens)

    def transposed(self) -> Self:
        """The puzzle with rows and columns swapped."""
        width = len(self.columns)
        givens = b"".join(self.givens[start::width] for start in range(width))
        return type(self)(self.columns, self.rows, givens)

    def half_turned(self) -> Self:
        """The puzzle after a half turn."""
        rows, columns = (tuple(clue[::-1] for clue in lines[::-1]) for lines in self[:2])
        return type(self)(rows, columns, self.givens[::-1])

    def upside_down(self) -> Self:
        """The puzzle with its rows in reverse order."""
        width = len(self.columns)
        starts = range(len(self.givens) - width, -1, -width)
        givens = b"".join(self.givens[start : start + width] for start in starts)
        return type(self)(self.rows[::-1], tuple(clue[::-1] for clue in self.columns), givens)
