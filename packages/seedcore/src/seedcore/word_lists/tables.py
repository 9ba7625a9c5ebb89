"""Lists that have more than words on each line: a number, a count or a meaning."""

import csv
import re
from collections.abc import Sequence

from seedcore.word_lists.headings import names_the_words

_OTHER_COLUMN = re.compile(
    r"(?:|\#|no\.?|nr\.?|id|index|number|rank|count|freq\w*|length|level|difficulty|category|theme"
    r"|topic|clue|hint|definition|meaning|translation|example|notes?|part of speech|pos)s?",
    re.IGNORECASE,
)
_NUMBER = re.compile(r"\d{1,3}(?:\.\d*)?")
_BEFORE_A_MEANING = re.compile(r"(?<=[^\d\s])(?: [-=\u2013\u2014]|:) (?=\S)")


def _rows(lines: Sequence[str]) -> list[list[str]]:
    delimiter = max("\t;,|", key=lines[-1].count)
    try:
        rows = [
            next(csv.reader([line], delimiter=delimiter, skipinitialspace=True)) for line in lines
        ]
    except csv.Error:
        return [[line] for line in lines]
    return [[field.strip() for field in row] for row in rows]


def named_column(lines: Sequence[str]) -> list[str] | None:
    """The column under a name such as ``Word``, if the lines are a table with other columns."""
    rows = _rows(lines)
    for number, row in enumerate(rows[:-1][:5]):
        own = [at for at, name in enumerate(row) if names_the_words(name)]
        others = [name for at, name in enumerate(row) if at not in own[:1] and name]
        if own and others and any(map(_OTHER_COLUMN.fullmatch, others)):
            return [word for below in rows[number + 1 :] for word in below[own[0] :][:1] if word]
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
