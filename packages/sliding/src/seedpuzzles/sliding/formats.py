"""Boards in a text file: grids with a row a line, whole boards on one line, and Tatham ids."""

import re
from collections.abc import Callable, Iterable, Iterator
from statistics import median_high

from seedcore import batch, reading
from seedcore.errors import InvalidPuzzle
from seedcore.grid import squares
from seedcore.grid.squares import Entry
from seedcore.reading import Line, Record
from seedpuzzles.sliding.tiles import CELL_COUNTS, is_blank

_TATHAM = re.compile(r"(\d{1,2})(?:x(\d{1,2}))?([:#])(\d[\d,]*)", re.IGNORECASE | re.ASCII)
# On 3x3 a tile is one digit, and needs no space after it.
_DIGITS = re.compile(r"[\d._x]{3}(?:(?:[/ ]?[\d._x]{3}){2})?", re.IGNORECASE | re.ASCII)
# Where semicolons part the fields, a field may have a decimal comma.
_CELL = re.compile(rf"^\d+,0+$|{reading.SHEET_ERROR.pattern}|[Nn]/[Aa]|[^\s/,;|()]+")


def scan(lines: Iterable[Line], make: Callable[[object], object]) -> Iterator[Record]:
    """Every board in the lines, or the error that stands in its place."""
    entries = (_entry(*line) for line in squares.cleaned(lines))
    for line, kind, value in squares.gather(entries, _side):
        if kind != "fault":
            value = batch.attempt(
                make, _unpadded(value) if kind == "grid" else _unpadded([value])[0]
            )
        yield Record(line, value)


def _entry(line: int, text: str) -> Entry:
    """What a line is. A spreadsheet's empty fields are kept, as one of them may be the blank."""
    text = text.replace('"', "").strip(" ")
    bare = text.strip(squares.PADDING)
    if match := _TATHAM.fullmatch(bare):
        if fault := _tatham_fault(match):
            return Entry(line, "fault", InvalidPuzzle(fault))
        return Entry(line, "board", match[4].split(","))
    cells = re.findall(r"[^/ ]", bare) if _DIGITS.fullmatch(bare) else _cells(text)
    written = [cell for cell in cells if cell]
    if not written:
        return Entry(line, "gap")
    # A row or a board with one spoiled cell is still meant as one.
    fitting = sum(is_blank(cell) or squares.number(cell) is not None for cell in written)
    if fitting < len(written) and fitting <= len(written) / 2:
        return Entry(line, "title", bare)
    return Entry(line, "board" if len(written) >= CELL_COUNTS[0] - 1 else "row", cells)


def _tatham_fault(match: re.Match[str]) -> str:
    width, height, count = int(match[1]), int(match[2] or match[1]), match[4].count(",") + 1
    if match[3] == "#":
        return "this is a random seed, which only Fifteen can expand: copy the game id"
    if width != height:
        return f"a board is square, not {width}x{height}"
    return "" if count == width**2 else f"the game id has {count} cells, not {width**2}"


def _cells(text: str) -> list[str]:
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


def _side(rows: list[list[str]]) -> int:
    return median_high(sum(map(bool, row)) for row in rows)
