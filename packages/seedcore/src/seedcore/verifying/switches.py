"""Counting the settings of on-or-off switches, for the independent checkers. It needs numba.

A checker states its rules with literals: ``n`` says that switch ``n`` is on, and ``~n`` that it
is off.
"""

from collections.abc import Iterable, Sequence
from itertools import chain

import numpy as np
from numpy.typing import NDArray

from seedcore.verifying import nogoods
from seedcore.verifying.compiling import run_in_slices
from seedcore.verifying.nogoods import Numbers

__all__ = ["Switches"]

_NODES_A_SLICE = 50
"""Few, as a node may walk the whole board."""
_MOST_ROOM = 1 << 22
"""The space for nogoods doubles when it is full. From this size on, they are forgotten instead."""


class Switches:
    """Rules over ``count`` switches, which are numbered from 0."""

    def __init__(self, count: int) -> None:
        self._shown = self._count = count
        self._limits: list[tuple[Sequence[int], int]] = []
        self._nodes: list[int] = []
        self._links: list[tuple[int, int]] = []
        self._groups = [0]
        self._always = self.helper()
        self.any_of([self._always])

    def helper(self) -> int:
        """A further switch. Settings that differ only in helpers are one solution."""
        self._count += 1
        return self._count - 1

    def at_most(self, most: int, literals: Iterable[int]) -> None:
        """At most so many literals hold. One that is listed twice counts twice."""
        if most < len(listed := list(literals)):
            self._limits.append((listed, most))

    def at_least(self, least: int, literals: Iterable[int]) -> None:
        """At least so many literals hold."""
        opposites = [~literal for literal in literals]
        self.at_most(len(opposites) - least, opposites)

    def exactly(self, total: int, literals: Iterable[int]) -> None:
        """Just so many literals hold."""
        self.at_most(total, listed := list(literals))
        self.at_least(total, listed)

    def any_of(self, literals: Iterable[int]) -> None:
        """One literal holds, or more."""
        self.at_least(1, literals)

    def connected(self, nodes: Sequence[int | None], links: Iterable[tuple[int, int]]) -> None:
        """The nodes that are present, if any, form one piece.

        A node is present if its literal holds, or always if it has ``None``. A link is two places
        in ``nodes``, and joins them if both are present.
        """
        start = len(self._nodes)
        self._nodes += [self._always if node is None else node for node in nodes]
        self._links += [(start + one, start + other) for one, other in links]
        self._groups.append(len(self._nodes))

    def count(self, limit: int, budget: int) -> tuple[int, NDArray[np.bool_]]:
        """The number of solutions up to ``limit``, and the first, without its helpers."""
        first, found = np.zeros(self._shown, np.bool_), 0
        if any(most < 0 for _, most in self._limits):
            return 0, first
        graph, search = self._graph(), nogoods.Search.start(self._count)
        records = self._records(self._limits)
        rules = self._rules(search, records, None, 64 * self._count)

        def advance(nodes: int) -> bool:
            nonlocal found, records, rules
            ending = nogoods.advance(nodes, rules, graph, search)
            if ending == nogoods.FULL and rules.room < _MOST_ROOM:
                rules = self._rules(search, records, rules, 2 * rules.room)
            elif ending == nogoods.FULL:
                nogoods.retreat(0, rules, search)
                search.forget()
            if ending != nogoods.SOLVED:
                return ending == nogoods.EXHAUSTED
            setting = search.holds[: 2 * self._shown : 2]
            if found == 0:
                first[:] = setting
            found += 1
            if found >= limit or self._shown == 0:
                return True
            same = [n if on else ~n for n, on in enumerate(setting.tolist())]
            records = np.hstack([records, self._records([(same, self._shown - 1)])])
            rules = self._rules(search, records, rules, rules.room)
            return False

        run_in_slices(advance, budget, _NODES_A_SLICE)
        return found, first

    def _coded(self, literals: Iterable[int]) -> Numbers:
        given = np.fromiter(literals, np.int64)
        coded: Numbers = np.where(given < 0, 2 * ~given + 1, 2 * given)
        if (coded >= 2 * self._count).any():
            raise IndexError(f"there is no switch {coded.max() // 2}")
        return coded

    def _records(self, limits: Sequence[tuple[Sequence[int], int]]) -> Numbers:
        """Limits as the search stores them, over a row that has each item's place in its record."""
        sizes = np.array([len(literals) for literals, _ in limits], np.int64)
        starts = np.cumsum(sizes + nogoods.HEAD) - sizes - nogoods.HEAD
        places = np.arange(starts[-1] + sizes[-1] + nogoods.HEAD)
        places -= np.repeat(starts, sizes + nogoods.HEAD)
        items = np.zeros(len(places), np.int64)
        items[starts + nogoods.SIZE], items[starts + nogoods.MOST] = sizes, [m for _, m in limits]
        items[places >= nogoods.HEAD] = self._coded(chain.from_iterable(ls for ls, _ in limits))
        return np.array([items, places], np.int64)

    def _rules(
        self, search: nogoods.Search, records: Numbers, before: nogoods.Rules | None, room: int
    ) -> nogoods.Rules:
        """Starts the search afresh on these limits. It keeps what it learnt ``before``."""
        items, places = records
        if before is None:
            store = np.zeros(room + len(items), np.int64)
        else:
            nogoods.retreat(0, before, search)
            store = np.resize(before.store, room + len(items))
        store[room:], search.state[nogoods.READ] = items, 0
        members = np.flatnonzero(places >= nogoods.HEAD)
        owners = room + members - places[members]
        starts, limits = _lists(items[members], owners, 2 * self._count)
        # A limit of 0 is the only kind that acts before any of its literals holds.
        barred = items[members][store[owners + nogoods.MOST] == 0]
        return nogoods.Rules(store, starts, limits, barred, room)

    def _graph(self) -> nogoods.Graph:
        ends = np.array(self._links, np.int64).reshape(-1, 2)
        if ((ends < 0) | (ends >= len(self._nodes))).any():
            raise IndexError("a link ends at no node")
        starts, neighbours = _lists(ends.ravel(), ends[:, ::-1].ravel(), len(self._nodes))
        groups = np.array(self._groups, np.int64)
        return nogoods.Graph(groups, self._coded(self._nodes), starts, neighbours)


def _lists(keys: Numbers, items: Numbers, count: int) -> tuple[Numbers, Numbers]:
    """Where each key's items start, and the items in the order of their keys."""
    starts = np.append(0, np.cumsum(np.bincount(keys, minlength=count)))
    return starts, items[np.argsort(keys, kind="stable")]
