"""Reading and writing Skyscrapers.

A reader gives packed bytes: the size, the clues side by side with 0 for none, then the cells.
"""

import re
from collections.abc import Mapping, Sequence
from typing import Any, TypeAlias
from urllib.parse import unquote

from seedcore import InvalidPuzzle
from seedcore.errors import quoted
from seedcore.grid import BLOCKED, EMPTY, from_rows
from seedcore.grid import cells as grids
from seedcore.notations import puzzlink, tatham
from seedcore.reading import Row, Scanner

SIDES = ("top", "bottom", "left", "right")
MAX_SIZE = 9

Sides: TypeAlias = Sequence[Sequence[int]]
"""The clues in the order of ``SIDES``."""

_TATHAM = re.compile(
    r"(?<![\w.:])(\d{1,3})(?:d[a-z])?(?:#(\d+)|:(\d*/[^\s,;\"']*)(?:,([^\s,;\"']*))?)", re.I
)


def _check_size(size: int) -> None:
    if not 2 <= size <= MAX_SIZE:
        raise InvalidPuzzle(f"a Skyscrapers grid has from 2 to {MAX_SIZE} rows, not {size}")


def _pack(size: int, sides: Sequence[Sequence[object]], rows: object) -> bytes:
    _check_size(size)
    heights, packed = range(1, size + 1), bytearray([size])
    for name, side in zip(SIDES, sides, strict=True):
        if len(side) != size:
            raise InvalidPuzzle(f"the {name} has {len(side)} places for clues, not {size}")
        for number, item in enumerate(side, 1):
            clue = grids.read_value(item, heights)
            if clue is None or clue == BLOCKED:
                line = "column" if name in SIDES[:2] else "row"
                raise InvalidPuzzle(
                    f"the {name} clue of {line} {number} is {quoted(item)}, "
                    f"not a blank or a number from 1 to {size}"
                )
            packed.append(0 if clue == EMPTY else clue)
    cells = from_rows([None] * size**2 if rows is None else rows, size, size, heights)
    if BLOCKED in cells:
        raise InvalidPuzzle(f"{grids.name(cells.index(BLOCKED), size)} cannot be '#'")
    return bytes(packed) + cells


def _four(clues: Sequence[object], size: int) -> list[Sequence[object]]:
    return [clues[side * size : (side + 1) * size] for side in range(4)]


def read_board(board: Mapping[str, Any]) -> bytes:
    """``{"top", "bottom", "left", "right", "givens"}``, of which ``givens`` may be left out."""
    for name in SIDES:
        if board.get(name) is None:
            raise InvalidPuzzle(f"the board has no {name!r}")
    sides = [grids.as_list(board[name], repr(name)) for name in SIDES]
    lengths = list(map(len, sides))
    return _pack(max(lengths, key=lengths.count), sides, board.get("givens"))


def unframe(rows: list[list[str]]) -> tuple[list[list[str]], list[list[str]]]:
    """The four sides and the cells of a grid that is written inside its clues."""
    size = len(rows) - 2
    if size < 2:
        raise InvalidPuzzle(f"{len(rows)} lines are too few for a grid and its clues")
    top, *body, bottom = rows
    for number, row in enumerate(body, 1):
        if len(row) != size + 2:
            raise InvalidPuzzle(
                f"row {number} of {size} has {len(row)} entries, not {size} cells between two "
                "clues; write . for a missing clue"
            )
    ends = [_without_corners(name, row, size) for name, row in (("top", top), ("bottom", bottom))]
    left, right = [row[0] for row in body], [row[-1] for row in body]
    return [*ends, left, right], [row[1:-1] for row in body]


def _without_corners(name: str, row: list[str], size: int) -> list[str]:
    if len(row) != size + 2:
        return row
    if any(
        grids.read_value(corner, range(1, 2)) not in (EMPTY, BLOCKED) for corner in row[:: size + 1]
    ):
        raise InvalidPuzzle(f"a corner of the {name} line is not blank; clues go round the grid")
    return row[1:-1]


class Text(Scanner[bytes]):
    """Grids inside their clues, puzz.link URLs, and the ids of Tatham's Towers."""

    def read_grid(self, rows: list[Row]) -> bytes:
        sides, cells = unframe([row.cells for row in rows])
        return _pack(len(cells), sides, cells)

    def read_line(self, text: str) -> bytes | None:
        link = puzzlink.find(text, "skyscrapers", "building", "skyscraper")
        return _read_link(link) if link else _read_tatham(text)


def _read_tatham(text: str) -> bytes | None:
    game_id = _TATHAM.search(unquote(text))
    if game_id is None:
        return None
    tatham.refuse_seed("#" if game_id[2] else ":", "Towers")
    size, clues = int(game_id[1]), game_id[3].split("/")
    _check_size(size)
    if len(clues) != 4 * size:
        raise InvalidPuzzle(f"the game id has {len(clues)} places for clues, not {4 * size}")
    givens = tatham.read_grid(game_id[4], size**2) if game_id[4] else None
    return _pack(size, _four(clues, size), givens)


def _read_link(link: puzzlink.Link) -> bytes:
    size = link.side("a Skyscrapers grid")
    _check_size(size)
    clues, rest = puzzlink.read_numbers(link.body, 4 * size)
    givens, rest = puzzlink.read_numbers(rest, size**2) if rest else (None, "")
    puzzlink.require_end(rest, "cell")
    return _pack(size, _four(clues, size), givens)


def _numbers(cells: bytes) -> list[int | None]:
    """The givens; no entries at all if there are none."""
    numbers = [None if value == EMPTY else value for value in cells]
    return numbers if any(numbers) else []


def write_tatham(sides: Sides, cells: bytes) -> str:
    """A game id for Towers."""
    clues = "/".join(str(clue or "") for side in sides for clue in side)
    return f"{len(sides[0])}:{clues},{tatham.write_grid(_numbers(cells))}".rstrip(",")


def write_puzzlink(sides: Sides, cells: bytes) -> str:
    """A puzz.link URL."""
    clues = puzzlink.write_numbers(clue or None for side in sides for clue in side)
    size = len(sides[0])
    return puzzlink.write(
        "skyscrapers", size, size, clues + puzzlink.write_numbers(_numbers(cells))
    )
