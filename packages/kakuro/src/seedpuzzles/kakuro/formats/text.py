r"""Files of text: grids of ``down\across`` cells, and lines that hold a link."""

import re

from seedcore import InvalidPuzzle
from seedcore.errors import quoted
from seedcore.grid.cells import as_list
from seedcore.notations import puzzlink
from seedcore.reading import Row, Scanner, is_note
from seedpuzzles.kakuro.formats import data, links

# A mark may be repeated to fill its column.
_WHITE = re.compile(r"|0|\?|\.+|_+")
_BLACK = re.compile(r"[#*]|[xX]+")
_SUMS = re.compile(r"(\d*|-)\\(\d*|-)", re.ASCII)
_ACROSS = re.compile(r"\\0*[1-9]")
_LIKE_SUMS = re.compile(r"[\d-]*+[\\/]++[\d-]*+")
_LIKE_A_LINK = re.compile(r"://|\w/\d+/\d+/")


def split(text: str) -> list[str]:
    """A line's cells, from the first that is not empty. Only a separator can leave one empty."""
    inner = text.strip(",;| \t")
    for separator in ",;|\t":
        if separator in inner or (separator in text and len(inner.split()) == 1):
            fields = text.lstrip(",;| \t").split(separator)
            return ["".join(field.split()).strip("\"'") for field in fields]
    return inner.strip('"').split()


def _is_row(cells: list[str]) -> bool:
    """Whether a line is meant as a row, even a faulty one, rather than a title or a comment."""
    written = [cell for cell in cells if cell]
    sums = sum(_LIKE_SUMS.fullmatch(cell) is not None for cell in written)
    signs = sum(bool(_WHITE.fullmatch(cell) or _BLACK.fullmatch(cell)) for cell in written)
    digits = sum(cell.isdigit() and cell != "0" for cell in written) if sums else 0
    known = sums + signs + digits
    if len(cells) < 2 or not written:
        return False
    # Whatever follows a leading pair of sums, the line is no title.
    return 2 * known > len(written) or _SUMS.fullmatch(written[0]) is not None


def _is_black(cell: str) -> bool:
    return bool(_BLACK.fullmatch(cell) or _LIKE_SUMS.fullmatch(cell))


def _trimmed(cells: list[str], width: int) -> list[str]:
    """A row without the empty fields that a spreadsheet adds beyond ``width``."""
    written = max((number for number, cell in enumerate(cells, 1) if cell), default=0)
    return cells[: max(width, written)]


def _read_square(place: str, cell: str) -> list[str | int] | None:
    if _WHITE.fullmatch(cell):
        return None
    if _BLACK.fullmatch(cell):
        return [0, 0]
    if sums := _SUMS.fullmatch(cell):
        return [part.strip("-") or 0 for part in sums.groups()]
    if cell.isdigit():
        raise InvalidPuzzle(f"{place} is {quoted(cell)}, but a Kakuro has no given digits")
    raise InvalidPuzzle(f"{place} is {quoted(cell)}, not . for white, # for black, or down\\across")


def plain_grid(grid: object) -> list[list[object]]:
    """Rows of cells as a board has them, from lists or a data frame that may hold them as text."""

    def square(place: str, cell: object) -> object:
        if isinstance(cell, str):
            return _read_square(place, cell.strip()) or 0
        return 0 if cell is None else cell

    return [
        [square(f"r{r}c{c}", cell) for c, cell in enumerate(as_list(row, "a row"), 1)]
        for r, row in enumerate(as_list(grid, "a Kakuro grid"), 1)
    ]


class Text(Scanner[bytes]):
    """Grids of any shape, and links."""

    by_shape = False
    size_lines = True
    sizes = range(data.FORM.sizes[0], data.FORM.sizes[1] + 1)
    digits = "0"
    remark = None

    def is_data(self, text: str) -> bool:
        """A row may start with a black cell, ``#``."""
        return is_note(text) and _is_row(split(text))

    def read_line(self, text: str) -> bytes | None:
        if not _LIKE_A_LINK.search(text) or is_note(text):
            return None
        if link := puzzlink.find(text, "kakuro"):
            return links.read(link)
        if "://" in text:
            return None
        raise InvalidPuzzle(f"{quoted(text.strip())} is not a whole puzz.link URL")

    def read_row(self, text: str) -> list[str]:
        """Words are only a gap, which need not end a grid."""
        return cells if _is_row(cells := split(text)) else []

    def starts_grid(self, row: Row) -> bool:
        """A gap ends a grid, unless the next row has a sum across, as no top row does."""
        return bool(row.gap) and not any(map(_ACROSS.search, row.cells))

    def shapes(self, found: bytes) -> list[tuple[int, ...]]:
        """Some programs do not count the border of clues."""
        rows, columns = data.FORM.shape(found)
        return [(rows, columns), (rows - 1, columns - 1)]

    def read_grid(self, rows: list[Row]) -> bytes:
        width = len(_trimmed(rows[0].cells, 0))
        cells = [_trimmed(row.cells, width) for row in rows]
        data.check_shape(cells)
        return data.pack(
            [
                [_read_square(f"r{r}c{c}", cell) for c, cell in enumerate(row, 1)]
                for r, row in enumerate(cells, 1)
            ]
        )


def answer_rows(text: str) -> list[list[str]]:
    """The cells of an answer that shows its sums, with ``#`` for each black one."""
    rows = [cells for line in text.splitlines() if any(map(_is_black, cells := split(line)))]
    width = len(_trimmed(rows[0], 0)) if rows else 0
    return [["#" if _is_black(cell) else cell for cell in _trimmed(row, width)] for row in rows]
