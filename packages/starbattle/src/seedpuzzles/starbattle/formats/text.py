"""Files of grids and links."""

import re
from collections.abc import Callable, Sequence
from functools import partial

from seedcore import InvalidPuzzle
from seedcore.errors import quoted
from seedcore.grid.fields.groups import LABEL, split_labels
from seedcore.reading import PADDING, Row, Scanner
from seedpuzzles.starbattle.formats import data, headings, links, names

_PADDING = f"{PADDING}'"
_WORD = re.compile(r"[A-Z][a-z]{2,}\d*")
_MARKED = re.compile(r"[A-Za-z][*-]")
_COLOUR_CODES = re.compile(r"\W*#[0-9a-f]{3,8}\b\W+#[0-9a-f]{3,8}\b", re.IGNORECASE)
_END = ["0", "0"]
"""The size that ends a file in programming contests."""
_MOST_STATED = 10
_STARS_THEN_CELLS = re.compile(r"(\d)\*(\w.*)")


def _cells(text: str) -> list[str] | None:
    """The cells of a line that looks like a row, even a damaged one, and not like a title."""
    cells = split_labels(text)
    labels = sum(bool(LABEL.fullmatch(cell) or _MARKED.fullmatch(cell)) for cell in cells)
    return cells if 3 * labels > 2 * len(cells) and not _WORD.fullmatch(text) else None


def _could_adjoin(upper: list[str], lower: list[str]) -> bool:
    """Whether two lines are rows of one grid, even if a cell is lost, and not a title and a row."""
    shared = len(set(upper) & set(lower))
    return len(upper) == len(lower) or (abs(len(upper) - len(lower)) == 1 and shared > 1)


def _rows_in_a_line(text: str) -> list[str]:
    """The rows of a line such as ``AABB/ACCB/DCCB/DDDB``. Of any other line, none."""
    rows = re.split(r"[\s/,;|]+", text)
    is_square = len(rows) > 3 and all(len(row) == len(rows) and row.isalnum() for row in rows)
    is_grid = is_square and len(set(rows)) > 1 and len(set("".join(rows))) <= len(rows) + 1
    return rows if is_grid else []


class Text(Scanner[bytes]):
    """Grids and links. A title can look like a row, so a grid ends as soon as it is square."""

    by_shape = False
    lone_rows_are_titles = True
    remark = None  # The stars or a link may follow a name such as "Puzzle # 7".
    size_lines = True
    sizes = range(data.FORM.sizes[0], data.MAX_SIZE + 1)

    def __init__(self, stars: int | None, count: Callable[[bytes], int | None]) -> None:
        """``stars`` is for the grids whose headings do not say. ``count`` may give up."""
        super().__init__()
        self._default, self._count = stars, count
        self._stated: list[headings.Stated] = []
        self._stated_size: int | None = None
        """The size of the first grid under the heading, which holds for later ones of that size."""
        self._last_size = 0

    def is_data(self, text: str) -> bool:
        return _COLOUR_CODES.match(text) is not None

    def read_line(self, text: str) -> bytes | None:
        if packed := links.read(text := text.strip(_PADDING)):
            return packed
        match = _STARS_THEN_CELLS.fullmatch(text)
        if match and len(cells := _cells(match[2]) or []) > data.MAX_SIZE:
            if not (grid := data.square_of(cells)):
                raise InvalidPuzzle(f"the line has {len(cells)} cells, which make no square")
            return data.read_rows(grid, match[1])
        # With four columns, a row of 4-letter colours has the same shape, but it follows no rows.
        if (rows := _rows_in_a_line(text)) and not self.rows:
            return data.read_rows(rows, self._stars(rows, len(rows)))
        if text.count("/") > 2 and len(text.split()) == 1:
            raise InvalidPuzzle(f"{quoted(text)} is not a puzz.link URL")
        return None

    def read_row(self, text: str) -> list[str] | None:
        if not (text := text.strip(_PADDING)).strip("| "):
            return []
        if text.endswith(":") or headings.mentions_stars(text):
            return None
        above = {cell for row in self.rows[-data.MAX_SIZE :] for cell in row.cells}
        cells = _cells(text) or names.row(text, above)
        is_numbering = cells and ((len(cells) == 1 and cells[0].isdigit()) or cells == _END)
        return None if is_numbering else cells

    def read_title(self, text: str) -> bool:
        above = self.titles[-1][1] if self.titles else ""
        if stated := list(headings.stated(text.strip(_PADDING), above)):
            earlier = self._stated[-_MOST_STATED:] if self._stated_size is None else []
            self._stated, self._stated_size = earlier + stated, None
        return True

    def _stars(self, grid: Sequence[object], size: int) -> int | None:
        """The stars of the next grid."""
        self._last_size, self._stated_size = size, self._stated_size or size
        stated = self._stated if self._stated_size == size else []
        numbers = headings.rule(stated, partial(self._suits, grid))
        if len(numbers) > 1 and self._default not in numbers:
            raise InvalidPuzzle(
                f"the heading gives {numbers[0]} and {numbers[1]} stars: "
                "say which is the rule with --stars or stars="
            )._known()
        return numbers[0] if len(numbers) == 1 else self._default

    def _suits(self, grid: Sequence[object], stars: int) -> bool:
        """Not if the grid has no room for the stars, or only makes a puzzle with one a house."""
        if stars == 1 or not headings.fits(stars, len(grid)):
            return stars == 1
        is_queens = self._count(data.read_rows(grid, 1)) == 1
        return not is_queens or self._count(data.read_rows(grid, stars)) != 0

    def starts_grid(self, row: Row) -> bool:
        """A blank line ends a grid too, unless its rows are double-spaced."""
        first, *others = self.rows
        side = min(max(len(one.cells) for one in self.rows[:2]), data.MAX_SIZE + 1)
        if len(self.rows) >= side or data.square_of(first.cells):
            return True
        if not others:
            return not _could_adjoin(first.cells, row.cells)
        return row.gap == "blank" and others[0].line == first.line + 1

    def shapes(self, found: bytes) -> list[tuple[int, ...]]:
        """The stars may stand after the size, or on the line below it."""
        size, stars = data.FORM.shape(found)[0], data.FORM.board(found)["stars"]
        return [(size, size), (size, stars), (stars,)]

    def read_grid(self, rows: list[Row]) -> bytes | None:
        """A lone row is a title if more follows, unless it fits the last grid."""
        cells = data.square_of(rows[0].cells) or [row.cells for row in rows]
        size = len(cells[0])
        if len(cells) == 1 and size not in (1, self._last_size) and not self.ended:
            return None
        stars = self._stars(cells, size)
        if any(_MARKED.fullmatch(cell) for row in cells for cell in row):
            raise InvalidPuzzle(
                "this grid has stars or crosses in it: it is an answer, not a puzzle"
            )
        return data.read_rows(cells, stars)
