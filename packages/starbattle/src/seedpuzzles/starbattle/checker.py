"""A second counter, written from the rules alone. It shares no code with the engine.

Every rule is a bound on the stars in a group of cells: a row, column or region has exactly its
number, and a 2x2 square has at most one. The search keeps tallies for the groups, and knows no
technique. Its one shortcut is that a group needs as many 2x2 squares to cover it as it has stars.
"""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from seedcore.verifying.compiling import compiled, run_in_slices

Numbers: TypeAlias = NDArray[np.int64]

OPEN = -1
DEPTH, FOUND = range(2)


def _groups(regions: list[str], stars: int) -> tuple[Numbers, Numbers]:
    """The groups with exact totals, each a list of cells that ends in -1, and those totals.

    The grid has a margin of one cell. Two neighbouring lines are a group too, which follows from
    the rules and lets the shortcut see more.
    """
    size = len(regions)
    cells = np.arange((size + 2) ** 2).reshape(size + 2, size + 2)[1:-1, 1:-1]
    letters = np.array([list(row) for row in regions])
    single = [*cells, *cells.T, *(cells[letters == letter] for letter in np.unique(letters))]
    double = [lines[at : at + 2].T.ravel() for lines in (cells, cells.T) for at in range(size - 1)]
    table = np.full((len(single) + len(double), size * size + 1), -1, np.int64)
    for row, group in zip(table, single + double, strict=True):
        row[: len(group)] = group
    return table, np.array([stars] * len(single) + [2 * stars] * len(double), np.int64)


@compiled
def _tally(grid: Numbers, group: Numbers) -> tuple[int, int, int]:
    """A group's stars, its open cells, and the first of those."""
    stars, opens, first = 0, 0, -1
    for cell in group:
        if cell < 0:
            break
        stars += grid[cell] == 1
        if grid[cell] == OPEN:
            first = first if opens else cell
            opens += 1
    return stars, opens, first


@compiled
def _squares(grid: Numbers, group: Numbers, width: int, waiting: Numbers) -> int:
    """How many 2x2 squares a greedy cover of the group's open cells takes."""
    for cell in group:
        if cell < 0:
            break
        waiting[cell] = grid[cell] == OPEN
    squares = 0
    for cell in group:
        if cell < 0:
            break
        if waiting[cell]:
            best, most = cell, 0
            for corner in (cell, cell - 1, cell - width, cell - width - 1):
                below = corner + width
                held = waiting[corner] + waiting[corner + 1] + waiting[below] + waiting[below + 1]
                if held > most:
                    best, most = corner, held
            waiting[best] = waiting[best + 1] = waiting[best + width] = waiting[
                best + width + 1
            ] = 0
            squares += 1
    return squares


@compiled
def _put_star(grid: Numbers, cell: int, width: int) -> None:
    for middle in (cell - width, cell, cell + width):
        grid[middle - 1] = grid[middle] = grid[middle + 1] = 0
    grid[cell] = 1


@compiled
def _examine(
    grid: Numbers, groups: Numbers, totals: Numbers, width: int, blame: Numbers, waiting: Numbers
) -> int:
    """Empties the full groups. Gives a cell to branch on, 0 if solved, or -1 at a dead end."""
    for number in range(len(groups)):
        stars, opens, _ = _tally(grid, groups[number])
        if stars == totals[number] and opens:
            for cell in groups[number]:
                if cell < 0:
                    break
                grid[cell] = max(grid[cell], 0)
    choice, lowest = 0, np.inf
    for number in range(len(groups)):
        stars, opens, first = _tally(grid, groups[number])
        missing = totals[number] - stars
        if missing < 0 or (missing and _squares(grid, groups[number], width, waiting) < missing):
            blame[number] += 1
            return -1
        if missing:
            slack = (opens - missing) * opens / (missing * blame[number])
            if slack < lowest:
                choice, lowest = first, slack
    return choice


@compiled
def _search(
    nodes: int,
    limit: int,
    rules: tuple[Numbers, Numbers, int],
    stack: Numbers,
    blame: Numbers,
    state: Numbers,
    first: Numbers,
) -> bool:
    """Searches on for some nodes. ``stack`` holds the grids that are still to be examined."""
    groups, totals, width = rules
    waiting = np.zeros(len(first), np.int64)
    for _ in range(nodes):
        grid = stack[state[DEPTH]]
        cell = _examine(grid, groups, totals, width, blame, waiting)
        if cell > 0:
            state[DEPTH] += 1
            for index in range(len(grid)):
                stack[state[DEPTH], index] = grid[index]
            _put_star(stack[state[DEPTH]], cell, width)
            grid[cell] = 0
            continue
        if cell == 0:
            for index in range(len(grid) if state[FOUND] == 0 else 0):
                first[index] = grid[index] == 1
            state[FOUND] += 1
        state[DEPTH] -= 1
        if state[DEPTH] < 0 or state[FOUND] == limit:
            return True
    return False


def count(regions: list[str], stars: int, limit: int, budget: int) -> tuple[int, Numbers]:
    """The number of solutions up to ``limit``, and the first, with 1 for a star."""
    size = len(regions)
    rules = (*_groups(regions, stars), size + 2)
    stack = np.zeros((size * stars + 2, (size + 2) ** 2), np.int64)
    stack[0] = np.pad(np.full((size, size), OPEN), 1).ravel()
    blame = np.ones(len(rules[0]), np.int64)
    state, first = np.zeros(2, np.int64), np.zeros(stack.shape[1], np.int64)
    run_in_slices(lambda n: _search(n, limit, rules, stack, blame, state, first), budget, 1000)
    return int(state[FOUND]), first.reshape(size + 2, size + 2)[1:-1, 1:-1]
