"""The JSON values in a file, one at a time."""

import json
import re
from collections.abc import Iterable, Iterator
from typing import Any

from seedcore.errors import InvalidPuzzle, quoted
from seedcore.reading.literals import NAME, NOT_CODE, literal_values
from seedcore.reading.text_lines import MAX_ANSWER, MAX_RECORD, Line, Record, is_comment

__all__ = ["json_values", "starts_json"]

_JSON_START = re.compile(r'\s*(?:\{|\[\s*(?:[\[\]{"\d]|$))')
_STRING = re.compile(r'"(?:[^"\\]|\\.)*+"?')
_SPACE = re.compile(r"[\s,]*")
_JSON_ONLY = re.compile(r'[\[\s]*+\{\s*+"|[^\[{(]*+$')
_STATEMENT = re.compile(r"""\s*+[^\W\d](?!.*\[\s*+(?:$|[\["']))\D*+(?:\d\D*+){0,3}""")
"""A line of a program that holds no grid, such as ``print(solve(board))``."""


def starts_json(text: str) -> bool:
    """Whether a line opens a JSON object or list, rather than a ``[Section]``."""
    return _JSON_START.match(text) is not None


def _unique_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    data: dict[str, Any] = {}
    for key, value in pairs:
        if data.setdefault(key, value) not in (value,):  # Which, unlike !=, lets NaN be itself.
            raise ValueError(f"the key {quoted(key)} has two values")
    return data


_DECODER = json.JSONDecoder(object_pairs_hook=_unique_keys)


def _depth_change(text: str, literals: bool) -> int:
    bare = (NOT_CODE if literals else _STRING).sub("", text)
    opening, closing = ("{[(", "}])") if literals else ("{[", "}]")
    return sum(map(bare.count, opening)) - sum(map(bare.count, closing))


def json_values(lines: Iterable[Line], *, literals: bool = False) -> Iterator[Record]:
    """The values of JSON Lines or of indented documents. A broken one costs only itself.

    With ``literals``, a value may have a name, and be spelled as Python or numpy prints it.
    """
    in_program = False
    block: list[str] = []
    first = depth = size = 0
    for number, text in lines:
        text = "" if is_comment(text) else text
        # An unindented object inside an open object can only be the next record.
        if block and text.startswith("{") and block[0].startswith("{") and _complete(block[-1]):
            yield from _decode(first, block, literals)
            block = []
        if not block:
            if literals and (name := NAME.match(text)):
                text, in_program = " " * name.end() + text[name.end() :], True
            if not text.strip() or (in_program and _STATEMENT.fullmatch(text)):
                continue
            first, depth, size = number, 0, 0
        block.append(text)
        depth, size = depth + _depth_change(text, literals), size + len(text) + 1
        if size > MAX_RECORD:
            raise InvalidPuzzle(
                f"line {first}: a JSON document has at most {MAX_RECORD:,} characters; "
                "write one puzzle a line"
            )
        if depth <= 0:
            yield from _decode(first, block, literals)
            block = []
    yield from _decode(first, block, literals)


def _complete(previous: str) -> bool:
    """Whether a line leaves no room for a value on the next. A cut-off record never does."""
    return previous.startswith("{") or not previous.rstrip().endswith((":", "[", ","))


def _decode(first: int, block: list[str], literals: bool) -> Iterator[Record]:
    text = "\n".join(block)
    position = 0
    while (gap := _SPACE.match(text, position)) and gap.end() < len(text):
        try:
            value, position = _DECODER.raw_decode(text, gap.end())
        except json.JSONDecodeError as error:
            cause = f"not JSON at column {error.colno}: {error.msg}"
            refusal = Record(first + error.lineno - 1, InvalidPuzzle(cause))
            if literals and len(text) <= MAX_ANSWER:
                yield from _literals(first, text, gap.end(), refusal)
            else:
                yield refusal
            return
        except (ValueError, RecursionError) as error:
            yield Record(first, InvalidPuzzle(f"unreadable JSON: {error}"))
            return
        yield Record(first, value)


def _literals(first: int, text: str, start: int, refusal: Record) -> list[Record]:
    """The values of the rest of a text that is not JSON. What only JSON writes keeps its error."""
    records = literal_values(first, "\n" * text.count("\n", 0, start) + text[start:])
    failed = any(isinstance(record.value, InvalidPuzzle) for record in records)
    return [refusal] if failed and _JSON_ONLY.match(text, start) else records
