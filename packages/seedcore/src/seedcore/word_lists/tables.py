"""Lists that have more than words on each line: a number, a count or a meaning."""

import csv
import re
from collections.abc import Sequence

from seedcore.word_lists.headings import names_the_words

_OTHER_COLUMN = re.compile(
    r"(?:\#|no\.?|nr\.?|id|index|number|rank|count|freq\w*|length|level|difficulty|category|theme"
    r"|topic|clue|hint|definition|meaning|translation|example|notes?|part of speech|pos)s?",
    re.IGNORECASE,
)
_OWN = ("answer", "entry", "name", "spelling", "term", "terms")
_NUMBER = re.compile(r"\d{1,3}(?:\.\d*)?")
_BEFORE_A_MEANING = re.compile(r"(?<=[^\d\s])(?: [-=\u2013\u2014]|:) (?=\S)")


def _delimiter(lines: Sequence[str]) -> str:
    return max("\t;,|", key="".join(lines[:10]).count)


def _fields(lines: Sequence[str], delimiter: str) -> list[list[str]]:
    try:
        rows = list(csv.reader(lines, delimiter=delimiter, skipinitialspace=True))
    except csv.Error:
        rows = [[line] for line in lines]
    return [[field.strip() for field in row] for row in rows]


def _rows(lines: Sequence[str]) -> list[list[str]]:
    delimiter = _delimiter(lines)
    return [_fields([line], delimiter)[0] for line in lines]


def named_column(lines: Sequence[str]) -> list[str] | None:
    """The column under a name such as ``Word``, if the lines are a table with other columns."""
    for number, row in enumerate(_rows(lines)[:-1][:5]):
        own = [at for at, name in enumerate(row) if names_the_words(name) or name.lower() in _OWN]
        others = [name for at, name in enumerate(row) if at not in own[:1] and name]
        if own and any(map(_OTHER_COLUMN.fullmatch, others)):
            # A spreadsheet's cell may go on over several lines.
            below = _fields([f"{line}\n" for line in lines[number + 1 :]], _delimiter(lines))
            return [word for row in below for word in row[own[0] :][:1] if word]
    return None


def without_numbers(lines: Sequence[str]) -> list[str] | None:
    """The lines with a bullet in the place of a column of small numbers, if most have one."""
    rows = [[field for field in row if field] for row in _rows(lines)]
    for pattern in ([False, True], [True, False]):
        fits = [[bool(_NUMBER.fullmatch(field)) for field in row] == pattern for row in rows]
        if sum(fits) > max(1, len(lines) // 2):
            own, all_three = pattern.index(False), zip(lines, rows, fits, strict=True)
            return [f"- {row[own]}" if fit else line for line, row, fit in all_three]
    return None


def without_meanings(lines: Sequence[str]) -> list[str] | None:
    """The lines up to their meanings, if most are like ``otter - a river mammal``."""
    parts = [_BEFORE_A_MEANING.split(line, maxsplit=1) for line in lines]
    if not any(len(part) > 1 for part in parts):
        rows = ([field for field in row if field] for row in _rows(lines))
        parts = [
            row if len(row) == 2 and row[0].count(" ") < 2 <= row[1].count(" ") else [line]
            for line, row in zip(lines, rows, strict=True)
        ]
    explained = sum(len(part) > 1 for part in parts)
    return [part[0] for part in parts] if explained > max(1, len(lines) // 2) else None
