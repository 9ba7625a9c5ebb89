"""Tiles, seeds and moves, from what a caller gave."""

import re
from typing import TypeAlias

from seedcore import documents
from seedcore.errors import InvalidPuzzle, UnreadableMove, quoted
from seedcore.grid.cells import as_list
from seedcore.reading import rows as text_rows
from seedpuzzles.twenty48 import _engine

SIDE = 4

Tiles: TypeAlias = tuple[tuple[int, ...], ...]
"""Rows of numbers, with 0 for an empty cell."""

_SEPARATORS = re.compile(r'[\s,;|"\u2502\u2503\u2551]+')
_BLANKS = (".", "_", "-", "\xb7", "x", "X", "-1")
_SEED = re.compile(r"[\w.-]{1,200}", re.ASCII)


def words_of(text: str) -> list[str]:
    """The cells of a line."""
    return [word for word in _SEPARATORS.split(text) if word]


def _number(cell: object) -> object:
    """A cell's number, or else the cell, for an error to quote."""
    number = text_rows.number(cell)
    return cell if number is None else number


def _is_blank(cell: object) -> bool:
    if isinstance(cell, str):
        return cell.strip() in _BLANKS
    return cell is None or text_rows.number(cell) == -1


def read_row(row: object, number: int = 1) -> tuple[int, ...]:
    """Four cells, from text or a list. The engine checks that they are powers of two."""
    cells = words_of(row) if isinstance(row, str) else as_list(row, f"row {number}")
    if len(cells) != SIDE:
        raise InvalidPuzzle(
            f"row {number} has {len(cells)} cells, not {SIDE}; write 0 for an empty one"
        )
    return tuple(
        0
        if _is_blank(cell)
        else documents.integer(f"r{number}c{col}", _number(cell), 0, _engine.MAX_TILE)
        for col, cell in enumerate(cells, 1)
    )


def read_tiles(data: object) -> Tiles:
    """A board from its four rows, or from one flat list of its cells."""
    rows = as_list(data, "the tiles")
    if len(rows) == SIDE**2:
        rows = [rows[start : start + SIDE] for start in range(0, len(rows), SIDE)]
    if len(rows) != SIDE:
        raise InvalidPuzzle(f"a board has {SIDE} rows, not {len(rows)}")
    return tuple(read_row(row, number) for number, row in enumerate(rows, 1))


def read_seed(seed: object) -> str | None:
    """A seed that survives every format. A whole number stands for its digits."""
    if seed is None:
        return None
    if not isinstance(seed, str):
        seed = str(documents.integer("a seed that is not text", seed))
    if not _SEED.fullmatch(seed):
        raise InvalidPuzzle(
            f"a seed is 1 to 200 of A-Z, a-z, 0-9, '.', '-' and '_', unlike {quoted(seed)}"
        )
    return seed


def read_goal(tiles: Tiles, goal: object) -> int:
    """The goal that was stated or else the usual one, once it and the tiles prove valid."""
    stated = None if goal is None else documents.integer("the goal", goal, 0, _engine.MAX_TILE)
    return _engine.goal(tiles, stated)


def read_move(move: object) -> str:
    """A move in its standard spelling."""
    if isinstance(move, str) and move.strip().isprintable() and (name := _engine.read_move(move)):
        return name
    raise UnreadableMove(f"{quoted(move)} is not a move: left, right, up or down")
