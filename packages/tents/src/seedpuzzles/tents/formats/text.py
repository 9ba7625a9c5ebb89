"""A grid of trees as text, with its counts beside it or on lines of their own."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from seedcore import InvalidPuzzle
from seedcore.errors import quoted
from seedcore.reading import Row, Scanner
from seedcore.reading.rows import fields, usual_width
from seedpuzzles.tents.formats import links
from seedpuzzles.tents.formats.links import FORM

TREES = "Tt\U0001f333\U0001f332xX"
"""The marks for a tree, of which a grid may use one. The commonest come first."""
_BLANKS = ("", ".", "_", "-")

_LABEL = re.compile(r'\W*(row|col)(?:umn)?s?(?:[ _](?:count|clue)s?)?"? *[:=,;\t ]', re.IGNORECASE)
_TOKEN = re.compile(r'\d+|[^\s|"\[\],;\ufe0f]')
_TITLE = re.compile(
    r"""
      (?![TtxX]{2})[^\W\d_]{2}  # Two letters that are not both trees.
    | ^\W*\d+\ ?[x\xd7]\ ?\d+\W*$
    | \d{4}-\d\d | \d/\d+/\d
    """,
    re.VERBOSE,
)
_COUNT = re.compile(r"\d+|\?", re.ASCII)
_DASHES = re.compile(r"[-\s,;]+")


class _Counts(NamedTuple):
    """A line of counts."""

    label: str
    """``row``, ``col`` or nothing."""
    items: list[str]


def _label(text: str) -> str:
    match = _LABEL.match(text)
    return match[1].lower() if match else ""


def _is_count(cell: str) -> bool:
    return _COUNT.fullmatch(cell) is not None


def _is_counts(row: Row) -> bool:
    """A row of the grid has one count at most, and a line of counts has no tree."""
    filled = [cell for cell in row.cells if cell]
    has_several = sum(map(_is_count, filled)) > 1 or (len(filled) == 1 and len(filled[0]) > 2)
    return bool(_label(row.text)) or (has_several and set(filled).isdisjoint(TREES))


class Text(Scanner[bytes]):
    """Grids, puzz.link URLs and game ids."""

    by_shape = False
    size_lines = True

    def shapes(self, found: bytes) -> list[tuple[int, ...]]:
        """The lines of counts may be counted."""
        height, width = FORM.shape(found)
        return [(height, width), (height + 1, width + 1)]

    def read_line(self, text: str) -> bytes | None:
        return links.read(text)

    def read_row(self, text: str) -> list[str] | None:
        label = _LABEL.match(text)
        body = text[label.end() :] if label else text
        body = re.sub(r"(?i)\b(?:null|none)\b", "?", body)
        found = fields(body.strip(" []"))
        longer = sum(len(_TOKEN.findall(field)) > 1 for field in found)
        # Within a grid, a field with several signs among plain ones is spoiled, and no title.
        is_spoiled = longer == 1 < sum(map(bool, found)) and self.rows and not self.gap
        if found and (is_spoiled or not longer):
            return found if any(found) else []
        return None if _TITLE.search(body) else _TOKEN.findall(body)

    def is_data(self, text: str) -> bool:
        """Three zeros are counts, and dashes are a row where they are the grid's blank.

        In a spreadsheet, a lone number is a row whose empty cells were cut off.
        """
        if text.isdigit() and self.rows and not self.gap and "" in self.rows[-1].cells:
            return True
        if not _DASHES.fullmatch(text):
            return re.sub(r"\W", "", text) == "000"
        grid = [row for row in self.rows[-2:] if not _is_counts(row)]
        if grid:
            return "-" in grid[-1].cells and len(grid[-1].cells) == text.count("-")
        return "--" not in text and "-" in (self.read_row(next(self.upcoming(), "")) or ())

    def starts_grid(self, row: Row) -> bool:
        """A grid's counts stand all before it, or all after it."""
        is_headed, ends_in_counts = _is_counts(self.rows[0]), _is_counts(self.rows[-1])
        if _is_counts(row):
            return is_headed and not ends_in_counts
        return not is_headed if ends_in_counts else row.gap == "blank"

    def read_grid(self, rows: list[Row]) -> bytes:
        rows = _without_padding(rows)
        lines = [_Counts(_label(row.text), row.cells) for row in rows if _is_counts(row)]
        grid = [row for row in rows if not _is_counts(row)]
        if not grid:
            raise InvalidPuzzle("there are counts, but no grid with T for a tree and . for a blank")
        if not lines:
            raise InvalidPuzzle(
                "the grid has no counts above or below it; write ? for a missing one"
            )
        if len(lines) > 2:
            raise InvalidPuzzle(f"the grid has {len(lines)} lines of counts, not 1 or 2")
        cells, across, down = _apart(grid, lines) if lines[1:] else _framed(grid, lines[0])
        trees, of_rows, of_columns = _trees(cells), _counts(across), _counts(down)
        board = {"trees": trees, "rows": of_rows, "columns": of_columns}
        packed = FORM.pack(board, (len(cells), usual_width(grid) - (len(lines) == 1)))
        if not self.size:
            _refuse_if_cut(of_rows, of_columns)
        return packed


