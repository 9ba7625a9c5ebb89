"""Files of letter grids and links."""

import math
import re

from seedcore import InvalidPuzzle
from seedcore.errors import quoted
from seedcore.grid.fields.groups import LABEL, split_labels
from seedcore.reading import PADDING, Row, Scanner
from seedpuzzles.starbattle.formats import data, links

_PADDING = f"{PADDING}'"
_STARS = re.compile(
    r"(?<![\w.])(\d{1,3})[\s-]*(?:stars?\b(?!\s*battle)|[*\u2605])"
    r"|\bstars?[\s\"']*[:=,;\t][\s\"']*(\d{1,3})\b|\b\d+x\d+-(\d{1,3})\b",
    re.IGNORECASE | re.ASCII,
)
_ROWS_COLUMNS_STARS = re.compile(r"([4-9]|\d\d)[\s,;]+\1[\s,;]+(\d)", re.ASCII)
_WORD = re.compile(r"[A-Z][a-z]{2,}\d*")
_MARKED = re.compile(r"[A-Za-z][*-]")


def stars_named(text: str) -> str | None:
    """The number in a heading such as ``2 stars``, ``stars: 2``, ``10x10-2`` or ``10 10 2``."""
    if match := _ROWS_COLUMNS_STARS.fullmatch(text):
        return match[2]
    match = _STARS.search(text)
    return next(filter(None, match.groups())) if match else None


def _cells(text: str) -> list[str] | None:
    """The cells of a line that looks like a row, even a damaged one, and not like a title."""
    cells = split_labels(text)
    labels = sum(bool(LABEL.fullmatch(cell) or _MARKED.fullmatch(cell)) for cell in cells)
    return cells if 3 * labels > 2 * len(cells) and not _WORD.fullmatch(text) else None


def _could_adjoin(upper: list[str], lower: list[str]) -> bool:
    """Whether two lines are rows of one grid, even if a cell is lost, and not a title and a row."""
    shared = len(set(upper) & set(lower))
    return len(upper) == len(lower) or (abs(len(upper) - len(lower)) == 1 and shared > 1)


def _on_one_line(cells: list[str]) -> list[list[str]]:
    """The rows of a line that is too long for one and makes a square. Of any other, none."""
    size = math.isqrt(len(cells))
    is_whole = len(cells) > data.MAX_SIZE and size * size == len(cells)
    return [cells[at : at + size] for at in range(0, len(cells), size)] if is_whole else []


class Text(Scanner[bytes]):
    """Grids and links. A title can look like a row, so a grid ends as soon as it is square."""

    by_shape = False
    remark = None  # The stars or a link may follow a name such as "Puzzle # 7".

    _stars: str | None = None
    _stars_size: int | None = None
    """The size of the first grid under the heading, which holds for later ones of that size."""
    _last_size = 0

    def read_line(self, text: str) -> bytes | None:
        packed = links.read(text := text.strip(_PADDING))
        if packed is None and text.count("/") > 2 and len(text.split()) == 1:
            raise InvalidPuzzle(f"{quoted(text)} is not a puzz.link URL")
        return packed

    def read_row(self, text: str) -> list[str] | None:
        if not (text := text.strip(_PADDING)).strip("| "):
            return []
        cells = None if stars_named(text) else _cells(text)
        is_numbering = cells and len(cells) == 1 and cells[0].isdigit()
        return None if is_numbering else cells

    def read_title(self, text: str) -> bool:
        if stars := stars_named(text.strip(_PADDING)):
            self._stars, self._stars_size = stars, None
        return True

    def starts_grid(self, row: Row) -> bool:
        """A blank line ends a grid too, unless its rows are double-spaced."""
        first, *others = self.rows
        side = min(max(len(one.cells) for one in self.rows[:2]), data.MAX_SIZE + 1)
        if len(self.rows) >= side or _on_one_line(first.cells):
            return True
        if not others:
            return not _could_adjoin(first.cells, row.cells)
        return row.gap == "blank" and others[0].line == first.line + 1

    def read_grid(self, rows: list[Row]) -> bytes | None:
        """A lone row is a title if more follows, unless it fits the last grid."""
        cells = _on_one_line(rows[0].cells) or [row.cells for row in rows]
        size = len(cells[0])
        if len(cells) == 1 and size not in (1, self._last_size) and not self.ended:
            return None
        self._last_size, self._stars_size = size, self._stars_size or size
        if any(_MARKED.fullmatch(cell) for row in cells for cell in row):
            raise InvalidPuzzle(
                "this grid has stars or crosses in it: it is an answer, not a puzzle"
            )
        return data.read_rows(cells, self._stars if self._stars_size == size else None)
