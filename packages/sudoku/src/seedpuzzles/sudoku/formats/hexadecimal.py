"""Grids whose digits start at 0, as in a 16x16 one that is written 0 to F."""

from typing import Any

from seedcore import InvalidPuzzle
from seedcore.grid import EMPTY
from seedcore.grid.cells import SYMBOLS, as_list, name, read_value
from seedpuzzles.sudoku.formats.data import BOXES

_SIZES = {size * size: size for size in BOXES}
_ONE_UP = bytes.maketrans(bytes([*range(16), EMPTY]), bytes([*range(1, 17), 1]))
_ANY_DIGIT = range(len(SYMBOLS))
_USUAL = {*range(17), *SYMBOLS[:17]}
"""The cells of a grid that has no blank but 0."""


def from_one(cells: list[Any]) -> list[Any]:
    """A grid's cells, with each digit one higher if they start at 0.

    They do if the grid has both 0 and another mark for a blank, and lacks its highest digit.
    """
    size = _SIZES.get(len(cells))
    written = {cell for cell in cells if isinstance(cell, str | int | float | None)}
    if size is None or written.isdisjoint((0, "0")) or written <= _USUAL:
        return cells
    values = [read_value("." if _is_x(cell) else cell, _ANY_DIGIT) for cell in cells]
    if -1 in written and size in values:
        cause = f"{name(cells.index(-1), size)} is -1, and another cell is 0"
        raise InvalidPuzzle(f"{cause}: write every blank the same way")._known()
    if EMPTY not in values or not set(values) <= {*range(size), EMPTY}:
        return cells
    if size > 9:
        return [None if value is None or value == EMPTY else value + 1 for value in values]
    zeros = [divmod(at, size) for at, value in enumerate(values) if value == 0]
    if len(zeros) > 1 and all(len(set(lines)) == len(zeros) for lines in zip(*zeros, strict=True)):
        raise InvalidPuzzle(
            f"the grid has both 0 and another blank, and no {size}, so 0 may be a digit: "
            f"write the digits from 1 to {size}, and every blank the same way"
        )._known()
    return cells


def _is_x(cell: object) -> bool:
    return isinstance(cell, str) and cell.strip() in ("x", "X")


def _is_cell(item: object) -> bool:
    return len(item.strip()) <= 2 if isinstance(item, str) else not hasattr(item, "__len__")


def rows_from_one(grid: object) -> list[Any]:
    """Like ``from_one``, for rows or a flat list. Sixteen items may be either."""
    rows = as_list(grid, "a Sudoku")
    if len(rows) not in BOXES or _is_cell(rows[0]):
        return from_one(rows)
    split = [list("".join(r.split())) if isinstance(r, str) else as_list(r, "a row") for r in rows]
    cells = [cell for row in split for cell in row]
    if set(map(len, split)) != {len(rows)} or (shifted := from_one(cells)) is cells:
        return rows
    return shifted


def answer_from_one(answer: bytes, givens: bytes) -> bytes:
    """A full answer in 0 to F has no other blank to show that. It shows by matching the givens."""
    size = _SIZES[len(givens)]
    if size <= 9 or size in answer or answer.count(EMPTY) != size:
        return answer
    shifted = answer.translate(_ONE_UP)
    pairs = [(given, digit) for given, digit in zip(givens, shifted, strict=True) if given != EMPTY]
    return shifted if pairs and all(given == digit for given, digit in pairs) else answer
