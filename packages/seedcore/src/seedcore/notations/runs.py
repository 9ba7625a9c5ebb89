"""Runs of blank cells, which both notations write as letters."""

from collections.abc import Callable, Iterable
from itertools import groupby
from typing import NamedTuple, TypeVar

__all__ = ["Runs"]

T = TypeVar("T")


class Runs(NamedTuple):
    """An alphabet whose first letter is one blank, its second two, and so on."""

    letters: str

    def read(self, letter: str) -> list[None]:
        """The blanks that a letter stands for. There are none if it is not of this alphabet."""
        return [None] * (self.letters.find(letter) + 1)

    def write(self, cells: Iterable[T | None], spell: Callable[[T], str], between: str = "") -> str:
        """Letters for each run of None, and ``spell`` for any other cell."""
        parts = []
        for is_blank, run in groupby(cells, lambda cell: cell is None):
            if is_blank:
                full, rest = divmod(len(list(run)), len(self.letters))
                parts.append(self.letters[-1] * full + (self.letters[rest - 1] if rest else ""))
            else:
                parts.append(between.join(spell(cell) for cell in run if cell is not None))
        return "".join(parts)
