"""Tables with a header and a puzzle a row, such as Kaggle's and qqwing's CSV."""

import csv
import re
from typing import Self

from seedcore import InvalidPuzzle
from seedcore.reading.rows import fields as csv_fields
from seedpuzzles.sudoku.formats import codes

# The likeliest first: qqwing has both a "Puzzle" and a "Givens", which is their number.
_COLUMNS = ("puzzle", "quiz", "quizze", "question", "problem", "sudoku", "grid", "board", "given")
_TOTAL = re.compile(r"\W*(?:total|sum|mean|average)\b", re.IGNORECASE)
_DIGIT = re.compile(r"\d")


class Table:
    """Reads the rows under one header."""

    def __init__(self, header: str, column: int) -> None:
        self._header, self._column = header, column
        self._delimiter = max("\t;,", key=header.count)
        self._in_quotes = False
        """Whether the line before left a quoted field open."""

    @classmethod
    def from_header(cls, text: str) -> Self | None:
        """The table that a line heads, if it names a column of puzzles and at least one other."""
        names = [field.lower().removesuffix("s") for field in csv_fields(text)]
        column = next((names.index(name) for name in _COLUMNS if name in names), None)
        return cls(text, column) if column is not None and sum(map(bool, names)) > 1 else None

    def is_body(self, text: str) -> bool:
        """Whether a line belongs to this table. A title with a comma only looks like a header."""
        if self._in_quotes and not re.search(r"[\d.]{64}", text):
            return True
        self._in_quotes = False
        fields = self._fields(text)
        is_grid_row = len(fields) >= 4 and max(map(len, fields)) <= 2
        if len(fields) < 2 or (is_grid_row and _DIGIT.search(text)):
            return False
        return text == self._header or bool(_DIGIT.search(text)) or not self.from_header(text)

    def has_puzzle(self, text: str) -> bool:
        """Whether a line of the body should hold a puzzle, unlike units, totals or wrapped text."""
        wrapped = self._in_quotes
        self._in_quotes ^= text.count('"') % 2 == 1
        is_total = _TOTAL.match(text)
        return not (wrapped or is_total or text == self._header) and bool(_DIGIT.search(text))

    def puzzle(self, text: str) -> bytes:
        """The puzzle in a row."""
        fields = self._fields(text)
        field = "".join(fields[self._column].split()) if self._column < len(fields) else ""
        field = field.strip("=\"'\u201c\u201d")
        if packed := codes.read_usual_line(field) or codes.read_link_or_id(field):
            return packed
        if re.fullmatch(r"\d[.,]\d+E\+\d+", field, re.IGNORECASE):
            raise InvalidPuzzle(f"a spreadsheet has rounded the puzzle to {field}; save it as text")
        return codes.read_line(field)

    def _fields(self, text: str) -> list[str]:
        if '"' not in text or "\r" in text:
            return text.split(self._delimiter)
        return next(csv.reader([text], delimiter=self._delimiter, skipinitialspace=True))
