"""Boards in text: four rows of numbers or one line of them, with ``goal=`` and ``seed=``."""

import re
from collections.abc import Callable, Iterator, Mapping
from typing import Any, TypeAlias

from seedcore import batch
from seedcore.errors import InvalidPuzzle
from seedcore.grid import squares
from seedcore.grid.squares import Entry
from seedcore.reading import Line, Record
from seedpuzzles.twenty48.tiles import SIDE, Tiles, words_of

_Make: TypeAlias = Callable[[Mapping[str, Any]], object]

_SETTING = re.compile(r'\b(goal|seed|score)\s*[=:]\s*([^\s,;"]*)', re.IGNORECASE)
_WORD = re.compile(r"[^\W\d_]{3}")
_NUMERIC_TITLE = re.compile(r"2048|4 ?[x\xd7] ?4|\d{4}-\d\d-\d\d|\d\d?/\d\d?/\d{4}")


def _settings(values: Mapping[str, object]) -> str:
    return " ".join(f"{name}={value}" for name, value in values.items() if value is not None)


def to_text(tiles: Tiles, **settings: object) -> str:
    """The settings, then the rows in aligned columns."""
    width = len(str(max(map(max, tiles))))
    rows = (" ".join(f"{tile or '.':>{width}}" for tile in row) for row in tiles)
    return "\n".join([_settings(settings), *rows])


def to_line(tiles: Tiles, **settings: object) -> str:
    """The rows between slashes, then the settings."""
    return f"{'/'.join(' '.join(map(str, row)) for row in tiles)} {_settings(settings)}"


def _is_title(words: list[str]) -> bool:
    """Whether a line is words. A row with one spoiled cell is still a row."""
    text = " ".join(words)
    if _NUMERIC_TITLE.fullmatch(text):
        return True
    cells = sum(not word.strip("0123456789./_-") for word in words)
    return cells < max(SIDE, len(words)) - 1 and _WORD.search(text) is not None


def _entries(lines: Iterator[Line]) -> Iterator[Entry]:
    """A line's settings come before its cells, wherever on it they stand."""
    for number, line in squares.cleaned(lines):
        text = line.strip(squares.PADDING)
        yield from (Entry(number, "setting", pair) for pair in _SETTING.findall(text))
        rest = _SETTING.sub("", text)
        if not (words := words_of(rest)):
            yield Entry(number, "gap")
        elif _is_title(words):
            yield Entry(number, "title", text)
        elif rest.count("/") > 1 or len(words) > 2 * SIDE:
            yield Entry(number, "board", rest.split("/") if "/" in rest else words)
        else:
            yield Entry(number, "row", words)


def scan(lines: Iterator[Line], make: _Make) -> Iterator[Record]:
    """Every puzzle in the lines, or the error that stands in its place."""
    settings: dict[str, str] = {}
    first, repeated = 0, False
    for line, kind, value in squares.gather(_entries(lines), lambda rows: SIDE):
        if kind == "setting":
            first = first if settings else line
            repeated |= value[0].lower() in settings
            settings[value[0].lower()] = value[1]
        elif kind == "fault":
            yield Record(line, value)
        else:
            twice = InvalidPuzzle("a setting is given twice for one board")
            yield Record(
                line, twice if repeated else batch.attempt(make, {"tiles": value} | settings)
            )
            settings, repeated = {}, False
    if settings:
        yield Record(first, InvalidPuzzle("no board follows these settings"))
