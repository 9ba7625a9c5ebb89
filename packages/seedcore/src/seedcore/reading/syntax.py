"""What a game declares about its text, with the defaults that suit a grid of digits."""

import re
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Collection, Iterator, Sequence
from itertools import tee
from typing import ClassVar, Generic, TypeVar

from seedcore.reading.padding import size_for
from seedcore.reading.rows import Gap, Numbers, Row, characters, usual_width
from seedcore.reading.text_lines import Line, Record

__all__ = ["Syntax"]

T = TypeVar("T")

_MOST_TITLES = 1000


class Syntax(ABC, Generic[T]):
    """The settings and hooks that steer ``Scanner``, and what it lets the hooks see."""

    by_shape: ClassVar[bool] = True
    """Whether ``height`` parts the grids. If not, ``starts_grid`` does, and rows stay as read."""
    lone_rows_are_titles: ClassVar[bool] = False
    """Whether ``read_grid`` passes over a row that stands alone, as ``17`` above a grid does."""
    blanks: ClassVar[str] = "._*?-"
    """The marks for a blank cell. A grid that has none may use a spreadsheet's empty fields."""
    sizes: ClassVar[Collection[int]] = ()
    """The sides that a grid can have, if it is square and they are few."""
    labels: ClassVar[bool] = False
    """Whether a first row and column may number the others. It needs ``sizes``."""
    between: ClassVar[re.Pattern[str] | None] = None
    """Matches a whole line of signs between two rows. It is kept in ``Row.below``."""
    remark: ClassVar[re.Pattern[str] | None] = re.compile(r"(?<=\s)(?:#\s|//)")
    """Finds the start of a comment at the end of a line."""
    table_header: ClassVar[re.Pattern[str] | None] = None
    """Finds a title under which every line must hold a puzzle."""
    strict_lists: ClassVar[bool] = False
    """Whether a list of one-line puzzles goes on past a comment or a rule."""
    any_oblong: ClassVar[bool] = False
    """Whether rows of any number make a grid, so that its shape cannot show a lost row."""
    size_lines: ClassVar[bool] = False
    """Whether a line such as ``4`` or ``3 3`` is the next puzzle's size. It needs ``shapes``."""
    digits: ClassVar[str] = "0123456789"
    """The digits that a row can hold. A short line with any other is a size."""

    def __init__(self) -> None:
        self.rows: list[Row] = []
        """The rows that are not yet in a grid."""
        self.run = 0
        """How many of them have come since the last gap, not counting rules."""
        self.titles: deque[Line] = deque(maxlen=_MOST_TITLES)
        """The titles since the last puzzle."""
        self.size: tuple[int, int] | None = None
        """The columns and rows that those titles state."""
        self.gap: Gap = ""
        """What has stood since the last row."""
        self.started = self.ended = False
        """Whether a row or a puzzle has been seen, and whether the last line has."""
        self.has_sizes = False
        """Whether a size line has been seen."""
        self._lines: Iterator[Line] = iter(())

    @property
    def heading(self) -> str:
        """The titles since the last puzzle, as one text."""
        return "\n".join(text for _, text in self.titles)

    def upcoming(self) -> Iterator[str]:
        """The lines after this one, which are still read in their turn. Look at only a few."""
        return (text for _, text in tee(self._lines)[1])

    @abstractmethod
    def read_grid(self, rows: list[Row]) -> T | Record | None:
        """A grid's puzzle. A record blames another line than the first; None passes over it."""

    def read_line(self, text: str) -> T | None:
        """The puzzle on a line, or None if the line is not meant as a whole puzzle."""
        return None

    @staticmethod
    def read_usual_line(text: str) -> T | None:
        """A short cut past all other rules, for the commonest kind of line. It never raises."""
        return None

    def read_row(self, text: str) -> list[str] | None:
        """A row's cells, even if some are spoiled. None makes it a title, and no cells a gap."""
        return characters(text)

    def read_title(self, text: str) -> bool:
        """Takes a line of words, and says whether it may stand in a list of one-line puzzles."""
        return False

    def is_data(self, text: str) -> bool:
        """Whether a line belongs to a puzzle, though it looks like a comment, a rule or a size."""
        return False

    def is_dashed_row(self, ruled: Row, width: int, marks: Collection[str]) -> bool:
        """Whether a line of dashes is a row, among others of this width that have these marks."""
        return "-" in marks and len(ruled.cells) == width

    def shapes(self, found: T) -> Sequence[Numbers]:
        """What a size line may say of a puzzle, starting with its rows and columns.

        There is nothing to say of one that has another fault, and will be refused for that.
        """
        raise NotImplementedError(f"{type(self).__name__} has size_lines, and so needs shapes")

    def height(self, rows: list[Row]) -> int:
        """How many rows a grid of such rows has."""
        width = usual_width(rows)
        if self.sizes:
            return size_for(width, self.sizes)
        return sum(self.size) - width if self.size and width in self.size else width

    def starts_grid(self, row: Row) -> bool:
        """Whether a row cannot follow ``self.rows``, of which there is at least one."""
        return False
