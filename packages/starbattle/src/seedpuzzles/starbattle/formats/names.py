"""Regions that go by colours: names such as ``light blue``, codes such as ``#ff9d8f``, or emoji."""

import re
import unicodedata
from collections import Counter
from collections.abc import Collection, Sequence
from itertools import pairwise
from typing import Any

from seedcore import InvalidPuzzle
from seedcore.errors import quoted
from seedcore.grid.cells import is_array, name
from seedcore.grid.fields.groups import LABEL, split_labels

_CODE = r"#[0-9a-f]{3,8}\b|(?:rgb|hsl)a?\([\d\s,.%]{5,30}\)"
_NAME = re.compile(rf"{_CODE}|[^\W_][\w -]{{0,39}}", re.IGNORECASE)
_WORD = re.compile(rf"{_CODE}|(?:(?:light|dark|pale) )?[^\s,;|\"']+", re.IGNORECASE)
_COLOUR = re.compile(
    rf"{_CODE}|.*(?:red|orange|yellow|green|blue|purple|violet|pink|brown|gr[ae]y|black|white"
    r"|beige|cream|cyan|gold|lavender|lilac|lime|magenta|peach|teal|turquoise)",
    re.IGNORECASE,
)
_NOT_A_CELL = re.compile(r"[\s,;|\"'\ufe0f]")
_SHORTEST_ROW = 4


def _is_emoji(text: str) -> bool:
    return len(text) == 1 and unicodedata.category(text) == "So" and text != "\ufffd"


def _is_name(text: str) -> bool:
    return _is_emoji(text) or _NAME.fullmatch(text) is not None


def split(text: str) -> list[str]:
    """The names in a row. They may hold spaces if something else parts them."""
    if all(map(_is_emoji, bare := _NOT_A_CELL.sub("", text))):
        return list(bare)
    parts = [] if re.search(_CODE, text, re.IGNORECASE) else re.split(r"[,;|\t]", text)
    fields = [field for part in parts if (field := part.strip(" \"'"))]
    return fields if len(fields) > 1 else _WORD.findall(text)


def row(text: str, above: Collection[str] = ()) -> list[str] | None:
    """The cells of a line that is a row of names, even a damaged one, and not a title.

    Unlike a sentence, a row repeats a word at once, is made of colours, or has the names ``above``.
    """
    cells = split(text)
    named = [cell for cell in cells if _is_name(cell)]
    if len(cells) < _SHORTEST_ROW or 3 * len(named) <= 2 * len(cells):
        return None
    known = sum(cell in above or _is_emoji(cell) or bool(_COLOUR.fullmatch(cell)) for cell in named)
    repeats = any(one == other for one, other in pairwise(named))
    return cells if repeats or 2 * known > len(cells) else None


def _cells(line: Any) -> Any:
    if not isinstance(line, str):
        return line.tolist() if is_array(line) else line
    cells = split_labels(line)
    return cells if all(map(LABEL.fullmatch, cells)) else row(line) or cells


def _key(cell: str) -> str:
    return re.sub(r"[\s_\ufe0f-]", "", cell).casefold().replace("gray", "grey")


def numbered(rows: Sequence[Any]) -> Sequence[Any]:
    """A square of names as a square of numbers. Any other rows stay as they are."""
    size, grid = len(rows), list(map(_cells, rows))
    if not all(isinstance(line, list | tuple) for line in grid):
        return rows
    cells = [cell for line in grid for cell in line]
    if not all(
        isinstance(cell, str) or (type(cell) is int and 0 <= cell < 2**32) for cell in cells
    ):
        return grid
    cells = [
        unicodedata.normalize("NFKC", str(cell)).replace("\ufe0f", "").strip() for cell in cells
    ]
    if any(len(line) != size for line in grid):
        return [[0] * len(line) for line in grid]  # The board's form names the row.
    if any(_is_name(cell) and not LABEL.fullmatch(cell) for cell in cells):
        cells = _keys(cells, size)
    elif not (all(map(str.isalpha, cells)) and len(set(cells)) == size):
        return grid
    # Letters come here too, as b may be blue where B is brown.
    numbers = {cell: number for number, cell in enumerate(dict.fromkeys(cells))}
    return [[numbers[cell] for cell in cells[at : at + size]] for at in range(0, size**2, size)]


def _keys(cells: list[str], size: int) -> list[str]:
    """The cells with one spelling for each region, if there are as many regions as rows."""
    for index, cell in enumerate(cells):
        if not _is_name(cell):
            raise InvalidPuzzle(
                f"{name(index, size)} is {quoted(cell)}, not a region's colour"
            )._known()
    keys = list(map(_key, cells))
    counts = Counter(keys)
    if len(counts) == size:
        return keys
    cause = f"a grid of {size} rows needs {size} regions, and this has {len(counts)}"
    if len(counts) > size:
        rarest = keys.index(min(counts, key=counts.__getitem__))
        cause += f"; the smallest is {quoted(cells[rarest])}, at {name(rarest, size)}"
    raise InvalidPuzzle(cause)._known()
