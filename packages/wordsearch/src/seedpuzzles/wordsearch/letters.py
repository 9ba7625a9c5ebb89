"""Text as the letters of a grid, one to a cell.

The rule is close to Unicode's grapheme clusters, but is fixed here: those change between versions
of Unicode, and a stored word must always split as its stored grid did.
"""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from functools import lru_cache

from seedcore.errors import InvalidPuzzle, quoted

# What a word may show on the list and leaves out of the grid: a space, hyphens, apostrophes, a full
# stop, & and !, middle dots, Hebrew's maqaf, geresh and gershayim, Tibetan's tsheg, the non-joiner.
_GAPS = re.compile(
    "[ \\-\u2010\u2011\u2013'\u2018\u2019\u02bc.&!\xb7\u30fb\u05be\u05f3\u05f4\u0f0b\u200c]+"
)
# The soft hyphen, Arabic's tatweel, zero-width spaces, and marks of direction.
_UNSEEN = re.compile("[\xad\u0640\u200b\ufeff\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")
# Compatibility forms that are only another shape of a letter.
_SHAPES = ("<wide>", "<narrow>", "<font>", "<initial>", "<medial>", "<final>", "<isolated>")
# The viramas that stack the next consonant, and the joiner. Tamil's does not stack.
_LINKS = "\u094d\u09cd\u0acd\u0b4d\u0c4d\u0ccd\u0d4d\u1039\u17d2\u200d"
# Thai's and Lao's AM, and the joiner, which act as marks without being classed so.
_LIKE_MARKS = "\u0e33\u0eb3\u200d"
_GEORGIAN = re.compile("[\u1c90-\u1cbf]+")
_PRIVATE_USE = 0xF0000


def capitals(text: str) -> str:
    """Text as a puzzle shows it: composed, in capitals, with single spaces."""
    if not text.isascii():
        shaped = (
            unicodedata.normalize("NFKC", c)
            if unicodedata.decomposition(c).startswith(_SHAPES)
            else c
            for c in text
        )
        text = unicodedata.normalize("NFC", _UNSEEN.sub("", "".join(shaped)))
        # Georgian has capitals in Unicode, but is not written in them.
        text = _GEORGIAN.sub(lambda match: match[0].lower(), text.upper())
        return " ".join(unicodedata.normalize("NFC", text).split())
    return " ".join(text.upper().split())


def split(text: str) -> Sequence[str]:
    """The letters of text that has no gaps: each a letter or digit with its marks."""
    if text.isascii() and text.isalnum():
        return text
    letters: list[str] = []
    for c in text:
        kind = "M" if c in _LIKE_MARKS else unicodedata.category(c)[0]
        if kind not in "LMN":
            raise InvalidPuzzle(f"{quoted(c)} is not a letter or a digit")
        if letters and (kind == "M" or letters[-1][-1] in _LINKS):
            letters[-1] += c
        elif kind == "M":
            raise InvalidPuzzle(f"the mark U+{ord(c):04X} has no letter before it")
        else:
            letters.append(c)
    return letters


def of_word(word: str) -> Sequence[str]:
    """The letters that a word in capitals puts in the grid."""
    if word.isascii() and word.isalnum():
        return word
    return [letter for part in _GAPS.split(word) for letter in split(part)]


def of_row(row: str) -> Sequence[str]:
    """The letters of a row in capitals, which may have spaces between them."""
    return split(row) if " " not in row else [c for part in row.split() for c in split(part)]


def to_rows(grid: Sequence[Sequence[str]]) -> tuple[str, ...]:
    """Rows as text. Unless every code point is a letter of its own, spaces part the letters."""
    rows = tuple(map("".join, grid))
    simple = all(
        len(row) == len(letters) and unicodedata.is_normalized("NFC", row)
        for row, letters in zip(rows, grid, strict=True)
    )
    return rows if simple else tuple(map(" ".join, grid))


@lru_cache(maxsize=4096)
def bare(letter: str) -> str:
    """A letter without its accents."""
    parts = unicodedata.normalize("NFKD", letter)
    return unicodedata.normalize("NFC", "".join(c for c in parts if not unicodedata.combining(c)))


def width(text: str) -> int:
    """How many columns of a terminal some text takes."""
    seen = (c for c in text if unicodedata.category(c) not in ("Mn", "Me", "Cf"))
    return sum(2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in seen)


def is_right_to_left(letters: Iterable[str]) -> bool:
    """Whether more of the letters are written from the right than from the left."""
    kinds = [unicodedata.bidirectional(letter[0]) for letter in letters]
    return kinds.count("R") + kinds.count("AL") > kinds.count("L")


class StandIns:
    """The engine takes a code point a letter, so longer letters cross as private-use ones."""

    def __init__(self) -> None:
        self._codes: dict[str, str] = {}

    def encode(self, letters: Sequence[str]) -> str:
        """Letters as the engine takes them."""
        if isinstance(letters, str):
            return letters
        codes = self._codes
        return "".join(
            c if len(c) == 1 else codes.setdefault(c, chr(_PRIVATE_USE + len(codes)))
            for c in letters
        )

    def decode(self, rows: Sequence[str]) -> Sequence[str]:
        """The engine's rows as text."""
        if not self._codes:
            return [row if row.isascii() else " ".join(row) for row in rows]
        letters = {code: letter for letter, code in self._codes.items()}
        return [" ".join(letters.get(c, c) for c in row) for row in rows]
