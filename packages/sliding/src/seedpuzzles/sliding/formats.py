"""Boards in a text file: grids with a row a line, whole boards on one line, and Tatham ids."""

import re

from seedcore import batch
from seedcore.errors import InvalidPuzzle, PuzzleError
from seedcore.notations import tatham
from seedcore.reading import PADDING, Row, Scanner
from seedcore.reading.rows import number
from seedcore.reading.text_lines import SHEET_ERROR
from seedpuzzles.sliding import _engine
from seedpuzzles.sliding.tiles import CELL_COUNTS, is_blank, square

_TATHAM = re.compile(r"(\d{1,2})(?:x(\d{1,2}))?([:#])(\d[\d,]*)", re.IGNORECASE | re.ASCII)
# On 3x3 a tile is one digit, and needs no space after it.
_DIGITS = re.compile(r"[\d._x]{3}(?:(?:[/ ]?[\d._x]{3}){2})?", re.IGNORECASE | re.ASCII)
# Where semicolons part the fields, a field may have a decimal comma.
_CELL = re.compile(rf"^\d+,0+$|{SHEET_ERROR.pattern}|[Nn]/[Aa]|[^\s/,;|()]+")


class Text(Scanner[object]):
    """Gives a board's rows, or its cells in one list."""

    blanks = ""
    sizes = _engine.SIZES
    size_lines = True
    strict_lists = True  # With a letter among its digits, a board looks like a word.

    def read_line(self, text: str) -> list[str] | None:
        if match := _TATHAM.fullmatch(
            tatham.id_text(text, "Fifteen").replace('"', "").strip(PADDING)
        ):
            return _read_tatham(match)
        if len(self.read_row(text) or ()) < CELL_COUNTS[0] - 1:
            return None
        return _unpadded([_cells(text)])[0]

    def read_row(self, text: str) -> list[str] | None:
        """A row or a board with one spoiled cell is still meant as one."""
        written = [cell for cell in _cells(text) if cell]
        fitting = sum(is_blank(cell) or number(cell) is not None for cell in written)
        return written if not written or fitting > len(written) / 2 else None

    def shapes(self, found: object) -> list[tuple[int, ...]]:
        """A board is also named by its tiles, as in 15."""
        puzzle = batch.attempt(square, found)
        if isinstance(puzzle, PuzzleError):
            return []
        return [(len(puzzle),) * 2, (len(puzzle) ** 2 - 1,)]

    def read_grid(self, rows: list[Row]) -> list[list[str]]:
        return _unpadded([_cells(row.text) for row in rows])


def _read_tatham(match: re.Match[str]) -> list[str]:
    width, height, cells = int(match[1]), int(match[2] or match[1]), match[4].split(",")
    tatham.refuse_seed(match[3], "Fifteen")
    if width != height:
        raise InvalidPuzzle(f"a board is square, not {width}x{height}")
    if len(cells) != width**2:
        raise InvalidPuzzle(f"the game id has {len(cells)} cells, not {width**2}")
    return cells


def _cells(text: str) -> list[str]:
    """A spreadsheet's empty fields are kept, as one of them may be the blank."""
    text = text.replace('"', "").strip(" ")
    if _DIGITS.fullmatch(bare := text.strip(PADDING)):
        return re.findall(r"[^/ ]", bare)
    delimiter = next((mark for mark in "\t;|," if mark in text), ",")
    fields = (_CELL.findall(field) for field in text.split(delimiter))
    return [cell for field in fields for cell in field or [""]]


def _unpadded(rows: list[list[str]]) -> list[list[str]]:
    """Drops empty fields, but for one that can only be the blank."""
    written = [[cell for cell in row if cell] for row in rows]
    cells = [cell for row in written for cell in row]
    if len(cells) + 1 not in CELL_COUNTS or any(map(is_blank, cells)):
        return written
    width = (len(cells) + 1) // len(rows)
    longest = max(map(len, rows))
    # The one run of columns that holds every tile. If two do, the blank could be at either end.
    fits = [
        [row[start : start + width] for row in rows]
        for start in range(longest - width + 1)
        if not any(cell for row in rows for cell in row[:start] + row[start + width :])
    ]
    return fits[0] if len(fits) == 1 else written
