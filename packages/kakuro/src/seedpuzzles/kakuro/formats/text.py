r"""Files of text: grids of ``down\across`` cells, and lines that hold a link."""

import re
from collections.abc import Iterable, Iterator

from seedcore import InvalidPuzzle, batch, reading
from seedcore.errors import quoted
from seedcore.notations import puzzlink
from seedcore.reading import Line, Record
from seedpuzzles.kakuro.formats import data, links
from seedpuzzles.kakuro.formats.data import Square

_WHITE = frozenset(["", ".", "0", "_", "?"])
_BLACK = frozenset("#xX*")
_SUMS = re.compile(r"(\d*|-)\\(\d*|-)", re.ASCII)
_ACROSS = re.compile(r"\\0*[1-9]")
_LIKE_SUMS = re.compile(r"[\d-]*+[\\/]++[\d-]*+")
_LIKE_A_LINK = re.compile(r"://|\w/\d+/\d+/")
_RULE = re.compile(r"[\s+|:]*+[-=][-=+|:\s]*+")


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
    signs = sum(cell in _WHITE or cell in _BLACK for cell in written)
    digits = sum(cell.isdigit() and cell != "0" for cell in written) if sums else 0
    known = sums + signs + digits
    if len(cells) < 2 or not written:
        return False
    # Whatever follows a leading pair of sums, the line is no title.
    return 2 * known > len(written) or _SUMS.fullmatch(written[0]) is not None


def _is_black(cell: str) -> bool:
    return cell in _BLACK or _LIKE_SUMS.fullmatch(cell) is not None


def _trimmed(cells: list[str], width: int) -> list[str]:
    """A row without the empty fields that a spreadsheet adds beyond ``width``."""
    written = max((number for number, cell in enumerate(cells, 1) if cell), default=0)
    return cells[: max(width, written)]


def _read_square(place: str, cell: str) -> Square:
    if cell in _WHITE:
        return None
    if cell in _BLACK:
        return 0, 0
    if sums := _SUMS.fullmatch(cell):
        return data.read_sums(place, *(part.strip("-") or 0 for part in sums.groups()))
    if cell.isdigit():
        raise InvalidPuzzle(f"{place} is {quoted(cell)}, but a Kakuro has no given digits")
    raise InvalidPuzzle(f"{place} is {quoted(cell)}, not . for white, # for black, or down\\across")


def _read_grid(rows: list[list[str]]) -> bytes:
    width = len(_trimmed(rows[0], 0))
    rows = [_trimmed(row, width) for row in rows]
    data.check_shape(rows)
    return data.pack(
        [
            [_read_square(f"r{r}c{c}", cell) for c, cell in enumerate(row, 1)]
            for r, row in enumerate(rows, 1)
        ]
    )


def _read_link(text: str) -> bytes:
    if link := puzzlink.find(text, "kakuro"):
        return links.read(link)
    raise InvalidPuzzle(f"{quoted(text.strip())} is not a whole puzz.link URL")


def scan(lines: Iterable[Line]) -> Iterator[Record]:
    """Every puzzle in a file, or the error that stands in its place.

    A line that is no row ends a grid, unless the next row has a sum across, as no top row does.
    """
    rows: list[list[str]] = []
    first, gap = 0, False
    for number, text in lines:
        if _RULE.fullmatch(text):
            continue
        linked = _LIKE_A_LINK.search(text) and not reading.is_comment(text)
        cells = [] if linked else split(text)
        is_row = _is_row(cells)
        if rows and (linked or (is_row and gap and not any(map(_ACROSS.search, cells)))):
            yield Record(first, batch.attempt(_read_grid, rows))
            rows = []
        if linked:
            yield Record(number, batch.attempt(_read_link, text))
        elif is_row:
            first = first if rows else number
            if len(rows) == reading.MAX_ROWS:
                raise reading.too_many_rows(number)
            # Rows past the limit only have to be counted.
            rows.append(cells if len(rows) <= data.MAX_SIDE else [])
        gap = not is_row
    if rows:
        yield Record(first, batch.attempt(_read_grid, rows))


def answer_rows(text: str) -> list[list[str]]:
    """The cells of an answer that shows its sums, with ``#`` for each black one."""
    rows = [cells for line in text.splitlines() if any(map(_is_black, cells := split(line)))]
    width = len(_trimmed(rows[0], 0)) if rows else 0
    return [["#" if _is_black(cell) else cell for cell in _trimmed(row, width)] for row in rows]
