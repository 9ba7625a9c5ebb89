"""The XML elements in a file, one at a time."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from seedcore.errors import InvalidPuzzle, quoted
from seedcore.reading.text_lines import Line, Record

__all__ = ["Element", "starts_xml", "xml_elements"]

_XML_START = re.compile(r"\s*+<(?![\w.+-]++(?:://|/\w)|(?:a|p|li|ul|ol)[\s>])")
_XML_PIECE = 2**18
"""The characters that are parsed at once. Their elements are in memory together."""


def starts_xml(text: str) -> bool:
    """Whether a line opens an XML document, rather than a link in angle brackets or in HTML."""
    return _XML_START.match(text) is not None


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
