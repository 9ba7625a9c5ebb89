"""Boards in text: four rows of numbers or one line of them, with ``goal=`` and ``seed=``."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from seedcore.errors import InvalidPuzzle
from seedcore.reading import Line, Record, Row, Scanner
from seedpuzzles.twenty48.tiles import SIDE, Tiles, words_of

_DASHES = re.compile(r'[\s,;|"]*+(?:-(?:[\s,;|"]++|$))++')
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


class Text(Scanner[Mapping[str, Any]]):
    """Gives boards. A setting holds for the next one, or for the one on whose line it stands."""

    blanks = ""
    sizes = (SIDE,)
    size_lines = True

    def is_data(self, text: str) -> bool:
        return _DASHES.fullmatch(text) is not None

    def read_line(self, text: str) -> Mapping[str, Any] | None:
        words, rest = self.read_row(text), _SETTING.sub("", text)
        if not words or (rest.count("/") < 2 and len(words) <= 2 * SIDE):
            return None
        heading = "" if self.rows else self.heading  # Rows that stand above have taken it.
        return _board(rest.split("/") if "/" in rest else words, heading, text)

    def read_row(self, text: str) -> list[str] | None:
        words = words_of(_SETTING.sub("", text))
        return None if (_is_title(words) if words else _SETTING.search(text)) else words

    def read_title(self, text: str) -> bool:
        return _SETTING.search(text) is not None

    def shapes(self, found: Mapping[str, Any]) -> list[tuple[int, ...]]:
        return [(SIDE, SIDE)]

    def read_grid(self, rows: list[Row]) -> Mapping[str, Any]:
        heading = self.heading
        self.titles.clear()  # Of boards that touch, only the first is under it.
        return _board([row.cells for row in rows], heading, *(row.text for row in rows))

    def scan(self, lines: Iterable[Line]) -> Iterator[Record]:
        yield from super().scan(lines)
        if unused := [number for number, title in self.titles if _SETTING.search(title)]:
            yield Record(unused[0], InvalidPuzzle("no board follows these settings"))


def _board(tiles: object, *texts: str) -> Mapping[str, Any]:
    found = _SETTING.findall(",".join(texts).replace("\n", ","))
    settings = {name.lower(): value for name, value in found}
    if len(settings) < len(found):
        raise InvalidPuzzle("a setting is given twice for one board")
    return {"tiles": tiles} | settings
