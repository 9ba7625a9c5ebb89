"""A grid in an answer: marks alone, or the puzzle's numbers with some of them shaded."""

import re
from collections.abc import Sequence
from typing import Any

from seedcore.errors import InvalidPuzzle, quoted
from seedcore.grid import from_rows
from seedcore.grid.cells import as_list, name
from seedcore.grid.fields import Shape
from seedcore.reading import is_rule
from seedcore.reading.rows import number, stated_size

SHADES = "#X*\u25a0\u2588\u2b1b"
"""What people write for a shaded cell, in upper case."""
_SIGNS = dict.fromkeys(SHADES, "1") | dict.fromkeys("O\u25cb\u25a1\u2b1c", "0")
_CELL = re.compile(r'[^\s,;|"]+')
_CIRCLED = re.compile(r"\(([\d.]{1,2})\)")


def rows_in(text: str, shape: Shape) -> list[Any]:
    """The rows of an answer, or all its cells if it has one line."""
    lines = [line for line in text.splitlines() if _CELL.search(line)]
    if len(lines) > shape[0]:
        lines = [line for line in lines if not (stated_size(line) or is_rule(line))]
    return _cells(lines[0]) if len(lines) == 1 else lines


def _cells(row: str) -> list[str]:
    cells = _CELL.findall(row.upper())
    return list(cells[0]) if len(cells) == 1 else cells


def read(rows: Sequence[Any], shape: Shape, numbers: bytes) -> bytes:
    """The entries of rows, each text or a list, or of one flat list."""
    cells = list(rows)
    if len(rows) != len(numbers):
        grid = [_cells(row) if isinstance(row, str) else as_list(row, "a row") for row in rows]
        if len(grid) != shape[0]:
            raise InvalidPuzzle(f"the grid has {len(grid)} rows, not {shape[0]}")
        for index, row in enumerate(grid, 1):
            if len(row) != shape[1]:
                raise InvalidPuzzle(f"row {index} has {len(row)} cells, not {shape[1]}")
        cells = [cell for row in grid for cell in row]
    cells = [_plain(cell) for cell in cells]
    if _keeps_numbers(cells):
        cells = [_mark(cell, numbers[at], at, shape) for at, cell in enumerate(cells)]
    marks = [_SIGNS.get(cell, cell) if isinstance(cell, str) else cell for cell in cells]
    return from_rows(marks, *shape, range(2))


def _plain(cell: object) -> object:
    """Signs in upper case, with a run such as ``##`` as one."""
    if not isinstance(cell, str):
        return cell
    text = cell.strip().upper()
    return text[0] if len(set(text)) == 1 and text[0] in SHADES else text


def _keeps_numbers(cells: list[Any]) -> bool:
    """Among marks alone, 1 is a shaded cell. Beside another sign for that, it is a number."""
    values = {number(cell) for cell in cells} - {None, -1, 0}
    signs = {cell for cell in cells if isinstance(cell, str)}
    has_signs = not signs.isdisjoint(SHADES) or any(map(_CIRCLED.fullmatch, signs))
    return bool(values - {1}) or (has_signs and bool(values))


def _mark(cell: Any, own: int, index: int, shape: Shape) -> Any:
    """A plain number leaves its cell open, and a 0 in its place shades it."""
    circled = _CIRCLED.fullmatch(cell) if isinstance(cell, str) else None
    value = number(circled[1] if circled else cell)
    if value is not None and value > 0 and value != own:
        cause = f"{name(index, shape[1])} is {quoted(cell)}, where the puzzle has {own or 'none'}"
        raise InvalidPuzzle(cause)
    if circled:
        return "0"
    return cell if value is None else "1" if value == 0 else "."