def _without_padding(rows: list[Row]) -> list[Row]:
    """A spreadsheet's rows, made equally long and without the empty columns on either side."""
    sheet = [
        row for row in rows if (fields(row.text) or row.text.isdigit()) and not _label(row.text)
    ]
    used = [at for row in sheet for at, cell in enumerate(row.cells) if cell]
    if not any("" in row.cells for row in sheet):
        return rows
    start, end = min(used), max(used) + 1
    cut = {row.line: (row.cells + [""] * end)[start:end] for row in sheet}
    return [row._replace(cells=cut.get(row.line, row.cells)) for row in rows]


def _fitted(items: list[str], count: int) -> list[str]:
    """Counts without a spreadsheet's padding. With nothing between them, each is a digit."""
    if len(items) == 1 or (len(items) < count and len("".join(items)) == count):
        return list("".join(items))
    return items if any(items[count:]) else items[:count]


def _framed(grid: list[Row], line: _Counts) -> tuple[list[list[str]], list[str], list[str]]:
    """The cells, the rows' counts and the columns', where each row starts or ends with its own."""
    left, right = (any(_is_count(row.cells[end]) for row in grid) for end in (0, -1))
    if left == right or line.label == "row":
        raise InvalidPuzzle("each row needs its count at the same end, or ? if it has none")
    end, inside = (0, slice(1, None)) if left else (-1, slice(-1))
    columns, width = line.items, usual_width(grid) - 1
    if len(columns) == width + 1 and not columns[end].isdigit():
        columns = columns[inside]
    return (
        [row.cells[inside] for row in grid],
        [row.cells[end] for row in grid],
        _fitted(columns, width),
    )


def _apart(grid: list[Row], lines: list[_Counts]) -> tuple[list[list[str]], list[str], list[str]]:
    """The same, where the rows' counts have a line of their own."""
    height, width = len(grid), usual_width(grid)
    first, second = lines
    if first.label == second.label and (first.label or height == width):
        raise InvalidPuzzle("start one line of counts with rows: and the other with columns:")
    is_rows_first = first.label == "row" or second.label == "col"
    if not (first.label or second.label):
        is_rows_first = len(list(filter(None, first.items))) == height
    across, down = (first, second) if is_rows_first else (second, first)
    return [row.cells for row in grid], _fitted(across.items, height), _fitted(down.items, width)


def _trees(cells: list[list[str]]) -> list[str]:
    marks = {cell for row in cells for cell in row}
    tree = next((mark for mark in TREES if mark in marks), "T")
    for r, row in enumerate(cells, 1):
        for c, cell in enumerate(row, 1):
            if cell != tree and cell not in _BLANKS:
                raise InvalidPuzzle(f"r{r}c{c} is {quoted(cell)}, not {tree} for a tree or a blank")
    return ["".join("T" if cell == tree else "." for cell in row) for row in cells]


def _counts(items: Sequence[str]) -> list[int | None]:
    for item in items:
        if not ((_is_count(item) and len(item) < 10) or item in _BLANKS):
            raise InvalidPuzzle(f"{quoted(item)} stands where a count should be; write ? for none")
    return [int(item) if item.isdigit() else None for item in items]


def _refuse_if_cut(rows: Sequence[int | None], columns: Sequence[int | None]) -> None:
    """Only its counts can tell an oblong from a grid that has lost rows or columns."""
    across, down = (sum(filter(None, counts)) for counts in (rows, columns))
    if len(rows) != len(columns) and None not in (*rows, *columns) and across != down:
        raise InvalidPuzzle(
            f"the rows' counts add up to {across} and the columns' to {down}, so a line seems to "
            f"be missing; if not, write {len(columns)}x{len(rows)} above the grid"
        )
