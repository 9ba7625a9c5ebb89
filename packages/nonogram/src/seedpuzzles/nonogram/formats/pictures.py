"""A finished picture as rows of 0s and 1s, from which the clues are counted."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice, takewhile

from seedcore import InvalidPuzzle
from seedcore.reading import Line, Record, Row, Scanner, is_blank
from seedcore.reading.printed_rows import as_typed
from seedcore.reading.rows import characters, fields, usual_width
from seedcore.reading.size_lines import size_numbers
from seedpuzzles.nonogram.clues import FORM, LARGEST
from seedpuzzles.nonogram.formats import data

_ROW = re.compile(r'[\s"]*+(?:[01]++|(?:[01](?:\.0)?+(?![01])[\s,;"]*+)++)[\s,;"]*+')
_NO_CLUE = re.compile(r'[\s"]*+(?:[01]{4}|0[\s,;"]*+[01]|1[\s,;"].*0)')
"""A row that is too long for a number, or has a 0 among other numbers."""


def starts(lines: Iterable[str]) -> bool:
    """Whether lines start with a picture, rather than with a size and clues of 1s, 10s and 11s."""
    texts = [as_typed(text, has_minus_one=False) for text in islice(lines, 2 * LARGEST + 4)]
    size = size_numbers(texts[0])
    block = _block(texts)
    if len(block) > 1 and (len(set(map(_width, block))) == 1 or not size):
        # Under its two sides, a .cwd file has at least as many clues as the first says.
        if len(block) == 2 and size and not all(map(is_blank, texts[2:])):
            return False
        return not size or len(block) < size[0] + 2 or any(map(_NO_CLUE.match, block))
    if not size:
        return bool(block and _NO_CLUE.match(block[0]))
    sides = size * 2 if len(size) == 1 else size
    if not (block := _block(texts[1:])) or len(block) >= sum(sides):
        return False
    fits = sorted(sides) == sorted((len(block), _width(block[0]))) and max(sides) > 1
    return fits or any(map(_NO_CLUE.match, block))


def _block(texts: list[str]) -> list[str]:
    """The first lines with content, as far as they are rows."""
    start = next((at for at, text in enumerate(texts) if not is_blank(text)), 0)
    return list(takewhile(_ROW.fullmatch, texts[start:]))


def _width(text: str) -> int:
    return len(characters(text.rstrip(",;\t ")) or ())


def scan(lines: Iterable[Line]) -> Iterator[Record]:
    """The pictures in lines whose comments are left out. A comment may part two of them."""

    def with_comments() -> Iterator[Line]:
        last = 0
        for number, text in lines:
            if number > last + 1:
                yield number - 1, "#"
            yield (last := number), text

    return _Pictures().scan(with_comments())


class _Pictures(Scanner[bytes]):
    """Pictures of any shape, so that only a gap or a size line parts two."""

    size_lines = True
    digits = "01"
    _last: tuple[int, int] | None = None
    """The shape of the picture before."""

    def read_row(self, text: str) -> list[str] | None:
        """A spoiled row must not pass for a title, as the rest would still be a picture."""
        if is_blank(text):
            return []
        text = text.rstrip(",;\t ")
        words = text.strip(' "').split()
        cells = fields(text) or (words if len(words) > 2 else list("".join(words)))
        if 2 * sum(cell in ("0", "1") for cell in cells) < len(cells):
            return None
        return characters(text) or cells

    def height(self, rows: list[Row]) -> int:
        if self.size or any(row.gap for row in rows[1:]):
            return super().height(rows)
        return max(len(rows), usual_width(rows))

    def shapes(self, found: bytes) -> list[tuple[int, ...]]:
        return [FORM.shape(found)]

    def read_grid(self, rows: list[Row]) -> bytes:
        """An empty line in a picture must not make two of it."""
        last, self._last = self._last, (len(rows), usual_width(rows))
        height, width = self._last
        if last and not self.titles and last[1] == width and last[0] != height:
            raise InvalidPuzzle(
                "this could be a picture or the rest of the one above: "
                f"remove the line between them, or write {width}x{height} on it"
            )._known()
        return data.read_picture([row.cells for row in rows])
