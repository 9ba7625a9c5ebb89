"""A second counter, written from the rules alone. It shares no code with the engine.

It knows no table of combinations. It fills a run from its first cell to its last, remembering only
which digits are taken, and strikes the digits that lie on no path to the right sum.
"""

from collections.abc import Sequence
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from seedcore.verifying.compiling import compiled, run_in_slices

Numbers: TypeAlias = NDArray[np.int64]
Choices: TypeAlias = NDArray[np.int16]
"""For each cell, a bit for each digit that it may hold: bit 0 is the digit 1."""

DEPTH, FOUND = range(2)
SUM, LENGTH, CELLS = range(3)

_BITS = np.arange(512, dtype=np.int64)[:, None] >> np.arange(9) & 1
_HOW_MANY, _TOTAL = _BITS.sum(axis=1), _BITS @ np.arange(1, 10)


def _runs(grid: Sequence[Sequence[Any]], numbers: Numbers) -> Numbers:
    """A row a run: its sum, its length, and the numbers of its cells."""
    runs = []
    for row, col in np.argwhere(numbers < 0).tolist():
        lines = numbers[row + 1 :, col], numbers[row, col + 1 :]
        for clue, line in zip(grid[row][col], lines, strict=True):
            if clue:
                length = [*line.tolist(), -1].index(-1)
                runs.append([clue, length, *line[:length], *[0] * (9 - length)])
    return np.array(runs, np.int64)


@compiled
def _walk(run: Numbers, choices: Choices, walked: Choices) -> None:
    """Writes into ``walked`` the digits that some filling of a run gives each of its cells."""
    reached = np.zeros(512, np.bool_)
    reached[0] = True
    for taken in range(512):
        if reached[taken] and _HOW_MANY[taken] < run[LENGTH]:
            free = choices[run[CELLS + _HOW_MANY[taken]]] & ~taken
            for digit in range(9):
                if free >> digit & 1:
                    reached[taken | 1 << digit] = True
    for place in range(9):
        walked[place] = 0
    # From here on, `reached` keeps only the sets that also lead on to the sum.
    for taken in range(511, -1, -1):
        if not reached[taken]:
            continue
        place = _HOW_MANY[taken]
        if place == run[LENGTH]:
            reached[taken] = _TOTAL[taken] == run[SUM]
            continue
        reached[taken] = False
        free = choices[run[CELLS + place]] & ~taken
        for digit in range(9):
            if free >> digit & 1 and reached[taken | 1 << digit]:
                reached[taken] = True
                walked[place] |= 1 << digit


@compiled
def _narrow(runs: Numbers, choices: Choices, last: Choices) -> bool:
    """Strikes digits until nothing changes; false if a run cannot be filled.

    ``last`` has what each run's latest walk left, so that an unchanged run is passed over.
    """
    busy = True
    while busy:
        busy = False
        for number in range(len(runs)):
            run, same = runs[number], True
            for place in range(run[LENGTH]):
                same &= choices[run[CELLS + place]] == last[number, place]
            if same:
                continue
            _walk(run, choices, last[number])
            if last[number, 0] == 0:
                return False
            for place in range(run[LENGTH]):
                choices[run[CELLS + place]] = last[number, place]
            busy = True
    return True


@compiled
def _search(
    nodes: int, limit: int, runs: Numbers, stack: Choices, state: Numbers, first: Choices
) -> bool:
    """Searches on for some nodes. ``stack`` holds the positions that are still to be tried."""
    last = np.zeros((len(runs), 9), np.int16)
    for _ in range(nodes):
        choices = stack[state[DEPTH]]
        if _narrow(runs, choices, last):
            tightest, fewest = -1, 10
            for cell in range(len(choices)):
                if 1 < _HOW_MANY[choices[cell]] < fewest:
                    tightest, fewest = cell, _HOW_MANY[choices[cell]]
            if tightest >= 0:
                state[DEPTH] += 1
                for cell in range(len(choices)):
                    stack[state[DEPTH], cell] = choices[cell]
                choices[tightest] &= choices[tightest] - 1
                stack[state[DEPTH], tightest] ^= choices[tightest]
                continue
            if state[FOUND] == 0:
                for cell in range(len(choices)):
                    first[cell] = _TOTAL[choices[cell]]
            state[FOUND] += 1
        state[DEPTH] -= 1
        if state[DEPTH] < 0 or state[FOUND] == limit:
            return True
    return False


def count(grid: Sequence[Sequence[Any]], limit: int, budget: int) -> tuple[int, Choices]:
    """The number of solutions up to ``limit``, and the first, with 0 for black cells."""
    white = np.array([[cell == 0 for cell in row] for row in grid])
    cells = int(white.sum())
    numbers = np.full(white.shape, -1, np.int64)
    numbers[white] = np.arange(cells)
    runs = _runs(grid, numbers)
    stack = np.zeros((cells + 1, cells), np.int16)
    stack[0] = 511
    state, first = np.zeros(2, np.int64), np.zeros(cells, np.int16)
    run_in_slices(lambda nodes: _search(nodes, limit, runs, stack, state, first), budget, 500)
    solution = np.zeros(white.shape, np.int16)
    solution[white] = first
    return int(state[FOUND]), solution
