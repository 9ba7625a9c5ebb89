"""Files as people save them, turned into numbered lines."""

import codecs
import io
import json
import os
import re
from collections.abc import Iterable, Iterator
from typing import IO, Any, NamedTuple, TypeAlias

from seedcore.errors import InvalidPuzzle, PuzzleError, quoted

__all__ = [
    "MAX_ANSWER",
    "MAX_RECORD",
    "MAX_ROWS",
    "SHEET_ERROR",
    "Line",
    "Record",
    "Source",
    "is_comment",
    "lines",
    "lines_of",
    "too_many_rows",
    "whole",
]

Source: TypeAlias = str | os.PathLike[str] | IO[bytes] | IO[str]
"""A path or an open file."""

Line: TypeAlias = tuple[int, str]
"""A line's number, from 1, and its text without the line ending."""

MAX_RECORD = 32 * 2**20
"""The most characters in one line, or in one JSON document."""
MAX_ANSWER = 2 * 2**20
"""The most characters in an answer, a view or a list of words."""
MAX_ROWS = 100_000
"""The most rows in a run that no blank line or title parts."""

_NOT_TEXT = {
    b"PK\x03\x04": "a zip archive or a spreadsheet; unpack it, or save it as CSV",
    b"\xd0\xcf\x11\xe0": "a spreadsheet; save it as CSV",
    b"\x1f\x8b": "compressed; unpack it first",
    b"%PDF-": "a PDF",
    b"\x89PNG": "a picture",
    b"\xff\xd8\xff": "a picture",
}
_BINARY = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f\ufffd]")
# Byte order marks turn up inside files that were joined, and Ctrl-Z ends old Windows files.
_INVISIBLE = str.maketrans(
    {"\ufeff": "", "\u200b": "", "\x1a": "", "\xa0": " ", "\u2009": " ", "\u202f": " "}
)

SHEET_ERROR = re.compile(r"#(?:N/A\b|DIV/0!|NAME\?|(?:REF|VALUE|NUM|NULL|SPILL|CALC|ERROR)!)")
"""What a spreadsheet writes in a cell whose formula failed."""


class Record(NamedTuple):
    """What stands at one place in a file."""

    line: int
    value: Any | PuzzleError
    """What was read there, or the error that says why it could not be."""


def is_comment(text: str) -> bool:
    """Whether a line starts with ``#`` or ``//``, or is the fence of a Markdown code block.

    A spreadsheet's error, such as ``#REF!``, is no comment: it stands where data was.
    """
    text = text.lstrip()
    return text.startswith(("#", "//", "```")) and not SHEET_ERROR.match(text)


def lines(source: Source) -> Iterator[Line]:
    """The lines of a file in UTF-8, UTF-16 or UTF-32, read as they are needed.

    Bytes that fit no character, as in a title saved in an old Windows encoding, become U+FFFD.
    No puzzle format accepts that character, so they are harmless or reported.
    """
    if isinstance(source, str | os.PathLike):
        with open(source, "rb") as file:
            yield from lines(file)
    elif not hasattr(source, "read"):
        raise InvalidPuzzle(f"expected a path or an open file, not {quoted(source)}")
    elif isinstance(source.read(0), str):
        yield from _numbered(source)
    else:
        raw = _Rewound(source)
        text = io.TextIOWrapper(io.BufferedReader(raw), _encoding(raw.head), errors="replace")
        yield from _numbered(text)


def lines_of(text: str | bytes) -> Iterator[Line]:
    """The lines of text that is already in memory."""
    return lines(io.BytesIO(text) if isinstance(text, bytes) else io.StringIO(text, newline=None))


def whole(source: str | bytes | Iterable[Line], what: str, most: int = MAX_ANSWER) -> list[Line]:
    """All lines of a text that is read in one piece, and so has at most ``most`` characters."""
    refusal = InvalidPuzzle(f"{what} has over {most:,} characters")
    if isinstance(source, str | bytes):
        if len(source) > most * (1 if isinstance(source, str) else 4):
            raise refusal
        source = lines_of(source)
    found: list[Line] = []
    size = -1
    for line in source:
        if (size := size + len(line[1]) + 1) > most:
            raise refusal
        found.append(line)
    return found


def too_many_rows(number: int) -> InvalidPuzzle:
    """The error for the line at which a run has more than ``MAX_ROWS``."""
    return InvalidPuzzle(f"line {number}: over {MAX_ROWS:,} rows have no blank line between them")


class _Rewound(io.RawIOBase):
    """A stream whose first bytes can be looked at. Closing it leaves the caller's file open."""

    def __init__(self, file: IO[Any]) -> None:
        self._read = getattr(file, "read1", file.read)
        self.head: bytes = file.read(8)
        self._unread = self.head

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        data, self._unread = self._unread or self._read(len(buffer)), b""
        buffer[: len(data)] = data
        return len(data)


def _encoding(head: bytes) -> str:
    for magic, kind in _NOT_TEXT.items():
        if head.startswith(magic):
            raise InvalidPuzzle(f"the file is not text: it is {kind}")
    encoding = json.detect_encoding(head)
    if b"\0" in head and _BINARY.search(
        codecs.getincrementaldecoder(encoding)("replace").decode(head)
    ):
        raise InvalidPuzzle("the file is not text: it starts with binary data")
    return encoding


def _numbered(file: IO[Any]) -> Iterator[Line]:
    number = 0
    while line := file.readline(MAX_RECORD + 1):
        number += 1
        if len(line) > MAX_RECORD:
            raise InvalidPuzzle(f"line {number} is longer than {MAX_RECORD:,} characters")
        if not line.isascii() or "\x1a" in line:
            line = line.translate(_INVISIBLE)
        yield number, line.rstrip("\r\n")
