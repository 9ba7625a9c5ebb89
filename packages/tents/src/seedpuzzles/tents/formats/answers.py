"""An answer as people write it: with letters or digits, and with or without the counts."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from seedcore import InvalidPuzzle
from seedcore.grid import BLOCKED, from_rows
from seedcore.grid.cells import as_list
from seedcore.reading.line_kinds import is_blank, plain
from seedcore.reading.rows import fields, stated_size

SIGNS = {
    **dict.fromkeys("T\U0001f333\U0001f332", "#"),
    **dict.fromkeys("A^\u25b2\u25b3\u26fa", "1"),
    **dict.fromkeys("X-G\xd7", "0"),
}
"""The other ways to write a tree, a tent and grass, in upper case."""


def _symbol(item: object) -> object:
    """A small t is a tent, as it is written beside a capital T for a tree."""
    if not isinstance(item, str):
        return item
    return "1" if item == "t" else SIGNS.get(item.strip().upper(), item)


def from_lists(trees: Sequence[str], rows: list[Any]) -> bytes:
    """The cells of rows, or of one flat list. A tree may be left blank, or be 0."""
    height, width = len(trees), len(trees[0])
    if len(rows) == height * width:
        rows = [rows[start : start + width] for start in range(0, len(rows), width)]
    items = (
        "".join(row.split()) if isinstance(row, str) else as_list(row, "a row") for row in rows
    )
    cells = from_rows([list(map(_symbol, row)) for row in items], height, width, range(2))
    for index, (cell, mark) in enumerate(zip(cells, "".join(trees), strict=True)):
        if cell == BLOCKED and mark != "T":
            row, col = divmod(index, width)
            raise InvalidPuzzle(
                f"the puzzle has no tree in r{row + 1}c{col + 1}; write A for a tent"
            )
    pairs = zip(cells, "".join(trees), strict=True)
    return bytes(BLOCKED if mark == "T" and cell == 0 else cell for cell, mark in pairs)


def from_text(board: Mapping[str, Any], text: str) -> bytes:
    """The cells of a grid in text. Counts that stand round it must be the puzzle's own."""
    height, width = len(board["rows"]), len(board["columns"])
    lines = [plain(line).replace("\ufe0f", "") for line in text.splitlines() if not is_blank(line)]
    if lines[height:] and stated_size(lines[0]):
        del lines[0]
    if len(lines) == 1:
        return from_lists(board["trees"], list(re.sub(r"[\s,;|]", "", lines[0])))
    if len(lines) == height + 1:
        counts = "".join(str(count) for count in board["columns"] if count is not None)
        for end in (0, -1):
            if re.sub(r"[\s,;|?]", "", lines[end]) == counts:
                del lines[end]
                break
    rows = [_cells(line, width) for line in lines]
    for end in (0, -1):
        own = zip(rows, board["rows"], strict=False)
        if all(len(row) == width + 1 and row[end] == _spelt(count) for row, count in own):
            rows = [row[1:] if end == 0 else row[:-1] for row in rows]
    return from_lists(board["trees"], rows)


def _spelt(count: int | None) -> str:
    return "?" if count is None else str(count)


def _cells(line: str, width: int) -> list[str]:
    words = fields(line) or line.replace("|", " ").split()
    return words if len(words) >= width else list("".join(words))
