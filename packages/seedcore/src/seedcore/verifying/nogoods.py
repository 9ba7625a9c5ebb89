"""The search behind ``switches``. From each dead end it learns a nogood: literals that cannot all
hold.

Here a literal is twice its switch, plus 1 for "off". Limits and nogoods are records in one array:
a head, and then the literals. The array has the latest cut, then the nogoods, then the limits.
"""

from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from seedcore.verifying.compiling import compiled

Numbers: TypeAlias = NDArray[np.int64]

SIZE, MOST, TALLY, HEAD = range(4)
"""A limit's head. ``TALLY`` counts its literals that hold and have been read."""
_NEXT = 1
"""A nogood is watched by its first two literals. Its head links to the next in each one's list."""

LENGTH, READ, DEPTH, FREE, DEAD_ENDS = range(5)
"""A search's state: the trail's length, how much of it has been read, the number of guesses, the
place for the next nogood, and the number of dead ends.
"""
PAUSED, SOLVED, EXHAUSTED, FULL = range(4)
_NONE = -1
_RESTART_EVERY = 128
_FADING = 0.95


class Rules(NamedTuple):
    """The records, each literal's limits, the literals that never hold, and where limits start."""

    store: Numbers
    starts: Numbers
    limits: Numbers
    barred: Numbers
    room: int


class Graph(NamedTuple):
    """Where each group of nodes starts, each node's literal, and each node's neighbours."""

    groups: Numbers
    literals: Numbers
    starts: Numbers
    neighbours: Numbers


class Search(NamedTuple):
    """What changes. ``holds`` and ``watchers`` go by literal, and the next five by switch."""

    holds: NDArray[np.bool_]
    watchers: Numbers
    depths: Numbers
    places: Numbers
    reasons: Numbers
    latest: Numbers
    blame: NDArray[np.float64]
    trail: Numbers
    state: Numbers

    @classmethod
    def start(cls, count: int) -> "Search":
        """Nothing is set, and each switch will first be tried off."""
        depths, places, reasons, trail = np.zeros((4, count), np.int64)
        holds, watchers = np.zeros(2 * count, np.bool_), np.full(2 * count, _NONE, np.int64)
        latest, state = np.arange(1, 2 * count, 2, dtype=np.int64), np.zeros(5, np.int64)
        state[FREE] = HEAD + 2 * count
        return cls(holds, watchers, depths, places, reasons, latest, np.zeros(count), trail, state)

    def forget(self) -> None:
        """Drops the nogoods. No guess may stand."""
        self.watchers[:], self.state[FREE] = _NONE, HEAD + len(self.holds)


@compiled
def _set(literal: int, reason: int, search: Search) -> None:
    switch, place = literal >> 1, search.state[LENGTH]
    search.holds[literal], search.trail[place], search.state[LENGTH] = True, literal, place + 1
    search.depths[switch], search.places[switch] = search.state[DEPTH], place
    search.reasons[switch], search.latest[switch] = reason, literal


@compiled
def retreat(depth: int, rules: Rules, search: Search) -> None:
    """Takes back all but the first ``depth`` guesses, and what followed from them."""
    store, starts, limits = rules.store, rules.starts, rules.limits
    holds, depths, trail, state = search.holds, search.depths, search.trail, search.state
    while state[LENGTH] > 0 and depths[trail[state[LENGTH] - 1] >> 1] > depth:
        state[LENGTH] -= 1
        literal = trail[state[LENGTH]]
        holds[literal] = False
        if state[READ] > state[LENGTH]:
            state[READ] -= 1
            for at in range(starts[literal], starts[literal + 1]):
                store[limits[at] + TALLY] -= 1
    state[DEPTH] = depth


@compiled
def _follow(rules: Rules, search: Search) -> int:
    """Sets what the limits and nogoods force. It gives a record that is broken, if any is."""
    store, starts, limits = rules.store, rules.starts, rules.limits
    holds, watchers, trail, state = search.holds, search.watchers, search.trail, search.state
    while state[READ] < state[LENGTH]:
        literal = trail[state[READ]]
        state[READ] += 1
        for at in range(starts[literal], starts[literal + 1]):
            store[limits[at] + TALLY] += 1
        for at in range(starts[literal], starts[literal + 1]):
            limit: int = limits[at]
            if store[limit + TALLY] > store[limit + MOST]:
                return limit
            if store[limit + TALLY] == store[limit + MOST]:
                for item in range(limit + HEAD, limit + HEAD + store[limit]):
                    if not (holds[store[item]] or holds[store[item] ^ 1]):
                        _set(store[item] ^ 1, limit, search)
        waiting, watchers[literal], broken = watchers[literal], _NONE, _NONE
        while waiting != _NONE:
            nogood = waiting
            side = 0 if store[nogood + HEAD] == literal else 1
            own, other = nogood + HEAD + side, store[nogood + HEAD + 1 - side]
            waiting = store[nogood + _NEXT + side]
            if broken == _NONE and not holds[other ^ 1]:
                item, end = nogood + HEAD + 2, nogood + HEAD + store[nogood]
                while item < end and holds[store[item]]:
                    item += 1
                if item < end:
                    store[own], store[item] = store[item], literal
                elif holds[other]:
                    broken = nogood
                else:
                    _set(other ^ 1, nogood, search)
            store[nogood + _NEXT + side], watchers[store[own]] = watchers[store[own]], nogood
        if broken != _NONE:
            return broken
    return _NONE


