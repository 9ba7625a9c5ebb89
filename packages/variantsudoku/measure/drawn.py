"""Puzzles made by drawing constraints at random onto a solved grid.

Unlike generated ones, they can have any type of constraint, and lines that cross and overlap. The
rules here are a third statement of them, apart from the engine's and the model's.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import pairwise
from typing import Any

from seedcore import InvalidPuzzle, Random
from seedpuzzles import variantsudoku
from seedpuzzles.variantsudoku import Puzzle, geometry

Board = dict[str, Any]

MOVES = ("anti-knight", "anti-king")
_MARKS = ("white dot", "black dot", "x", "v")


def _differ(digits: Sequence[int]) -> bool:
    return len(set(digits)) == len(digits)


HOLDS: dict[str, Callable[[list[int], int], bool]] = {
    "distinct": lambda digits, size: _differ(digits),
    "cage": lambda digits, size: _differ(digits),
    "thermo": lambda digits, size: digits == sorted(set(digits)),
    "arrow": lambda digits, size: digits[0] == sum(digits[1:]),
    "whisper": lambda digits, size: all(2 * abs(a - b) >= size for a, b in pairwise(digits)),
    "renban": lambda digits, size: sorted(digits) == list(range(min(digits), max(digits) + 1)),
    "white dot": lambda digits, size: max(digits) == min(digits) + 1,
    "black dot": lambda digits, size: max(digits) == 2 * min(digits),
    "x": lambda digits, size: sum(digits) == 10,
    "v": lambda digits, size: sum(digits) == 5,
    "odd": lambda digits, size: all(digit % 2 for digit in digits),
    "even": lambda digits, size: not any(digit % 2 for digit in digits),
}
"""For each type that has cells, whether some digits fit it."""


def read(board: Board) -> Puzzle:
    """The puzzle of a board."""
    return variantsudoku.from_dict({"game": "variantsudoku", "board": board})


def _count(board: Board) -> int:
    with suppress(InvalidPuzzle):
        return variantsudoku.count(read(board))
    return 0


def walk(kind: str, size: int, random: Random) -> list[int]:
    """Random cells in a shape that suits a type."""
    length = 2 if kind in _MARKS else 2 + random.below(size - 1 if kind == "distinct" else 4)
    steps = [(0, 1), (1, 0), (0, -1), (-1, 0)]
    if kind not in (*_MARKS, "cage"):
        steps += [(1, 1), (1, -1), (-1, 1), (-1, -1)]
    cells = [random.below(size**2)]
    while len(cells) < min(length, size):
        row, col = divmod(cells[-1], size)
        places = [(row + down, col + across) for down, across in steps]
        free = [r * size + c for r, c in places if 0 <= r < size and 0 <= c < size]
        if not (free := [cell for cell in free if cell not in cells]):
            break
        cells.append(random.choice(free))
    return cells


def _shuffled(count: int, random: Random) -> list[int]:
    return sorted(range(count), key=lambda _: random.below(1 << 30))


def _solved(board: Board, size: int, random: Random) -> list[int]:
    """Gives random digits until one solution is left."""
    givens = board["givens"]
    for cell in _shuffled(size**2, random):
        for digit in _shuffled(size, random):
            givens[cell] = digit + 1
            if count := _count(board):
                break
        if count == 1:
            break
    return list(map(int, variantsudoku.solve(read(board)).to_line()))


def drawn(kinds: Sequence[str], size: int, random: Random) -> Puzzle:
    """A puzzle with boxes and one solution, some constraints of each type, and no spare given."""
    boxes = geometry.boxes(size)
    constraints: list[Board] = [{"type": kind} for kind in kinds if kind in MOVES]
    regions = [list(boxes[start : start + size]) for start in range(0, size**2, size)]
    board: Board = {"givens": [0] * size**2, "regions": regions, "constraints": constraints}
    grid = _solved(board, size, random)
    for kind in (kind for kind in kinds if kind not in MOVES):
        walks = (walk(kind, size, random) for _ in range(2000))
        fitting = (cells for cells in walks if HOLDS[kind]([grid[cell] for cell in cells], size))
        for _, cells in zip(range(max(1, size // len(kinds))), fitting, strict=False):
            total = {"sum": sum(grid[cell] for cell in cells)} if kind == "cage" else {}
            constraints.append({"type": kind, **total, "cells": cells})
    givens = board["givens"]
    for cell in (cell for cell in _shuffled(size**2, random) if givens[cell]):
        givens[cell] = 0
        if _count(board) > 1:
            givens[cell] = grid[cell]
    return read(board)
