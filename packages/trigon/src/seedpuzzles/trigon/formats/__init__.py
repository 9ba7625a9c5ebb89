"""Reading and writing Trigon.

Readers give packed bytes. The engine judges whether the triangles and sums go with the series.
"""

import re

from seedcore import InvalidPuzzle
from seedcore.errors import quoted
from seedcore.reading import Row, Scanner, is_blank
from seedpuzzles.trigon.figure import unpack
from seedpuzzles.trigon.formats import diagram, line

_WORDS = re.compile(r"[^\W\d]{3}")


class Text(Scanner[bytes]):
    """One-line forms, and diagrams under their heading. Tables of triples count as titles."""

    by_shape = False
    size_lines = True
    digits = ""
    remark = re.compile(r"(?<=\s)#\s")

    def is_data(self, text: str) -> bool:
        """Corners, and sides with no digit, look like rules."""
        return text.lstrip().startswith("+") and "++" not in text

    def read_line(self, text: str) -> bytes | None:
        return line.read(text) if line.START.match(text) else None

    def read_row(self, text: str) -> list[str] | None:
        if _WORDS.search(text) and not diagram.HEADING.fullmatch(text):
            return None
        return [] if is_blank(text) else [text]

    def read_title(self, text: str) -> bool:
        return True

    def starts_grid(self, row: Row) -> bool:
        return _is_heading(row) or not _is_heading(self.rows[0])

    def shapes(self, found: bytes) -> list[tuple[int, ...]]:
        """A figure's size is its series."""
        return [(unpack(found).series,)]

    def read_grid(self, rows: list[Row]) -> bytes:
        if not _is_heading(rows[0]):
            problem = "is neither a line such as 3:..47534/... nor under a heading such as 3-series"
            raise InvalidPuzzle(f"{quoted(rows[0].text.strip())} {problem}")
        return diagram.read([row.text for row in rows[: diagram.MAX_LINES + 1]])


def _is_heading(row: Row) -> bool:
    return diagram.HEADING.fullmatch(row.text) is not None
