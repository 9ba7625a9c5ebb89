"""Faults that any line can have, found before the reader of a game sees it."""

import re
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from typing import TypeAlias

from seedcore.errors import InvalidPuzzle, PuzzleError
from seedcore.reading.text_lines import SHEET_ERROR, Line, Record

__all__ = ["long_lines", "sheet_errors"]

_Reader: TypeAlias = Callable[[Iterator[Line]], Iterable[Record]]

_LEADING = re.compile(rf'[\s"]*({SHEET_ERROR.pattern})')


def long_lines(lines: Iterable[Line], reader: _Reader, longest: int) -> Iterator[Record]:
    """A reader's records, and an error for each line that is too long, which it sees blank."""
    hidden: deque[int] = deque()
    cause = f"the line has over {longest:,} characters"

    def short() -> Iterator[Line]:
        for line in lines:
            if len(line[1]) > longest:
                hidden.append(line[0])
                line = line[0], ""
            yield line

    for record in reader(short()):
        while hidden and hidden[0] < record.line:
            yield Record(hidden.popleft(), InvalidPuzzle(cause))
        yield record
    yield from (Record(number, InvalidPuzzle(cause)) for number in hidden)


def sheet_errors(lines: Iterable[Line], reader: _Reader) -> Iterator[Record]:
    """A reader's records, and an error for each line that starts with ``#REF!`` or the like.

    A spreadsheet's error value looks like a comment, and marks lost data.

    A line of nothing else reaches the reader blank, and so spoils no neighbour. The reader sees
    any other, and may take it for a title; where it reports the puzzle itself, that is enough.
    """
    spoiled: deque[tuple[int, str, bool]] = deque()
    reported = False

    def watched() -> Iterator[Line]:
        for number, text in lines:
            hidden = False
            if "#" in text and (match := _LEADING.match(text)):
                hidden = not SHEET_ERROR.sub("", text).strip(' \t,;"')
                spoiled.append((number, match[1], hidden))
            yield number, "" if hidden else text

    def passed_over(before: float) -> Iterator[Record]:
        while spoiled and spoiled[0][0] < before:
            number, value, hidden = spoiled.popleft()
            if hidden or not reported:
                cause = f"{value} is a spreadsheet's error, where a puzzle or a part of one was"
                yield Record(number, InvalidPuzzle(cause))

    for record in reader(watched()):
        if spoiled:
            yield from passed_over(record.line)
        reported = isinstance(record.value, PuzzleError)
        yield record
    yield from passed_over(float("inf"))
