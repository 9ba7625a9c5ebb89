"""Signs between neighbours: their mirror images, and how they are read from a grid of text."""

import re
from collections.abc import Iterator, Sequence
from typing import Final, TypeAlias, TypeVar

from seedcore import InvalidPuzzle
from seedcore.grid import orientations
from seedcore.reading import Row, Scanner
from seedcore.reading.rows import characters, fields, stated_size
from seedcore.reading.signs import signs_at

Sign: TypeAlias = tuple[int, int, str]
"""Two neighbours, the earlier one first, and ``=`` if they are equal or ``x`` if they differ."""
T = TypeVar("T")

SIGNS: Final = "=x"
_MARKS = "=xX\xd7"
_GAP, _CELL = r'[\s,;|"]', r"[01._*?-]"
_SIGNED_ROW = re.compile(
    rf"(?=.*[{_MARKS}]){_GAP}*+{_CELL}(?:{_GAP}*+[{_MARKS}]?+{_GAP}*+{_CELL})++{_GAP}*+"
)
_LONE_DASH = r'(?<![^\s,;|"])-(?![^\s,;|"])'
_SIGN_LINE = re.compile(rf'(?=.*[{_MARKS}])(?!.*{_LONE_DASH})[-+\s,;|"{_MARKS}]+')
_ORNAMENT = re.compile(r"=[-+]?=")
_SAYS_SIGNS = re.compile(r"(?<!no )\bsigns\b", re.IGNORECASE)


def turned(signs: Sequence[Sign], shape: tuple[int, int]) -> Iterator[list[Sign]]:
    """The signs in each of a grid's ``orientations``, in the same order."""
    if not signs:
        yield from [[]] * 8
        return
    height, width = shape
    rows = bytes(row for row in range(height) for _ in range(width))
    columns = bytes(range(width)) * height
    for (_, row_of), (_, column_of) in zip(
        orientations(rows, width), orientations(columns, width), strict=True
    ):
        origins = zip(row_of, column_of, strict=True)
        moved = {row * width + col: at for at, (row, col) in enumerate(origins)}
        yield [(moved[first], moved[second], sign) for first, second, sign in signs]


def _is_signed_row(text: str) -> bool:
    is_size = stated_size(text) is not None and characters(text) is None
    return _SIGNED_ROW.fullmatch(text) is not None and not is_size


class SignedGrid(Scanner[T]):
    """Rows with ``=`` and ``x`` between their cells, and on lines between the rows."""

    between = _SIGN_LINE

    def is_data(self, text: str) -> bool:
        """Whether a line with ``=`` that could be a rule is signs, or a row that has some."""
        if "=" not in text:
            return False
        if _SIGN_LINE.fullmatch(text):
            if not self.rows:
                return False
            last = self.rows[-1]
            if _ORNAMENT.search(text):
                return sum(map(text.count, "=-+")) < len(last.cells)
            return not (last.below and _could_be_rule(last._replace(below=text)))
        return _is_signed_row(text)

    def read_row(self, text: str) -> list[str] | None:
        """An x that is not between two cells stays, as the spoiled cell that it is."""
        return characters(re.sub(f"[{_MARKS}]", " ", text) if _is_signed_row(text) else text)

    def spoiled(self, rows: Sequence[Row]) -> str:
        """Advice for a grid whose rows do not fit, if a sign may be the cause."""
        has_signs = any(map(_has_plain_sign, rows))
        return "; = and x are signs between cells, and an empty cell is then ." if has_signs else ""

    def signs(self, rows: Sequence[Row]) -> list[Sign]:
        """The signs of a grid whose rows are of one length."""
        if set(rows[-1].below) & set(_MARKS[1:]):
            raise InvalidPuzzle("there are signs below the last row")
        rows = [*rows[:-1], rows[-1]._replace(below="")]
        if not (_SAYS_SIGNS.search(self.heading) or any(map(_has_plain_sign, rows))):
            rows = [row._replace(below="") if _could_be_rule(row) else row for row in rows]
        return [sign for number, row in enumerate(rows) for sign in _signs_of(row, number)]


def _signs_of(row: Row, number: int) -> list[Sign]:
    """The signs in a row and below it."""
    if not (row.below or _is_signed_row(row.text)):
        return []
    by_field = sum(map(bool, fields(row.text))) > 1
    found = list(signs_at(row, number, _MARKS, _MARKS, by_field=by_field))
    if len(found) != sum(map((row.text + row.below).count, _MARKS)):
        raise InvalidPuzzle(f"row {number + 1} has a sign that needs a field of its own")
    return [(first, second, "=" if mark == "=" else "x") for first, second, mark in found]


def _could_be_rule(row: Row) -> bool:
    """Whether the line below a row has an ``=`` for each cell."""
    return row.below.count("=") >= len(row.cells)


def _has_plain_sign(row: Row) -> bool:
    return _is_signed_row(row.text) or (bool(row.below) and not _could_be_rule(row))
