"""JSON and XML in a file of puzzles."""

import json
import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from seedcore.arguments import LARGEST, whole_number
from seedcore.errors import InvalidPuzzle, quoted
from seedcore.reading import MAX_RECORD, Line, Record, is_comment

__all__ = [
    "Element",
    "fields",
    "integer",
    "json_values",
    "starts_json",
    "starts_xml",
    "xml_elements",
]

_JSON_START = re.compile(r'\s*(?:\{|\[\s*(?:[\[\]{"\d]|$))')
_XML_START = re.compile(r"\s*+<(?![\w.+-]++://)")
_XML_PIECE = 2**18
"""The characters that are parsed at once. Their elements are in memory together."""
_STRING = re.compile(r'"(?:[^"\\]|\\.)*+"?')
_SPACE = re.compile(r"[\s,]*")


def starts_json(text: str) -> bool:
    """Whether a line opens a JSON object or list, rather than a ``[Section]``."""
    return _JSON_START.match(text) is not None


def starts_xml(text: str) -> bool:
    """Whether a line opens an XML document, rather than a link in angle brackets."""
    return _XML_START.match(text) is not None


def fields(data: object, what: str, *required: str) -> dict[str, Any]:
    """A JSON object with its keys in lower case, once it is seen to have the required ones."""
    if not isinstance(data, Mapping):
        raise InvalidPuzzle(f"{what} must be an object, not {quoted(data)}")
    lowered = {str(key).strip().lower(): value for key, value in data.items()}
    if len(lowered) < len(data):
        raise InvalidPuzzle(f"{what} has two keys that differ only in case")
    for key in required:
        if lowered.get(key) is None:
            raise InvalidPuzzle(f"{what} has no {key!r}")
    return lowered


def integer(name: str, value: object, low: int = 0, high: int = LARGEST) -> int:
    """A whole number in JSON data, which other programs may have written as ``9.0`` or ``"9"``."""
    if isinstance(value, str) and re.fullmatch(r"\s*-?\d{1,18}(?:\.0*)?\s*", value, re.ASCII):
        value = int(value.partition(".")[0])
    elif isinstance(value, float) and value.is_integer():
        value = int(value)
    return whole_number(name, value, low, high, InvalidPuzzle)


def _unique_keys(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    data: dict[str, Any] = {}
    for key, value in pairs:
        if data.setdefault(key, value) not in (value,):  # Which, unlike !=, lets NaN be itself.
            raise ValueError(f"the key {quoted(key)} has two values")
    return data


_DECODER = json.JSONDecoder(object_pairs_hook=_unique_keys)


def _depth_change(text: str) -> int:
    bare = _STRING.sub("", text)
    return bare.count("{") + bare.count("[") - bare.count("}") - bare.count("]")


def json_values(lines: Iterable[Line]) -> Iterator[Record]:
    """The values of JSON Lines or of indented documents. A broken one costs only itself."""
    block: list[str] = []
    first = depth = size = 0
    for number, text in lines:
        text = "" if is_comment(text) else text
        # An unindented object inside an open object can only be the next record.
        if block and text.startswith("{") and block[0].startswith("{") and _complete(block[-1]):
            yield from _decode(first, block)
            block = []
        if not block:
            if not text.strip():
                continue
            first, depth, size = number, 0, 0
        block.append(text)
        depth, size = depth + _depth_change(text), size + len(text) + 1
        if size > MAX_RECORD:
            raise InvalidPuzzle(
                f"line {first}: a JSON document has at most {MAX_RECORD:,} characters; "
                "write one puzzle a line"
            )
        if depth <= 0:
            yield from _decode(first, block)
            block = []
    yield from _decode(first, block)


def _complete(previous: str) -> bool:
    """Whether a line leaves no room for a value on the next. A cut-off record never does."""
    return previous.startswith("{") or not previous.rstrip().endswith((":", "[", ","))


def _decode(first: int, block: list[str]) -> Iterator[Record]:
    text = "\n".join(block)
    position = 0
    while (gap := _SPACE.match(text, position)) and gap.end() < len(text):
        try:
            value, position = _DECODER.raw_decode(text, gap.end())
        except json.JSONDecodeError as error:
            cause = f"not JSON at column {error.colno}: {error.msg}"
            yield Record(first + error.lineno - 1, InvalidPuzzle(cause))
            return
        except (ValueError, RecursionError) as error:
            yield Record(first, InvalidPuzzle(f"unreadable JSON: {error}"))
            return
        yield Record(first, value)


class Element(NamedTuple):
    """An XML element. Names are in lower case, without a namespace prefix."""

    line: int
    name: str
    attributes: dict[str, str]
    text: str
    parents: tuple[str, ...]


def xml_elements(lines: Iterable[Line]) -> Iterator[Element | Record]:
    """Each element as it closes, then an error record if the document is broken.

    A document that declares entities is refused, as they can expand without bound.
    """
    from xml.parsers import expat

    parser = expat.ParserCreate("utf-8")
    closed: list[Element] = []
    opened: list[tuple[int, str, dict[str, str], list[str]]] = []
    skipped = number = 0

    def plain(name: str) -> str:
        return name.rpartition(":")[2].lower()

    def start(name: str, attributes: dict[str, str]) -> None:
        if len(opened) >= 100:
            raise InvalidPuzzle("the XML is nested more than 100 deep")
        named = {plain(key): value for key, value in attributes.items()}
        opened.append((skipped + parser.CurrentLineNumber, plain(name), named, []))

    def end(_name: str) -> None:
        line, name, attributes, text = opened.pop()
        parents = tuple(parent[1] for parent in opened)
        closed.append(Element(line, name, attributes, "".join(text).strip(), parents))

    def characters(text: str) -> None:
        if opened[-1][3] or not text.isspace():
            opened[-1][3].append(text)

    def refuse_entity(name: str, *_details: object) -> None:
        raise InvalidPuzzle(f"the XML declares the entity {quoted(name)}; entities are not read")

    parser.StartElementHandler, parser.EndElementHandler = start, end
    parser.CharacterDataHandler, parser.EntityDeclHandler = characters, refuse_entity
    try:
        for index, (number, text) in enumerate(lines):
            if index == 0:
                skipped, text = number - 1, text.lstrip()
            text += "\n"
            for at in range(0, len(text), _XML_PIECE):
                parser.Parse(text[at : at + _XML_PIECE].encode(errors="replace"), False)
                yield from closed
                closed.clear()
        parser.Parse(b"", True)
    except (expat.ExpatError, InvalidPuzzle) as error:
        if isinstance(error, expat.ExpatError):
            error = InvalidPuzzle(f"broken XML: {expat.ErrorString(error.code)}")
        yield from closed
        yield Record(number, error)
    else:
        yield from closed
