"""Counting exact covers, for the independent checkers. It needs numba.

A choice meets some demands. A cover is a set of choices that meets every demand exactly once.
"""

from collections.abc import Iterable, Sequence
from itertools import chain
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from seedcore.verifying.compiling import compiled, run_in_slices

__all__ = ["ExactCover", "Numbers"]

Numbers: TypeAlias = NDArray[np.int64]
_Lists: TypeAlias = tuple[Numbers, Numbers]
"""Where each list starts, and their items end to end."""

_DEPTH, _FOUND, _RETREATING = range(3)
_MET = 1 << 20


class ExactCover:
    """Choices, each a list of the demands that it meets, which count from 0."""

    def __init__(self, choices: Sequence[Sequence[int]], demands: int) -> None:
        lengths = list(map(len, choices))
        met = np.fromiter(chain.from_iterable(choices), np.int64)
        owners = np.repeat(np.arange(len(choices), dtype=np.int64), lengths)
        self._room = np.bincount(met, minlength=demands).astype(np.int64)
        self._demands = np.cumsum([0, *lengths], dtype=np.int64), met
        self._choices = np.cumsum(np.append(0, self._room)), owners[np.argsort(met, kind="stable")]

    def count(self, given: Iterable[int], limit: int, budget: int) -> tuple[int, Numbers]:
        """The covers with the ``given`` choices, counted to ``limit``, and what the first adds."""
        rules = self._demands, self._choices
        barred, room = np.zeros(len(self._demands[0]) - 1, np.int64), self._room.copy()
        first = np.zeros(len(barred), np.bool_)
        for choice in given:
            if barred[choice]:
                return 0, np.flatnonzero(first)
            _toggle(choice, 1, rules, barred, room)
        tallies = barred, room, np.ones(len(room), np.int64)
        path, state = np.zeros((len(room) + 1, 2), np.int64), np.zeros(3, np.int64)
        run_in_slices(lambda n: _search(n, limit, rules, tallies, path, state, first), budget)
        return int(state[_FOUND]), np.flatnonzero(first)


@compiled
def _toggle(
    choice: int, sign: int, rules: tuple[_Lists, _Lists], barred: Numbers, room: Numbers
) -> None:
    """Makes a choice (``sign`` 1) or takes it back (-1).

    ``barred`` counts the reasons against each choice. ``room`` counts each demand's unbarred
    choices, and is lifted out of reach while the demand is met.
    """
    (demands_at, demands), (choices_at, choices) = rules
    for i in range(demands_at[choice], demands_at[choice + 1]):
        demand = demands[i]
        room[demand] += sign * _MET
        for j in range(choices_at[demand], choices_at[demand + 1]):
            rival = choices[j]
            was_free = barred[rival] == 0
            barred[rival] += sign
            if was_free != (barred[rival] == 0):
                for k in range(demands_at[rival], demands_at[rival + 1]):
                    room[demands[k]] -= sign


@compiled
def _tightest(room: Numbers, failures: Numbers) -> int:
    """A demand with one choice or none; else that with the least room for each time that it ran
    out of choices; or -1 if all are met.
    """
    best, best_room, best_failures = -1, _MET, 0
    for demand in range(len(room)):
        if room[demand] <= 1:
            failures[demand] += room[demand] == 0
            return demand
        if room[demand] < _MET and room[demand] * best_failures < best_room * failures[demand]:
            best, best_room, best_failures = demand, room[demand], failures[demand]
    return best


@compiled
def _search(
    nodes: int,
    limit: int,
    rules: tuple[_Lists, _Lists],
    tallies: tuple[Numbers, Numbers, Numbers],
    path: Numbers,
    state: Numbers,
    first: NDArray[np.bool_],
) -> bool:
    """Searches on for some nodes. ``path`` has a demand a level, and the choice being tried."""
    choices_at, choices = rules[1]
    barred, room, failures = tallies
    for _ in range(nodes):
        depth = state[_DEPTH]
        demand = -1 if state[_RETREATING] else _tightest(room, failures)
        if state[_RETREATING]:
            if depth == 0:
                return True
            depth -= 1
            _toggle(choices[path[depth, 1]], -1, rules, barred, room)
        elif demand >= 0:
            path[depth, 0], path[depth, 1] = demand, choices_at[demand] - 1
        else:
            if state[_FOUND] == 0:
                for level in range(depth):
                    first[choices[path[level, 1]]] = True
            state[_FOUND] += 1
            state[_RETREATING] = 1
            if state[_FOUND] == limit:
                return True
            continue
        tried, end = path[depth, 1] + 1, choices_at[path[depth, 0] + 1]
        while tried < end and barred[choices[tried]]:
            tried += 1
        if tried < end:
            path[depth, 1] = tried
            _toggle(choices[tried], 1, rules, barred, room)
            depth += 1
        state[_DEPTH], state[_RETREATING] = depth, tried == end
    return False
