"""A user's rows, words, title and size, checked and put in standard form."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import islice
from typing import Any

from seedcore import word_lists
from seedcore.arguments import whole_number
from seedcore.errors import InvalidPuzzle, Unsupported, quoted
from seedcore.grid.cells import as_list
from seedcore.reading import MAX_ANSWER
from seedcore.word_lists import COMMAS, WordList, fields
from seedpuzzles.wordsearch import letters
from seedpuzzles.wordsearch._engine import MAX_SIDE, MAX_WORDS

MAX_TEXT = 2000
"""The most characters in a row or a word, marks and spaces included."""
MAX_TITLE = 100
SHARP_S, CAPITAL_SHARP_S = "\xdf", "\u1e9e"
_COMMA = re.compile(f"[{COMMAS}]")

_PLAIN = re.compile(f"[A-Z]{{2,{MAX_SIDE}}}")


def _are_plain(items: Sequence[Any]) -> bool:
    """Whether all are A to Z and of a fit length. Checking more would double the time to make."""
    return set(map(type, items)) == {str} and all(map(_PLAIN.fullmatch, items))


def _text(value: object, what: str) -> str:
    if not isinstance(value, str):
        raise InvalidPuzzle(f"{what} must be text, not {quoted(value)}")
    if len(value) > MAX_TEXT:
        raise InvalidPuzzle(f"{what} has over {MAX_TEXT:,} characters")
    return value


def _row(row: object) -> Sequence[str]:
    if not isinstance(row, str):
        row = " ".join(_text(cell, "a cell") for cell in as_list(row, "a row"))
    row = _text(row, "a row")
    if not row.isascii():
        row = row.replace(SHARP_S, CAPITAL_SHARP_S)
        for c in row:
            if sum(map(str.isalpha, c.upper())) > 1:
                raise InvalidPuzzle(f"{quoted(c)} is more than one letter in capitals")
    return letters.of_row(letters.capitals(row))


def rows(data: object) -> tuple[str, ...]:
    """A grid from its rows, each text or a list of letters."""
    given = as_list(data, "the rows")
    if not 2 <= len(given) <= MAX_SIDE:
        raise InvalidPuzzle(f"a grid has 2 to {MAX_SIDE} rows, not {len(given)}")
    if _are_plain(given) and len(set(map(len, given))) == 1:
        return tuple(given)
    grid = []
    for number, row in enumerate(given, 1):
        try:
            grid.append(_row(row))
        except InvalidPuzzle as error:
            raise error.at(f"row {number}") from None
    width = Counter(map(len, grid)).most_common(1)[0][0]
    for number, row in enumerate(grid, 1):
        if len(row) != width:
            raise InvalidPuzzle(f"row {number} has {len(row)} letters, not {width}")
    if not 2 <= width <= MAX_SIDE:
        raise InvalidPuzzle(f"a grid has 2 to {MAX_SIDE} columns, not {width}")
    return letters.to_rows(grid)


def word_list(data: object, limit: int) -> list[str]:
    """Words in capitals. Text is split at commas and line ends, or if it has none, at spaces."""
    if isinstance(data, str):
        if len(data) > MAX_ANSWER:
            raise InvalidPuzzle(f"the list has over {MAX_ANSWER:,} characters")
        data = fields(data) if _COMMA.search(data.strip()) else data.split()
    elif isinstance(data, set | frozenset):
        data = sorted(data, key=str)  # A set's order differs from run to run.
    if not isinstance(data, Iterable) or isinstance(data, bytes | Mapping):
        raise InvalidPuzzle(f"the words must be a list, not {quoted(data)}")
    given = list(islice(data, limit + 1))
    if len(given) > limit:
        raise InvalidPuzzle(f"the list has over {limit:,} words")
    return given if _are_plain(given) else [letters.capitals(_text(w, "a word")) for w in given]


def own_list(data: object, limit: int) -> WordList:
    """A user's words in capitals, from a list, text, a path or an open file, without markers."""
    if (text := word_lists.text_of(data)) is not None:
        found, notes = word_lists.read(text)
        return WordList(word_list(found, limit), notes)
    given = word_list(data, limit)
    return WordList(given if _are_plain(given) else word_lists.unmarked(given), [])


def spelling(word: str) -> Sequence[str]:
    """The letters of a word in capitals, if it is fit for a grid."""
    if "\ufffd" in word:
        raise InvalidPuzzle(f"{quoted(word)} has lost a letter: save the list as UTF-8")
    try:
        spelled = letters.of_word(word)
    except InvalidPuzzle as error:
        raise error.at(quoted(word)) from None
    if not 2 <= len(spelled) <= MAX_SIDE:
        raise InvalidPuzzle(
            f"{quoted(word)}: a word has 2 to {MAX_SIDE} letters, not {len(spelled)}"
        )
    return spelled


def twice(word: str, earlier: str) -> str:
    """The complaint about a word that has the letters of an earlier one."""
    return f"{word} is on the list twice" + ("" if word == earlier else f", once as {earlier}")


def words(data: object) -> tuple[str, ...]:
    """A puzzle's words, no two of the same letters."""
    given = word_list(data, MAX_WORDS)
    if _are_plain(given) and len(set(given)) == len(given):
        return tuple(given)
    seen: dict[str, str] = {}
    for word in given:
        key = "".join(spelling(word))
        if key in seen:
            raise InvalidPuzzle(twice(word, seen[key]))
        seen[key] = word
    if not seen:
        raise InvalidPuzzle("the list has no words")
    return tuple(seen.values())


def title(value: object) -> str | None:
    """A title on one line, or None."""
    if value is None:
        return None
    text = " ".join(_text(value, "the title").replace("\u200b", "").replace("\ufeff", "").split())
    if len(text) > MAX_TITLE:
        raise InvalidPuzzle(f"the title has over {MAX_TITLE} characters")
    if odd := re.search("[\0-\x1f\x7f-\x9f\ud800-\udfff\ufffd-\uffff]", text):
        raise InvalidPuzzle(f"the title holds {quoted(odd[0])}, which cannot be shown")
    return text or None


def size(value: object) -> tuple[int, int]:
    """Width and height from ``15``, ``"15"``, ``"20x10"`` or ``(20, 10)``."""
    if isinstance(value, str):
        match = re.fullmatch(r"\s*([0-9]{1,9})\s*(?:[xX\xd7]\s*([0-9]{1,9})\s*)?", value)
        if match is None:
            raise Unsupported(f"a size is a side or WIDTHxHEIGHT, not {quoted(value)}")
        value = int(match[1]), int(match[2] or match[1])
    width, height = value if isinstance(value, tuple | list) and len(value) == 2 else (value, value)
    return whole_number("a side", width, 2, MAX_SIDE), whole_number("a side", height, 2, MAX_SIDE)
