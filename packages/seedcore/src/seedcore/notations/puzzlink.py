"""The parts of a puzz.link URL that its genres share."""

import re
from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from seedcore.errors import InvalidPuzzle, quoted

__all__ = ["Link", "find", "read_numbers", "write", "write_numbers"]

_URL = re.compile(r"(?:puzz\.link|pzv\.jp|pzplus\.tck\.mn)/p(?:\.html)?\?([^\s\"'<>,;]*)", re.I)
_PARTS = re.compile(r"([a-z]+)(?:_edit|_play)?/(?:v:[^/]*/)?(\d{1,3})/(\d{1,3})(?:/(.*))?", re.I)
_NUMBER = re.compile(r"([0-9a-f])|-([0-9a-f]{2})|([g-z])", re.I | re.ASCII)


class Link(NamedTuple):
    """A URL's size, and the rest of its path."""

    columns: int
    rows: int
    body: str


def find(text: str, *genres: str) -> Link | None:
    """The link in a line, or None if it has none. A link of another genre is an error."""
    url = _URL.search(text)
    if url is None:
        return None
    parts = _PARTS.fullmatch(url[1])
    if parts is None:
        raise InvalidPuzzle(
            f"a puzz.link URL ends in genre/columns/rows/body, not {quoted(url[1])}"
        )
    if parts[1].lower() not in genres:
        raise InvalidPuzzle(f"the link is to a {quoted(parts[1])} puzzle, not to {genres[0]}")
    return Link(int(parts[2]), int(parts[3]), (parts[4] or "").rstrip("/"))


def write(genre: str, columns: int, rows: int, body: str) -> str:
    """A whole URL."""
    return f"https://puzz.link/p?{genre}/{columns}/{rows}/{body}"


def read_numbers(body: str, count: int) -> tuple[list[int | None], str]:
    """The first ``count`` entries of a number stream, None for a blank, and what follows."""
    numbers: list[int | None] = []
    position = 0
    while len(numbers) < count:
        if position == len(body):
            raise InvalidPuzzle(f"the link is cut short: it has {len(numbers)} of {count} entries")
        token = _NUMBER.match(body, position)
        if token is None:
            raise InvalidPuzzle(f"the link has {body[position]!r} where a number should be")
        position = token.end()
        if token[3]:
            numbers += [None] * (int(token[3], 36) - 15)
        else:
            numbers.append(int(token[1] or token[2], 16))
    if len(numbers) > count:
        raise InvalidPuzzle(f"the link has {len(numbers)} entries where {count} fit")
    return numbers, body[position:]


def write_numbers(numbers: Iterable[int | None]) -> str:
    """A number stream, for numbers up to 255 and None."""
    parts = []
    for blank, run in groupby(numbers, lambda number: number is None):
        if blank:
            full, rest = divmod(len(list(run)), 20)
            parts.append("z" * full + (chr(ord("f") + rest) if rest else ""))
        else:
            parts += [f"{number:x}" if (number or 0) < 16 else f"-{number:x}" for number in run]
    return "".join(parts)
