"""The independent checker of games whose rules are all about single rows and columns.

A game lists every way to fill each line. The search strikes out the ways that no longer fit their
cells, and the values that no way is left for. It needs numba.
"""

from collections.abc import Iterable
from functools import cache
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from seedcore import batch
from seedcore.errors import Unsupported
from seedcore.verifying.compiling import compiled, run_in_slices

__all__ = ["Ways", "count", "orders"]

Ways: TypeAlias = NDArray[np.int8]
"""The ways to fill one line, a way a row."""
Numbers: TypeAlias = NDArray[np.int64]

MAX_LISTED = 100_000_000
"""The most cells in all the lists together."""

DEPTH, FOUND, NODES, LINE, CALM, WORK = range(6)
"""A search's state. ``NODES`` and ``WORK``, in ways read, are what is left before it returns.
``LINE`` is the next to narrow, and ``CALM`` counts the lines in a row that had nothing to add.
"""
_DEAD, _NARROWED, _PAUSED = range(3)
_WAYS_A_SLICE = 500_000


@cache
def orders(size: int) -> Ways:
    """Every order of the numbers from 1 to ``size``."""
    if size == 1:
        return np.ones((1, 1), np.int8)
    return np.concatenate([np.insert(orders(size - 1), at, size, axis=1) for at in range(size)])


@compiled
def _narrow(
    lists: tuple[Ways, NDArray[np.int32], Numbers], values: Numbers, alive: Numbers, state: Numbers
) -> int:
    """Narrows each cell's set of ``values`` to a standstill, a line with no way, or a pause.

    ``lines`` has each line's first way, first cell, stride and length. A line's living ways are
    kept at the front of its part of ``order``, so an earlier ``alive`` brings the others back.
    """
    ways, order, lines = lists
    while state[CALM] < len(lines):
        if state[WORK] <= 0:
            return _PAUSED
        line = state[LINE]
        start, cell, stride, length = lines[line]
        state[WORK] -= alive[line] + length
        seen = np.zeros(length, np.int64)
        index = start
        while index < start + alive[line]:
            way, at = order[index], 0
            while at < length and values[cell + at * stride] >> ways[way, at] & 1:
                at += 1
            if at == length:
                for at in range(length):
                    seen[at] |= 1 << ways[way, at]
                index += 1
            else:
                alive[line] -= 1
                order[index], order[start + alive[line]] = order[start + alive[line]], way
        if alive[line] == 0:
            return _DEAD
        for at in range(length):
            if values[cell + at * stride] != seen[at]:
                values[cell + at * stride], state[CALM] = seen[at], 0
        state[LINE], state[CALM] = (line + 1) % len(lines), state[CALM] + 1
    return _NARROWED


@compiled
def _has_twins(ways: Ways, order: NDArray[np.int32], lines: Numbers, alive: Numbers) -> bool:
    for one in range(len(lines)):
        for other in range(one):
            if alive[one] == alive[other] == 1 and lines[one, 2] == lines[other, 2]:
                same = True
                for at in range(lines[one, 3]):
                    same &= ways[order[lines[one, 0]], at] == ways[order[lines[other, 0]], at]
                if same:
                    return True
    return False


@compiled
def _search(
    limit: int,
    distinct: bool,
    lists: tuple[Ways, NDArray[np.int32], Numbers],
    stack: tuple[Numbers, Numbers],
    state: Numbers,
    first: Numbers,
) -> bool:
    """Searches on while it may. A guess leaves the cell's other values on the level below."""
    ways, order, lines = lists
    values, alive = stack
    while state[NODES]:
        depth = state[DEPTH]
        ending = _narrow(lists, values[depth], alive[depth], state)
        if ending == _PAUSED:
            break
        state[DEPTH], state[NODES], state[LINE], state[CALM] = depth - 1, state[NODES] - 1, 0, 0
        if ending != _DEAD and not (distinct and _has_twins(ways, order, lines, alive[depth])):
            best = -1
            for line in range(len(lines)):
                if alive[depth, line] > 1 and (best < 0 or alive[depth, line] < alive[depth, best]):
                    best = line
            if best < 0:
                for cell in range(len(first) * (state[FOUND] == 0)):
                    first[cell] = values[depth, cell]
                state[FOUND] += 1
            else:
                cell = lines[best, 1]
                while values[depth, cell] & (values[depth, cell] - 1) == 0:
                    cell += lines[best, 2]
                for index in range(values.shape[1]):
                    values[depth + 1, index] = values[depth, index]
                for index in range(alive.shape[1]):
                    alive[depth + 1, index] = alive[depth, index]
                values[depth + 1, cell] &= -values[depth, cell]
                values[depth, cell] ^= values[depth + 1, cell]
                state[DEPTH] = depth + 1
        if state[DEPTH] < 0 or state[FOUND] == limit:
            return True
    return False


def _fitting(table: Ways, given: NDArray[np.int8], blank: int) -> Ways:
    """The ways that keep a line's givens."""
    known, parts = given != blank, []
    for part in np.array_split(table, 1 + table.size // _WAYS_A_SLICE):
        batch.checkpoint()
        parts.append(part[(part[:, known] == given[known]).all(axis=1)])
    return np.concatenate(parts)


def count(
    givens: NDArray[np.int8],
    blank: int,
    legal: Iterable[Ways],
    limit: int,
    budget: int,
    *,
    distinct: bool = False,
) -> tuple[int, Numbers]:
    """The number of solutions up to ``limit``, and the first.

    ``legal`` has the ways of each row, then of each column, before the givens are heeded.
    ``distinct`` forbids two equal rows or two equal columns.
    """
    height, width = givens.shape
    longest = max(height, width)
    places = [(row * width, 1, width) for row in range(height)]
    places += [(col, width, height) for col in range(width)]
    tables, lines, total = [], [], 0
    for table, given, place in zip(legal, [*givens, *givens.T], places, strict=True):
        fitting = _fitting(table, given, blank)
        lines.append((total, *place))
        total += len(fitting)
        if total * longest > MAX_LISTED:
            raise Unsupported(
                "the checker lists the ways to fill each line, and there are too many"
            )
        tables.append(np.zeros((len(fitting), longest), np.int8))
        tables[-1][:, : len(given)] = fitting
    lists = np.concatenate(tables), np.arange(total, dtype=np.int32), np.array(lines, np.int64)
    values = np.full((givens.size + 1, givens.size), -1, np.int64)
    alive = np.tile(np.array([len(table) for table in tables], np.int64), (len(values), 1))
    state, first = np.zeros(6, np.int64), np.ones(givens.size, np.int64)

    def advance(nodes: int) -> bool:
        state[NODES] = nodes
        while state[NODES]:  # One node may read millions of ways, so it can pause halfway.
            batch.checkpoint()
            state[WORK] = _WAYS_A_SLICE
            if _search(limit, distinct, lists, (values, alive), state, first):
                return True
        return False

    run_in_slices(advance, budget)
    return int(state[FOUND]), np.log2(first).round().astype(np.int64).reshape(height, width)
