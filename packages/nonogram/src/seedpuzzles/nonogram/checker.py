"""A second counter, written from the rules alone. It shares no code with the engine.

A clue is a pattern of places, such as 0 1 1 0 1 0 for "2 1". Reading a line moves one place a cell,
and may linger on a 0. A cell keeps a value only if some reading of each of its lines uses it.
"""

from collections.abc import Sequence
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from seedcore.verifying.compiling import compiled, run_in_slices

Numbers: TypeAlias = NDArray[np.int64]

EITHER = 3
"""A cell holds the values that it may take, as bits: 1 for empty and 2 for filled."""
DEPTH, FOUND, RETREATING = range(3)


@compiled
def _usable(pattern: Numbers, cells: Numbers) -> Numbers:
    """Each cell's values that some reading of the pattern uses; all 0 if there is no reading."""
    length, places = len(cells), len(pattern)
    reached = np.zeros((length + 1, places + 1), np.bool_)
    reached[0, 0] = True
    for at in range(length):
        for place in range(places):
            if cells[at] >> pattern[place] & 1:
                lingers = pattern[place] == 0 and reached[at, place]
                reached[at + 1, place] = lingers or (place > 0 and reached[at, place - 1])
    for place in range(places - 2):
        reached[length, place] = False
    usable = np.zeros(length, np.int64)
    for at in range(length - 1, -1, -1):
        for place in range(places):
            if reached[at + 1, place]:
                usable[at] |= 1 << pattern[place]
            lingers = pattern[place] == 0 and reached[at + 1, place]
            reached[at, place] &= lingers or reached[at + 1, place + 1]
    return usable


@compiled
def _search(
    nodes: int,
    limit: int,
    rules: tuple[Numbers, Numbers],
    grids: tuple[Numbers, Numbers, Numbers],
    stale: Numbers,
    path: Numbers,
    state: Numbers,
) -> bool:
    """Searches on for some nodes, a node being a cell of a line that is read.

    ``depths`` has the depth at which each cell was settled, and ``path`` each depth's guess.
    """
    patterns, sizes = rules
    grid, depths, first = grids
    height, width = grid.shape
    while nodes > 0:
        depth, line = state[DEPTH], int(stale.argmax())
        if state[RETREATING]:
            if depth == 0:
                return True
            for row in range(height):
                for col in range(width):
                    if depths[row, col] == depth:
                        grid[row, col], depths[row, col] = EITHER, -1
            for other in range(len(stale)):
                stale[other] = 0
            row, col = divmod(path[depth - 1], width)
            grid[row, col], depths[row, col] = 1, depth - 1
            stale[row] = stale[height + col] = 1
            state[DEPTH], state[RETREATING] = depth - 1, 0
        elif stale[line]:
            stale[line] = 0
            cells = np.empty(width if line < height else height, np.int64)
            for at in range(len(cells)):
                cells[at] = grid[line, at] if line < height else grid[at, line - height]
            nodes -= len(cells)
            usable = _usable(patterns[line, : sizes[line]], cells)
            state[RETREATING] = usable[0] == 0
            for at in range(len(cells)):
                if usable[at] not in (0, cells[at]):
                    row, col = (line, at) if line < height else (at, line - height)
                    grid[row, col], depths[row, col] = usable[at], depth
                    stale[height + col if line < height else row] += 1
        elif grid.max() == EITHER:
            path[depth] = grid.argmax()
            row, col = divmod(path[depth], width)
            grid[row, col], depths[row, col] = 2, depth + 1
            stale[row] = stale[height + col] = 1
            state[DEPTH] = depth + 1
        else:
            if state[FOUND] == 0:
                for row in range(height):
                    for col in range(width):
                        first[row, col] = grid[row, col] - 1
            state[FOUND] += 1
            state[RETREATING] = 1
            if state[FOUND] == limit:
                return True
    return False


def count(
    rows: Sequence[Sequence[int]],
    columns: Sequence[Sequence[int]],
    givens: NDArray[np.int8],
    limit: int,
    budget: int,
) -> tuple[int, Numbers]:
    """The number of solutions up to ``limit``, and the first. ``givens`` has -1 for open cells."""
    lines = [*rows, *columns]
    sizes = np.array([sum(clue) + len(clue) + 1 for clue in lines], np.int64)
    patterns = np.zeros((len(lines), sizes.max()), np.int64)
    for pattern, size, clue in zip(patterns, sizes, lines, strict=True):
        pattern[1:size] = [place for length in clue for place in [*[1] * length, 0]]
    grid = np.where(givens < 0, EITHER, givens + 1).astype(np.int64)
    grids = grid, np.full_like(grid, -1), np.zeros_like(grid)
    stale, path = np.ones(len(lines), np.int64), np.zeros(grid.size, np.int64)
    state = np.zeros(3, np.int64)
    run_in_slices(
        lambda nodes: _search(nodes, limit, (patterns, sizes), grids, stale, path, state),
        budget,
        100_000,
    )
    return int(state[FOUND]), grids[2]
