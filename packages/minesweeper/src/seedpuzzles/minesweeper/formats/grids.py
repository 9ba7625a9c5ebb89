"""Rows of symbols, and the heading that may stand above them."""

import re
from collections.abc import Mapping
from typing import Any

from seedcore.documents import integer
from seedcore.errors import InvalidPuzzle, quoted
from seedcore.grid.cells import as_list
from seedcore.reading.rows import number
from seedpuzzles.minesweeper._engine import MAX_SIDE
from seedpuzzles.minesweeper.cells import CELL, name

_SEPARATORS = re.compile(r"""[\s,;|"]+""")
_DELIMITER = re.compile(r"[,;\t]")
_MINUS_ONE = re.compile(r'(?<![^\s,;|"])-1(?![^\s,;|"])')
_FIELD = re.compile(
    r"[\s,;\"]*(?:(?P<width>\d{1,6})\s*x\s*(?P<height>\d{1,6})(?:/(?P<total>\d{1,6}))?"
    r"|mines\s*[=:]?\s*(?P<mines>\d{1,6})|(?P<counted>\d{1,6})\s*mines?|(?P<no_guess>no-guess)"
    rf"|start\s*[=:]?\s*(?P<start>{CELL})|seed\s*[=:]\s*(?P<seed>[\w.-]+))(?![\w.-])[\s,;\"]*",
    re.IGNORECASE | re.ASCII,
)


def read_heading(text: str) -> dict[str, Any] | None:
    """The fields of a line such as ``9x9 mines=10 start=r3c3``; None if it is no heading."""
    fields: dict[str, Any] = {}
    position = 0
    while match := _FIELD.match(text, position):
        position = match.end()
        for key, value in match.groupdict().items():
            key = "mines" if key in ("total", "counted") else key
            if value is not None and fields.setdefault(key, value) != value:
                raise InvalidPuzzle(f"the heading gives the {key} twice")
    if not fields:
        return None
    if position < len(text):
        raise InvalidPuzzle(
            f"cannot read {quoted(text[position:])} in a heading such as 9x9 mines=10 start=r3c3"
        )
    if "start" in fields:
        fields["start"] = [int(digits) - 1 for digits in re.findall(r"\d+", fields["start"])]
    return fields | ({"no_guess": True} if "no_guess" in fields else {})


def squeeze(text: str) -> str:
    """A row's symbols, without what parts them. An empty field before the last is an error."""
    fields = _DELIMITER.split(text.rstrip(",;\t "))
    if len(fields) > 1 and not all(field.strip() for field in fields[1:]):
        raise InvalidPuzzle(f"the row {quoted(text)} has an empty cell")
    if any(
        re.fullmatch(r"\s*\d\d+\s*", field) for field in fields[: len(fields) * (len(fields) > 1)]
    ):
        raise InvalidPuzzle(f"the row {quoted(text)} has a cell with more than one digit")
    return _SEPARATORS.sub("", text)


def width_of(text: str) -> int:
    """How many symbols a row has, whether or not they are right."""
    return len(_SEPARATORS.sub("", _MINUS_ONE.sub("?", text)))


def _row(row: object, minus_one: str) -> str:
    if isinstance(row, str):
        return squeeze(_MINUS_ONE.sub(minus_one, row))
    items = (number(item) if isinstance(item, float) else item for item in as_list(row, "a row"))
    symbols = [_MINUS_ONE.sub(minus_one, str(item).strip()) for item in items]
    for symbol in symbols:
        if len(symbol) != 1:
            raise InvalidPuzzle(f"a cell is one symbol, not {quoted(symbol)}")
    return "".join(symbols)


def join_rows(rows: object, symbols: str, meaning: str, minus_one: str = "?") -> tuple[str, int]:
    """The cells of a grid in upper case, and its width. Each must be one of ``symbols``.

    Programs that keep a board as numbers write -1 for the symbol ``minus_one``.
    """
    items = as_list(rows, "a grid")
    integer("the number of rows", len(items), 1, MAX_SIDE)
    lines = [_row(row, minus_one) for row in items]
    width = integer("the number of columns", len(lines[0]), 1, MAX_SIDE)
    for row, line in enumerate(lines):
        if len(line) != width:
            raise InvalidPuzzle(f"row {row + 1} has {len(line)} cells, and row 1 has {width}")
        if bad := re.search(f"[^{re.escape(symbols + symbols.lower())}]", line):
            raise InvalidPuzzle(f"{name((row, bad.start()))} is {quoted(bad[0])}, not {meaning}")
    return "".join(lines).upper(), width


def check_size(fields: Mapping[str, Any], width: int, height: int) -> None:
    """Refuses a grid of another size than was stated."""
    for key, found in (("width", width), ("height", height)):
        if fields.get(key) is not None and integer(f"the {key}", fields[key]) != found:
            raise InvalidPuzzle(f"the {key} is given as {fields[key]}, and the rows have {found}")
