"""Text files of square grids with a character a cell, among titles and one-line puzzles."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterator
from typing import NamedTuple, TypeAlias, TypeVar

from seedcore import batch, reading
from seedcore.errors import InvalidPuzzle, PuzzleError, quoted
from seedcore.reading import Line, Record

__all__ = ["Block", "only_block", "scan"]

T = TypeVar("T")
_Row: TypeAlias = tuple[int, list[str]]

_HEADING = 10_000
"""How many characters of the titles before a grid are kept."""
_DRAWING = (
    dict.fromkeys(range(0x2500, 0x2580), "+")
    | dict.fromkeys((0x2502, 0x2503, 0x2551), "|")
    | {0xB7: ".", 0x2013: "-", 0x2014: "-"}
)
_RULE = re.compile(r"(?=.*[+=])[-=+|:,;\"\s]+")
_SIZE = re.compile(r"(?<![\w.])([1-9]\d?) ?[x\xd7] ?([1-9]\d?)(?![\w.])", re.I | re.ASCII)
_TITLE = re.compile(r"[^\W\d_]{3}|^\s*\d{4}-\d\d-\d\d|^\s*\d\d?/\d\d?/\d{4}")
_NO_WORD = re.compile(r"\bnan\b|[xo]+", re.IGNORECASE)


class Block(NamedTuple):
    """A grid as it was written."""

    heading: str
    """The titles that stand before it."""
    rows: list[list[str]]

    @property
    def size(self) -> tuple[int, int] | None:
        """The columns and rows that the heading gives, as in ``10x6``."""
        size = _SIZE.search(self.heading)
        return (int(size[1]), int(size[2])) if size else None


def scan(
    lines: Iterator[Line],
    make: Callable[[T], object],
    read_line: Callable[[str], T | None],
    read_block: Callable[[Block], T],
) -> Iterator[Record]:
    """Every puzzle in the lines, or the error that stands in its place.

    ``make`` turns what a reader gives into a puzzle. ``read_line`` gives None for a line that is
    not meant as a whole puzzle.
    """
    for line, value in _scan(lines, read_line, read_block):
        yield Record(line, value if isinstance(value, PuzzleError) else batch.attempt(make, value))


def _scan(
    lines: Iterator[Line], read_line: Callable[[str], T | None], read_block: Callable[[Block], T]
) -> Iterator[Record]:
    run = _Run()
    in_list = False

    def finish(*, last: bool = True) -> Iterator[Record]:
        for first, block in run.take(last=last):
            yield Record(first, batch.attempt(read_block, block))

    for number, text in lines:
        text = _plain(text)
        if reading.is_comment(text.lstrip('"')) or _RULE.fullmatch(text):
            in_list = False
        elif not text.strip(" "):
            in_list = False
            yield from finish(last=False)
        elif (whole := batch.attempt(read_line, text)) is not None:
            yield from finish()
            run.heading, in_list = "", True
            yield Record(number, whole)
        elif _is_title(text):
            yield from finish()
            if in_list:
                cause = f"{quoted(text.strip())} is not a puzzle; start a comment with #"
                yield Record(number, InvalidPuzzle(cause))
            else:
                run.heading = f"{run.heading}\n{text}"[-_HEADING:]
        else:
            run.add(number, _cells(text))
    yield from finish()


def only_block(text: str) -> Block:
    """The one grid in an answer."""
    records = list(_scan(reading.lines_of(text), lambda line: None, lambda block: block))
    if len(records) != 1:
        raise InvalidPuzzle(f"the answer holds {'more than one' if records else 'no'} grid")
    block: Block = batch.value_of(records[0].value)
    return block


def _plain(text: str) -> str:
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text.translate(_DRAWING))
    return re.split(r"(?<=\S) +(?:#\s|//)", text, maxsplit=1)[0]


def _cells(text: str) -> list[str]:
    """A row's cells. Only a row of a spreadsheet can have an empty one."""
    text = text.replace('"', "")
    for delimiter in ",;\t":
        if delimiter in text:
            fields = [field.strip() for field in text.split(delimiter)]
            fields = [re.sub(r"(?<=^\d)[.,]0$|^nan$", "", f, flags=re.I) for f in fields]
            if max(map(len, fields)) <= 1 or any(len(field) == 1 for field in fields):
                return fields
    return list(re.sub(r"[\s,;|]", "", text))


def _is_title(text: str) -> bool:
    """Whether a line is words. A spreadsheet's row with one spoiled cell is still a row."""
    if _SIZE.fullmatch(text.strip(' \t,;"')):
        return True
    fields = [field.strip(' "') for field in re.split("[,;\t]", text)]
    single = sum(len(field) == 1 for field in fields)
    spoiled = len(fields) > 3 and single > 0 and sum(len(field) > 1 for field in fields) == 1
    return not spoiled and _TITLE.search(_NO_WORD.sub("0", text)) is not None


class _Run:
    """The rows since the last grid, in paragraphs."""

    def __init__(self) -> None:
        self.heading = ""
        self._rows: list[_Row] = []
        self._paragraph = 0
        """Where the last paragraph starts."""

    def add(self, number: int, cells: list[str]) -> None:
        if len(self._rows) >= reading.MAX_ROWS:
            raise reading.too_many_rows(number)
        self._rows.append((number, cells))

    def take(self, *, last: bool) -> Iterator[tuple[int, Block]]:
        """Ends a paragraph, and gives each grid that is then complete with its first line.

        A paragraph with too few rows waits for the next, and joins it if the two fit in one grid.
        """
        if self._paragraph and self._missing(self._rows) < 0:
            earlier, self._rows = self._rows[: self._paragraph], self._rows[self._paragraph :]
            yield from self._grids(earlier)
        if last or self._missing(self._rows) <= 0:
            yield from self._grids(self._rows)
            self._rows = []
        self._paragraph = len(self._rows)

    def _missing(self, rows: list[_Row]) -> int:
        rows = _without_padding(rows)
        return self._height(rows) - len(rows) if rows else 0

    def _height(self, rows: list[_Row]) -> int:
        """The rows that a grid should have: as many as its columns, unless its heading differs."""
        lengths = Counter(len(cells) for _, cells in rows)
        width = max(lengths, key=lambda length: (lengths[length], length))
        size = Block(self.heading, []).size
        return sum(size) - width if size and width in size else width

    def _grids(self, rows: list[_Row]) -> Iterator[tuple[int, Block]]:
        """Several grids may stand without a gap."""
        if not (rows := _without_padding(rows)):
            return
        height, filled = self._height(rows), [row for row in rows if any(row[1])]
        if len(filled) == height:
            rows = filled
        elif all(cells[len(rows) :] == [""] for _, cells in rows) and height != len(rows):
            rows = [(number, cells[:-1]) for number, cells in rows]
        height = len(rows) if len(rows) % height else height
        for start in range(0, len(rows), height):
            part = rows[start : start + height]
            yield part[0][0], Block(self.heading, [cells for _, cells in part])
        self.heading = ""


def _without_padding(rows: list[_Row]) -> list[_Row]:
    """Drops ruled lines and empty fields, unless the grid writes its blank cells that way."""
    used = {cell for _, cells in rows if set(cells) - {"-", ":", ""} for cell in cells}
    if "-" not in used:
        rows = [row for row in rows if "-" not in row[1] or set(row[1]) - {"-", ":", ""}]
    if "" not in used or used & set("._*?-"):
        rows = [(number, [cell for cell in cells if cell]) for number, cells in rows]
    return [row for row in rows if row[1]]
