"""Puzzles in a text file: grids with a row a line, and whole puzzles on one line."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from typing import Any

from seedcore import batch
from seedcore.grid import squares
from seedcore.grid.squares import Entry
from seedcore.reading import Line, Record
from seedpuzzles.typeslide.rows import SIZES

_LINK = re.compile(r"\S*#\d+-[345]-\S*|\d+-[345]-[A-Z]\S*|https?://\S*")
_SEPARATORS = re.compile(r"[\s,;|/\"\u2502]+")


def words_of(text: str) -> list[str]:
    """The words or letters of a line."""
    return [word for word in _SEPARATORS.split(text) if word]


def _is_row(words: list[str]) -> bool:
    """Whether a line is meant as a row, even with one cell spoiled or one letter too many."""
    if len(words) == 1:
        return len(words[0]) <= SIZES.stop
    single = sum(len(word) == 1 for word in words)
    return single >= max(2, len(words) - 1)


def _is_whole(text: str, words: list[str]) -> bool:
    """Whether a line is meant as all the rows, even with one of them spoiled."""
    if re.fullmatch(r"\s*[A-Za-z]{3}\w*/\S*\s*", text):
        return True
    fitting = sum(len(word) == len(words) and word.isalpha() for word in words)
    return len(words) in SIZES and fitting >= len(words) - 1


def scan(
    lines: Iterator[Line],
    from_rows: Callable[[list[str]], object],
    from_link: Callable[[str], object],
) -> Iterator[Record]:
    """Every puzzle in the lines, or the error that stands in its place."""
    entries = (_entry(*line) for line in squares.cleaned(lines, keep=_LINK))
    for line, kind, value in squares.gather(entries, _side):
        if kind != "fault":
            read: Callable[[Any], object] = from_link if isinstance(value, str) else from_rows
            value = batch.attempt(read, value)
        yield Record(line, value)


def _entry(line: int, text: str) -> Entry:
    words, bare = words_of(text), text.strip(squares.PADDING)
    if _LINK.fullmatch(bare):
        return Entry(line, "board", bare)
    if not any(word.strip("-:") for word in words):
        return Entry(line, "gap")
    if _is_row(words):
        return Entry(line, "row", "".join(words))
    return Entry(line, "board", words) if _is_whole(text, words) else Entry(line, "title", bare)


def _side(rows: list[str]) -> int:
    """Rows of a length that no grid has stay together, and give one error."""
    width = Counter(map(len, rows)).most_common(1)[0][0]
    return width if width in SIZES else len(rows)
