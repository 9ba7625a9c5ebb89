"""Takes cells and other words off the front of a typed text."""

import re
from typing import NoReturn

from seedcore.errors import UnreadableMove, quoted
from seedcore.results import Cell

_NUMBERED = r"r(?:ow)? ?(\d{1,4}),? ?c(?:ol(?:umn)?)? ?(\d{1,4})(?!\d)"
# R alone always starts a row, or else "r2 c3" would be one cell on some boards and two on others.
_LETTERED = r"(?!r\d)([a-z]{1,2})(\d{1,4})(?![\da-z])"
_TO = r" ?(?:-|\u2013|\u2014|to ) ?"
_GAP = r"(?:[ ,;]|and )+"

END = r"(?![^ ,;])"
"""A pattern for the end of a word."""


def column_letters(col: int) -> str:
    """A column, from 0, as a spreadsheet names it."""
    more, last = divmod(col, 26)
    return (column_letters(more - 1) if more else "") + chr(ord("A") + last)


def name(cell: Cell) -> str:
    """A cell as moves spell it."""
    return f"r{cell[0] + 1}c{cell[1] + 1}"


class Words:
    """A text that is read from left to right, one move after another.

    ``advice`` says what to write, in the message for what cannot be read.
    """

    def __init__(self, text: str, advice: str, shape: tuple[int, int] = (0, 0)) -> None:
        # A phone may put a variation selector after a sign, to make it an emoji.
        lines = text.lower().replace("\ufe0f", "").splitlines()
        self._text = "; ".join(" ".join(line.split()) for line in lines)
        self._advice, self._shape = advice, shape
        self._start = self._at = 0

    def next_move(self) -> bool:
        """Passes what stands between two moves, and tells whether there is another."""
        if not self.take(_GAP) and 0 < self._at < len(self._text):
            self.refuse()
        self._start = self._at
        return self._at < len(self._text)

    def take(self, pattern: str) -> re.Match[str] | None:
        """What comes next, if it fits a pattern in lower case."""
        if match := re.compile(pattern, re.ASCII).match(self._text, self._at):
            self._at = match.end()
        return match

    def need(self, pattern: str) -> re.Match[str]:
        """The same, which must be there."""
        return self.take(pattern) or self.refuse()

    def refuse(self, *, taken: bool = False) -> NoReturn:
        """Raises for the present move, whose fault is in the next word, or in one ``taken``."""
        if not taken:
            self.take(r" ?[^ ,;]*")
        move = quoted(self._text[self._start : self._at].strip())
        raise UnreadableMove(f"{move} is not a move: {self._advice}")

    def cell(self) -> Cell:
        """A cell of the board, as ``r3c2`` or as ``B3``: a column's letter and a row's number."""
        if match := self.take(_NUMBERED):
            row, col = int(match[1]), int(match[2])
        else:
            match = self.need(_LETTERED)
            row, col = int(match[2]), 0
            for letter in match[1]:
                col = col * 26 + ord(letter) - ord("a") + 1
        height, width = self._shape
        if not (1 <= row <= height and 1 <= col <= width):
            where = f"{match[0]} is row {row}, column {col}, which"
            raise UnreadableMove(f"{where} is outside the {height} rows and {width} columns")
        return row - 1, col - 1

    def ends(self) -> tuple[Cell, Cell | None]:
        """A cell, and the other end if it starts a range."""
        return self.cell(), self.cell() if self.take(_TO) else None

    def cells(self) -> list[Cell]:
        """One cell, or a range along a row or a column, such as ``r1c1-r1c5``."""
        first, last = self.ends()
        (row, col), (last_row, last_col) = first, last or first
        if row != last_row and col != last_col:
            both = f"{name(first)}-{name((last_row, last_col))}"
            raise UnreadableMove(f"{both} is not a range: its ends must share a row or a column")
        return [(r, c) for r in _through(row, last_row) for c in _through(col, last_col)]


def _through(first: int, last: int) -> range:
    return range(first, last + 1) if first <= last else range(first, last - 1, -1)
