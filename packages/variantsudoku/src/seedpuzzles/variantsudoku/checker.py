"""A second counter, written from the rules alone. It shares no code with the engine.

Each constraint states itself as it does for CP-SAT. That comes to three things: the digits that
two cells may hold together, the sets of digits that a group may hold, and sums. The search narrows
each cell's digits by all three, and then tries a digit in the cell that has failed most often for
its number of digits. A set of digits is a bit mask, with bit 0 for the digit 1.
"""

from collections.abc import Sequence
from functools import cache
from itertools import combinations, permutations
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from seedcore import batch
from seedcore.grid import EMPTY
from seedcore.grid.fields.groups import grouped
from seedcore.verifying.compiling import compiled, run_in_slices
from seedpuzzles.variantsudoku.parts import Parts

Numbers: TypeAlias = NDArray[np.int64]
_Tables: TypeAlias = tuple[Numbers, Numbers, Numbers, Numbers, Numbers]
"""The partners of each cell and digit; the groups' cells and their sets; the sums; the bit counts.

A row of a group's cells or of its sets starts with their number. A row of the sums has a weight for
each cell.
"""

_DEPTH, _FOUND = range(2)
_BIT_COUNTS = np.array([mask.bit_count() for mask in range(512)], np.int64)


@cache
def _sets(size: int, length: int, total: int | None) -> list[int]:
    choices = combinations(range(1, size + 1), length)
    return [sum(1 << d - 1 for d in digits) for digits in choices if total in (None, sum(digits))]


def _padded(rows: Sequence[Sequence[int]]) -> Numbers:
    table = np.zeros((len(rows), 1 + max(map(len, rows))), np.int64)
    for out, row in zip(table, rows, strict=True):
        out[: 1 + len(row)] = len(row), *row
    return table


class _Statement:
    """Takes down the rules. A variable is a cell's number."""

    def __init__(self, parts: Parts) -> None:
        size = self.size = parts.size
        full = (1 << size) - 1
        self.start = np.array([full if d == EMPTY else 1 << d - 1 for d in parts.givens], np.int64)
        self.partners = np.full((size**2, size, size**2), full, np.int64)
        """For a cell and a digit in it, what each other cell may hold."""
        self.groups: list[tuple[Sequence[int], int | None]] = []
        self.sums: list[Numbers] = []
        self._others = ~(1 << np.arange(size))

    def different(self, variables: Sequence[int]) -> None:
        cells = np.array(variables)
        own = self.partners[cells, :, cells]
        self.partners[cells[:, None], :, cells] &= self._others
        self.partners[cells, :, cells] = own
        if len(variables) > 2:
            self.groups.append((variables, None))

    def less(self, lower: int, higher: int) -> None:
        self.table([lower, higher], list(combinations(range(1, self.size + 1), 2)))

    def table(self, variables: Sequence[int], rows: Sequence[Sequence[int]]) -> None:
        if len(variables) == 1:
            self.start[variables[0]] &= sum(1 << digit - 1 for (digit,) in rows)
            return
        (one, other), ahead, back = variables, [0] * self.size, [0] * self.size
        for first, second in rows:
            ahead[first - 1] |= 1 << second - 1
            back[second - 1] |= 1 << first - 1
        self.partners[one, :, other] &= ahead
        self.partners[other, :, one] &= back

    def total(self, variables: Sequence[int], total: int) -> None:
        """Only a cage has a total, so the digits differ."""
        self.groups.append((variables, total))

    def adds_up_to(self, variables: Sequence[int], total: int) -> None:
        weights = np.bincount(variables, minlength=self.size**2).astype(np.int64)
        weights[total] -= 1
        self.sums.append(weights)

    def _sets_of(self, cells: Sequence[int], total: int | None) -> list[int]:
        """A group's sets, but for those with two digits that no two of its cells may hold."""
        sets = _sets(self.size, len(cells), total)
        if len(sets) < 2:
            return sets
        beside = [0] * self.size
        for one, other in permutations(cells, 2):
            masks = self.partners[one, :, other].tolist()
            beside = [old | new for old, new in zip(beside, masks, strict=True)]
        for digit, mask in enumerate(beside):
            sets = [one for one in sets if not (one >> digit & 1 and one & ~mask & ~(1 << digit))]
        return sets

    def tables(self) -> _Tables:
        """What the search reads."""
        members = _padded([cells for cells, _ in self.groups])
        sets = _padded([self._sets_of(cells, total) for cells, total in self.groups])
        sums = np.array(self.sums, np.int64).reshape(-1, self.size**2)
        return self.partners, members, sets, sums, _BIT_COUNTS


def count(parts: Parts, limit: int, budget: int) -> tuple[int, Numbers]:
    """The number of solutions up to ``limit``, and the first."""
    size, area, rules = parts.size, parts.size**2, _Statement(parts)
    rows, columns = ([divmod(cell, size)[axis] for cell in range(area)] for axis in (0, 1))
    for house in (*grouped(rows), *grouped(columns), *grouped(parts.regions)):
        rules.different(house)
    for constraint in parts.constraints:
        batch.checkpoint()
        constraint.state(rules, range(area))
    # For each depth, the cells' digits, and those that their partners were last narrowed by.
    stack = np.zeros((area + 1, 2, area), np.int64)
    stack[0, 0] = rules.start
    tables, state = rules.tables(), np.zeros(2, np.int64)
    failures, first = np.ones(area, np.int64), np.zeros(area, np.int64)
    run_in_slices(lambda n: _search(n, limit, tables, stack, failures, state, first), budget, 200)
    digits = [int(mask).bit_length() for mask in first]
    return int(state[_FOUND]), np.array(digits, np.int64).reshape(size, size)


