"""Puzzles in a text file: grids with a row a line, and whole puzzles on one line."""

import re

from seedcore import word_lists
from seedcore.notations import urls
from seedcore.reading import PADDING, Row, Scanner
from seedpuzzles.typeslide.rows import SIZES

_LINK = re.compile(r"\S*#\d+-[345]-\S*|\d+-[345]-[A-Z]\S*|https?://\S*")
_FRAGMENT = re.compile(r"#\d+-[345]-")
_SEPARATORS = re.compile(r"[\s,;|/\"\u2502]+")


def words_of(text: str) -> list[str]:
    """The words or letters of a line."""
    return [word for word in _SEPARATORS.split(text) if word]


def own_rows(text: str) -> word_lists.WordList:
    """The rows in a user's list. A square is taken as it is, as WORD can be a row."""
    words = words_of(text)
    if all(len(word) == len(words) and word.isalpha() for word in words):
        return word_lists.WordList(words, [])
    entries, notes = word_lists.read(text)
    return word_lists.WordList(words_of(" ".join(entries)), notes)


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


class Text(Scanner[str | list[str]]):
    """Gives a link, or a puzzle's rows."""

    blanks = ""
    sizes = SIZES
    size_lines = True
    digits = ""
    strict_lists = True  # A spoiled puzzle looks like any other words.

    def is_data(self, text: str) -> bool:
        return _LINK.fullmatch(text.strip(PADDING)) is not None

    def read_line(self, text: str) -> str | list[str] | None:
        for url in urls.in_line(text):
            if _FRAGMENT.search(url.address):
                return url.address.rstrip(".")
        if self.is_data(text):
            return text.strip(PADDING)
        words = words_of(text)
        return words if not _is_row(words) and _is_whole(text, words) else None

    def read_row(self, text: str) -> list[str] | None:
        words = words_of(text)
        if not any(word.strip("-:") for word in words):
            return []
        return list("".join(words)) if _is_row(words) else None

    def shapes(self, found: str | list[str]) -> list[tuple[int, ...]]:
        if not isinstance(found, str):
            return [(len(found), len(found[0]))]
        return [(int(size),) * 2 for size in re.findall(r"\d-([345])-", found)[-1:]]

    def read_grid(self, rows: list[Row]) -> list[str]:
        return ["".join(row.cells) for row in rows]
