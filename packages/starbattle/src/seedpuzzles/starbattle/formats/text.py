"""Files of letter grids and links."""

import math
import re
import unicodedata
from collections.abc import Iterator

from seedcore import InvalidPuzzle, batch, reading
from seedcore.errors import quoted
from seedcore.reading import Line, Record
from seedpuzzles.starbattle.formats import data, links

_PADDING = " \t,;\"'"
_STARS = re.compile(
    r"(?<![\w.])(\d{1,3})[\s-]*(?:stars?\b(?!\s*battle)|[*\u2605])"
    r"|\bstars?[\s\"']*[:=,;\t][\s\"']*(\d{1,3})\b|\b\d+x\d+-(\d{1,3})\b",
    re.IGNORECASE | re.ASCII,
)
_ROWS_COLUMNS_STARS = re.compile(r"([4-9]|\d\d)[\s,;]+\1[\s,;]+(\d)", re.ASCII)
_WORD = re.compile(r"[A-Z][a-z]{2,}\d*")
_RULE = re.compile(r"[-+=|:\s]+")
_MARKED = re.compile(r"[A-Za-z][*-]")


def stars_named(text: str) -> str | None:
    """The number in a heading such as ``2 stars``, ``stars: 2``, ``10x10-2`` or ``10 10 2``."""
    if match := _ROWS_COLUMNS_STARS.fullmatch(text):
        return match[2]
    match = _STARS.search(text)
    return next(filter(None, match.groups())) if match else None


def _cells(text: str) -> list[str] | None:
    """The cells of a line that looks like a row, even a damaged one, and not like a title."""
    cells = data.split_row(text)
    labels = sum(bool(data.LABEL.fullmatch(cell) or _MARKED.fullmatch(cell)) for cell in cells)
    return cells if 3 * labels > 2 * len(cells) and not _WORD.fullmatch(text) else None


def _could_adjoin(upper: list[str], lower: list[str]) -> bool:
    """Whether two lines are rows of one grid, even if a cell is lost, and not a title and a row."""
    shared = len(set(upper) & set(lower))
    return len(upper) == len(lower) or (abs(len(upper) - len(lower)) == 1 and shared > 1)


class _Grids:
    """Gathers rows into grids. A grid ends when it is square, so no blank line need follow it."""

    def __init__(self) -> None:
        self.rows: list[tuple[int, list[str]]] = []
        self.stars: str | None = None
        self.stars_size: int | None = None
        """The size of the first grid under the heading, which holds for later ones of that size."""
        self.last_size = 0

    def add(self, number: int, cells: list[str]) -> Iterator[Record]:
        """Takes a row."""
        if len(cells) == 1 and cells[0].isdigit():  # A puzzle's number, not a grid of one cell.
            yield from self.end(before_more=True)
            return
        if len(self.rows) == 1 and not _could_adjoin(self.rows[0][1], cells):
            yield from self.end(before_more=True)
        size = math.isqrt(len(cells))
        if not self.rows and len(cells) > data.MAX_SIZE and size * size == len(cells):
            self.rows = [(number, cells[at : at + size]) for at in range(0, len(cells), size)]
        else:
            self.rows.append((number, cells))
        if len(self.rows) >= min(max(len(row) for _, row in self.rows[:2]), data.MAX_SIZE + 1):
            yield from self.end()

    def blank(self) -> Iterator[Record]:
        """A blank line ends a grid, unless its rows are double-spaced."""
        if len(self.rows) > 1 and self.rows[1][0] == self.rows[0][0] + 1:
            yield from self.end()

    def end(self, *, before_more: bool = False) -> Iterator[Record]:
        """The grid so far. A lone row is a title if more follows, unless it fits the last grid."""
        rows, self.rows = self.rows, []
        if not rows or (before_more and len(rows) == 1 and len(rows[0][1]) != self.last_size):
            return
        self.last_size = len(rows[0][1])
        self.stars_size = self.stars_size or self.last_size
        stars = self.stars if self.stars_size == self.last_size else None
        yield Record(rows[0][0], batch.attempt(_read_grid, ([cells for _, cells in rows], stars)))


def _read_grid(grid: tuple[list[list[str]], str | None]) -> bytes:
    rows, stars = grid
    if any(_MARKED.fullmatch(cell) for row in rows for cell in row):
        raise InvalidPuzzle("this grid has stars or crosses in it: it is an answer, not a puzzle")
    return data.read_rows(rows, stars)


def _read_link(text: str) -> bytes | None:
    packed = links.read(text)
    if packed is None and text.count("/") > 2 and len(text.split()) == 1:
        raise InvalidPuzzle(f"{quoted(text)} is not a puzz.link URL")
    return packed


def scan(lines: Iterator[Line]) -> Iterator[Record]:
    """Every puzzle in a file, or the error that stands in its place."""
    grids = _Grids()
    for number, line in lines:
        text = unicodedata.normalize("NFKC", line).strip(_PADDING)
        if not text:
            yield from grids.blank()
        elif reading.is_comment(text) or _RULE.fullmatch(text):
            continue
        elif (linked := batch.attempt(_read_link, text)) is not None:
            yield from grids.end(before_more=True)
            yield Record(number, linked)
        elif stars := stars_named(text):
            yield from grids.end(before_more=True)
            grids.stars, grids.stars_size = stars, None
        elif cells := _cells(text):
            yield from grids.add(number, cells)
        else:
            yield from grids.end(before_more=True)
    yield from grids.end()