@compiled
def _by_partners(cell: int, digits: Numbers, partners: Numbers, failures: Numbers) -> bool:
    """Keeps what goes with some digit of a cell. Like the next two, it is false at a dead end."""
    for other in range(len(digits)):
        allowed = 0
        for digit in range(partners.shape[1]):
            if digits[cell] >> digit & 1:
                allowed |= partners[cell, digit, other]
        digits[other] &= allowed
        if not digits[other]:
            failures[cell] += 1
            failures[other] += 1
            return False
    return True


@compiled
def _by_sets(cells: Numbers, sets: Numbers, digits: Numbers, partners: Numbers) -> bool:
    """Keeps the sets that still fit, and follows up each digit that they all have."""
    once = twice = placed = 0
    for at in range(1, cells[0] + 1):
        mask = digits[cells[at]]
        twice |= once & mask
        once |= mask
        if not mask & (mask - 1):
            placed |= mask
    possible, needed = 0, -1
    for at in range(1, sets[0] + 1):
        if not (sets[at] & ~once or placed & ~sets[at]):
            possible |= sets[at]
            needed &= sets[at]
    for at in range(1, cells[0] + 1):
        mask = digits[cells[at]] & possible
        only_here = mask & needed & ~twice
        if not mask or only_here & (only_here - 1):
            return False
        digits[cells[at]] = only_here if only_here else mask
    size = partners.shape[1]
    for digit in range(size if cells[0] < size else 0):  # For a whole house it does not pay.
        for other in range(len(digits) if (needed & ~placed) >> digit & 1 else 0):
            allowed = 0
            for at in range(1, cells[0] + 1):
                if digits[cells[at]] >> digit & 1:
                    allowed |= partners[cells[at], digit, other]
            digits[other] &= allowed
    return True


@compiled
def _by_sum(weights: Numbers, digits: Numbers, size: int) -> bool:
    """Keeps the digits with which the weighted sum of the cells can still be 0."""
    least = most = 0
    for turn in range(2):  # The first turn finds the sum's range, and the second narrows.
        for cell in range(len(digits)):
            if not weights[cell]:
                continue
            low, high = 1 << 20, -(1 << 20)
            for digit in range(size):
                if digits[cell] >> digit & 1:
                    term = weights[cell] * (digit + 1)
                    low, high = min(low, term), max(high, term)
            if turn == 0:
                least, most = least + low, most + high
                continue
            for digit in range(size):
                if not high - most <= weights[cell] * (digit + 1) <= low - least:
                    digits[cell] &= ~(1 << digit)
            if not digits[cell]:
                return False
    return True


@compiled
def _settle(digits: Numbers, seen: Numbers, tables: _Tables, failures: Numbers) -> bool:
    """Narrows until nothing changes."""
    partners, members, sets, sums, _ = tables
    while True:
        changed = False
        for cell in range(len(digits)):
            if not digits[cell]:
                return False
            if digits[cell] != seen[cell]:
                seen[cell], changed = digits[cell], True
                if not _by_partners(cell, digits, partners, failures):
                    return False
        if not changed:
            return True
        for group in range(len(members)):
            if not _by_sets(members[group], sets[group], digits, partners):
                for at in range(1, members[group, 0] + 1):
                    failures[members[group, at]] += 1
                return False
        for index in range(len(sums)):
            if not _by_sum(sums[index], digits, partners.shape[1]):
                for cell in range(len(digits)):
                    failures[cell] += abs(sums[index, cell])
                return False


@compiled
def _search(
    nodes: int,
    limit: int,
    tables: _Tables,
    stack: Numbers,
    failures: Numbers,
    state: Numbers,
    first: Numbers,
) -> bool:
    """Searches on for some nodes. Each takes a digit from a cell, and tries it a level deeper."""
    counts = tables[4]
    for _ in range(nodes):
        depth = state[_DEPTH]
        digits, seen = stack[depth, 0], stack[depth, 1]
        best, fewest, most_failures = -1, 1, 0
        is_alive = _settle(digits, seen, tables, failures)
        for cell in range(len(digits) if is_alive else 0):
            left = counts[digits[cell]]
            if left > 1 and left * most_failures < fewest * failures[cell]:
                best, fewest, most_failures = cell, left, failures[cell]
        if best >= 0:
            for cell in range(len(digits)):
                stack[depth + 1, 0, cell], stack[depth + 1, 1, cell] = digits[cell], seen[cell]
            stack[depth + 1, 0, best] = digits[best] & -digits[best]
            digits[best] &= digits[best] - 1
            state[_DEPTH] += 1
            continue
        if is_alive:
            for cell in range(len(digits) if state[_FOUND] == 0 else 0):
                first[cell] = digits[cell]
            state[_FOUND] += 1
        if depth == 0 or state[_FOUND] == limit:
            return True
        state[_DEPTH] -= 1
    return False