@compiled
def _find_cut(store: Numbers, graph: Graph, holds: NDArray[np.bool_]) -> bool:
    """Whether absent nodes part two that are present. If so, the first record becomes those two
    and the absent nodes around one of them, whichever has the fewest.
    """
    groups, literals, starts, neighbours = graph
    reached, queue = np.zeros(len(literals), np.int64), np.zeros(len(literals), np.int64)
    for group in range(len(groups) - 1):
        pieces, fewest, inner, outer, first = 0, len(literals), 0, 0, 0
        for root in range(groups[group], groups[group + 1]):
            if reached[root] or not holds[literals[root]]:
                continue
            queue[0], reached[root], done, length, walls = root, root + 1, 0, 1, 0
            while done < length:
                for at in range(starts[queue[done]], starts[queue[done] + 1]):
                    node = neighbours[at]
                    if reached[node] != root + 1:
                        reached[node] = root + 1
                        if holds[literals[node] ^ 1]:
                            walls += 1
                        else:
                            queue[length] = node
                            length += 1
                done += 1
            pieces += 1
            if pieces == 1:
                fewest, inner, first = walls, root, root
            elif walls < fewest:
                fewest, inner, outer = walls, root, first
            elif pieces == 2:
                outer = root
        if pieces > 1:
            listed = np.zeros(len(holds), np.int64)
            listed[literals[inner]] = listed[literals[outer]] = 1
            for node in range(groups[group], groups[group + 1]):
                if reached[node] == inner + 1 and not holds[literals[node] ^ 1]:
                    for at in range(starts[node], starts[node + 1]):
                        wall = literals[neighbours[at]] ^ 1
                        if holds[wall]:
                            listed[wall] = 1
            store[SIZE] = 0
            for literal in range(len(listed)):
                if listed[literal]:
                    store[HEAD + store[SIZE]] = literal
                    store[SIZE] += 1
            return True
    return False


@compiled
def _learn(broken: int, rules: Rules, search: Search) -> None:
    """Traces a broken record back to one literal of the last guess, stores the nogood, retreats
    as far as it allows, and sets the opposite of that literal.
    """
    store, holds, depths, places = rules.store, search.holds, search.depths, search.places
    trail, state, blame = search.trail, search.state, search.blame
    met, nogood = np.zeros(len(depths), np.int64), state[FREE]
    record, place, untraced, size, back = broken, state[LENGTH], 0, 1, 0
    first = nogood + HEAD
    while True:
        for item in range(record + HEAD, record + HEAD + store[record]):
            literal, switch = store[item], store[item] >> 1
            if holds[literal] and places[switch] < place and depths[switch] and not met[switch]:
                met[switch] = 1
                blame[switch] += 1
                if depths[switch] == state[DEPTH]:
                    untraced += 1
                    continue
                store[first + size] = literal
                if depths[switch] > back:  # The deepest must be the second watcher.
                    back = depths[switch]
                    store[first + size], store[first + 1] = store[first + 1], literal
                size += 1
        place -= 1
        while not met[trail[place] >> 1]:
            place -= 1
        untraced -= 1
        if untraced == 0:
            break
        record = search.reasons[trail[place] >> 1]
    store[nogood], store[first] = size, trail[place]
    if size > 1:
        state[FREE] = first + size
        for side in range(2):
            store[nogood + _NEXT + side] = search.watchers[store[first + side]]
            search.watchers[store[first + side]] = nogood
    retreat(back, rules, search)
    _set(store[first] ^ 1, nogood, search)
    for switch in range(len(blame)):
        blame[switch] *= _FADING


@compiled
def advance(nodes: int, rules: Rules, graph: Graph, search: Search) -> int:
    """Searches on for some guesses and dead ends. When it has ``SOLVED``, ``holds`` says how."""
    holds, blame, state = search.holds, search.blame, search.state
    if state[READ] == 0:
        for literal in rules.barred:
            if holds[literal]:
                return EXHAUSTED
            if not holds[literal ^ 1]:
                _set(literal ^ 1, _NONE, search)
    for _ in range(nodes):
        broken = _follow(rules, search)
        if broken == _NONE and _find_cut(rules.store, graph, holds):
            broken = 0
        if broken != _NONE:
            if state[DEPTH] == 0:
                return EXHAUSTED
            _learn(broken, rules, search)
            state[DEAD_ENDS] += 1
            if state[DEAD_ENDS] % _RESTART_EVERY == 0:
                retreat(0, rules, search)
            if state[FREE] + HEAD + len(blame) > rules.room:
                return FULL
            continue
        best = _NONE
        for switch in range(len(blame)):
            is_open = not (holds[2 * switch] or holds[2 * switch + 1])
            if is_open and (best == _NONE or blame[switch] > blame[best]):
                best = switch
        if best == _NONE:
            return SOLVED
        state[DEPTH] += 1
        _set(search.latest[best], _NONE, search)
    return PAUSED
