"""The independent checker: it replays a route, and looks for a shorter one.

It is written from the rules, shares no code with the engine and has no tables. Its only bound is
the sum of the tiles' distances from home.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from seedcore.errors import InvalidPuzzle
from seedcore.verifying.compiling import compiled, run_in_slices

LONGEST_SEARCH = {3: 31, 4: 46, 5: 44}
"""By size, the longest route that ``verify`` looks for. It settles every level."""

_RUNNING, _FOUND, _EXHAUSTED = range(3)
_BLANK, _TRIED, _AWAY = range(3)


def verify(rows: Sequence[Sequence[int]], route: Sequence[int], budget: int) -> None:
    """Raises unless the route solves the board, and no shorter one is within the search."""
    size = len(rows)
    where = {tile: (r, c) for r, row in enumerate(rows) for c, tile in enumerate(row)}
    for count, tile in enumerate(route, 1):
        if tile not in where or sum(map(abs, np.subtract(where[tile], where[0]))) != 1:
            raise InvalidPuzzle(f"move {count} of the route is illegal: tile {tile} cannot slide")
        where[tile], where[0] = where[0], where[tile]
    if any(where[tile] != divmod(tile - 1, size) for tile in range(1, size * size)):
        raise InvalidPuzzle("the route does not bring every tile home")
    if solvable_within(rows, limit := min(len(route) - 1, LONGEST_SEARCH[size]), budget):
        raise InvalidPuzzle(f"the route has {len(route)} moves, but {limit} or fewer are enough")


def solvable_within(rows: Sequence[Sequence[int]], moves: int, budget: int) -> bool:
    """Whether some route has at most so many moves."""
    size, board = len(rows), np.array(rows, np.int64).ravel()
    row, col = np.divmod(np.arange(size * size), size)
    apart = abs(row[:, None] - row) + abs(col[:, None] - col)
    touching = np.full((size * size, 5), -1, np.int64)
    for cell, distances in enumerate(apart):
        others = np.flatnonzero(distances == 1)
        touching[cell, : len(others)] = others
    away = sum(apart[tile - 1, cell] for cell, tile in enumerate(board) if tile)
    if away == 0 or away > moves:
        return bool(away <= moves)
    stack = np.zeros((moves + 1, 3), np.int64)
    stack[0] = board.argmin(), 0, away
    progress = np.array([0, _RUNNING], np.int64)

    def advance(nodes: int) -> bool:
        progress[:] = _advance(board, apart, touching, stack, progress[0], nodes)
        return bool(progress[1] != _RUNNING)

    run_in_slices(advance, budget, 1_000_000)
    return bool(progress[1] == _FOUND)


@compiled
def _advance(
    board: NDArray[np.int64],
    apart: NDArray[np.int64],
    touching: NDArray[np.int64],
    stack: NDArray[np.int64],
    depth: int,
    nodes: int,
) -> tuple[int, int]:
    """Depth-first search for so many nodes. Gives the depth that it stopped at, and why."""
    while nodes > 0:
        blank = stack[depth, _BLANK]
        previous = stack[depth - 1, _BLANK] if depth else -1
        cell = touching[blank, stack[depth, _TRIED]]
        stack[depth, _TRIED] += 1
        if cell < 0:
            if depth == 0:
                return depth, _EXHAUSTED
            board[blank], board[previous] = board[previous], 0
            depth -= 1
        elif cell != previous:
            nodes -= 1
            home = board[cell] - 1
            away = stack[depth, _AWAY] - apart[home, cell] + apart[home, blank]
            if away == 0:
                return depth, _FOUND
            if depth + 1 + away < len(stack):
                board[blank], board[cell] = board[cell], 0
                depth += 1
                stack[depth, _BLANK], stack[depth, _TRIED], stack[depth, _AWAY] = cell, 0, away
    return depth, _RUNNING
