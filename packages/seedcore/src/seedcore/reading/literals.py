"""Lists as Python and numpy print them, and as source code spells them. Nothing is run."""

import re
from collections.abc import Iterator
from typing import Any

from seedcore.errors import InvalidPuzzle, quoted
from seedcore.reading.text_lines import Record

__all__ = ["NAME", "NOT_CODE", "literal_values", "starts_literal"]

NAME = re.compile(
    r"""\s*+[^\W\d][\w.:,<>*\ \[\]]{0,80}+=\s*+
        (?=(?:[\w.]{1,30}+\()?[\[{(]\s*+(?:[-\[\]{(\d"'\#/]|None|null|$))""",
    re.VERBOSE,
)
"""What gives a list a name, as in ``board =`` or ``int grid[9][9] =``."""
NOT_CODE = re.compile(r""""(?:[^"\\]|\\.)*+"?|'(?:[^'\\]|\\.)*+'?|(?:#|//).*""")
"""The strings and the comment of a line."""

_START = re.compile(
    r"""\s*+(?: \[\s*+(?:['(]|-1\b|(?:None|null|nan|NaN|True|False|true|false)\b|[a-z.\d_]++\()
              | \(\s*+[(\[]
              | (?:(?:np|numpy)\.)?(?:array|matrix|tensor)\(\s*+\[ )""",
    re.VERBOSE,
)
_TOKEN = re.compile(
    r"""
      (?P<skipped> \s++ | ; | (?:\#|//).* | ,\s*+(?:dtype|shape)=(?:\([\d,\ ]*+\)|[\w.'"<|]++) )
    | (?P<text> "(?:[^"\\\n]|\\.)*+" | '(?:[^'\\\n]|\\.)*+' )
    | (?P<number> -?\d{1,18}+(?:\.\d{0,30}+)?+(?:[eE][-+]?\d\d?)?+(?![\w.]) )
    | (?P<call> (?:(?:np|numpy)\.)?(?:array|matrix|tensor|u?int\d*+|float\d*+|str_)\( )
    | (?P<word> [\w.]++ )
    | (?P<mark> . )
    """,
    re.VERBOSE | re.ASCII,
)
_WORDS = {"none": None, "null": None, "nan": None, "np.nan": None, "true": True, "false": False}
_CELL = re.compile(r"[A-Za-z.*?-]|_+")
_ESCAPE = re.compile(r"""\\([\\'"nt])""")
_ESCAPED = {"n": "\n", "t": "\t"}
_CLOSERS = {"[": "]", "(": ")", "{": "}"}
_DEEPEST = 20


def starts_literal(text: str) -> bool:
    """Whether a line opens a list in a way that JSON does not."""
    return bool(_START.match(text) or NAME.match(text))


def literal_values(first: int, text: str) -> list[Record]:
    """The lists in a text that starts on line ``first``, or else one error."""
    parser = _Parser(text)
    try:
        return [Record(first, value) for value in parser.values()]
    except InvalidPuzzle as error:
        return [Record(first + text.count("\n", 0, parser.position), error)]


class _Parser:
    def __init__(self, text: str) -> None:
        self._tokens = (found for found in _TOKEN.finditer(text) if found.lastgroup != "skipped")
        self.position = 0
        self._kind = self._token = ""
        self._take()

    def values(self) -> Iterator[Any]:
        while self._token:
            if self._kind != "call" and self._token not in _CLOSERS:
                raise InvalidPuzzle(f"{quoted(self._token)} stands outside the list")
            yield self._value(0)
            self._skip(",")

    def _take(self) -> str:
        taken, found = self._token, next(self._tokens, None)
        self._kind, self._token = (found.lastgroup or "", found[0]) if found else ("", "")
        self.position = found.start() if found else self.position
        return taken

    def _skip(self, mark: str) -> bool:
        return self._token == mark and bool(self._take())

    def _value(self, depth: int) -> Any:
        kind, token = self._kind, self._token
        if depth > _DEEPEST:
            raise InvalidPuzzle(f"the lists are nested more than {_DEEPEST} deep")
        if kind == "call" or token in _CLOSERS:
            self._take()
            items = self._items(_CLOSERS[token[-1]], depth + 1)
            return items[0] if kind == "call" and len(items) == 1 else items
        value = _scalar(kind, token)
        self._take()
        return value

    def _items(self, closer: str, depth: int) -> Any:
        """A list, or an object if braces hold keys. Commas part all of its items or none."""
        items: list[Any] = []
        pairs: dict[str, Any] = {}
        commas: set[bool] = set()
        while not self._skip(closer):
            item = self._value(depth)
            if closer == "}" and isinstance(item, str) and self._skip(":"):
                if item in pairs:
                    raise InvalidPuzzle(f"the key {quoted(item)} is given twice")
                pairs[item] = self._value(depth)
            else:
                items.append(item)
            if self._token not in (closer, ""):
                commas.add(self._skip(","))
            if len(commas) > 1 or (items and pairs):
                raise InvalidPuzzle(f"a comma or a colon is missing near {quoted(self._token)}")
        return pairs if closer == "}" and not items else items


def _scalar(kind: str, token: str) -> object:
    if kind == "text":
        return _ESCAPE.sub(lambda found: _ESCAPED.get(found[1], found[1]), token[1:-1])
    if kind == "number":
        if re.match(r"0\d", token):  # A row of digits, whose zeros are cells.
            return token
        return int(token) if token.lstrip("-").isdigit() else float(token)
    if token.lower() in _WORDS:
        return _WORDS[token.lower()]
    if _CELL.fullmatch(token):
        return token
    if token == "...":
        raise InvalidPuzzle("numpy has left out cells at the ...; print array.tolist() instead")
    raise InvalidPuzzle(f"{quoted(token)} is out of place" if token else "the list is not closed")
