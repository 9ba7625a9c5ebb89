"""A second counter, written from the rules alone. It shares no code with the engine.

Houses and cages are all groups: cells with a known sum. Since houses have a known sum, so have the
cells that whole cages leave of a few houses, and those that stick out. These further groups change
no count, and spare most of the search.
"""

from collections.abc import Sequence
from functools import cache
from itertools import combinations
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from seedcore.verifying.compiling import compiled, run_in_slices

Cages: TypeAlias = Sequence[tuple[int, Sequence[int]]]
Numbers: TypeAlias = NDArray[np.int64]
Flags: TypeAlias = NDArray[np.bool_]

DEPTH, FOUND = range(2)
SUM, DIFFERENT, LENGTH, CELLS = range(4)
"""The columns of a group. ``DIFFERENT`` says that no digit repeats in it."""

_LONGEST_WITH_REPEATS = 6
"""Every sum of so many digits is a bit of one word."""

# In a set of digits, bit 0 is the digit 1.
_BITS = np.arange(512, dtype=np.int64)[:, None] >> np.arange(9) & 1
_HOW_MANY, _TOTAL = _BITS.sum(axis=1), _BITS @ np.arange(1, 10)
_SETS = np.argsort(46 * _HOW_MANY + _TOTAL)
_FIRST_SET = np.searchsorted((46 * _HOW_MANY + _TOTAL)[_SETS], np.arange(461))


@cache
def _houses_and_regions(box: tuple[int, int]) -> tuple[Numbers, Flags]:
    """The row, column and box of each cell; and the cells of each region, which is one house,
    adjacent rows or columns, or two boxes.
    """
    size = box[0] * box[1]
    row, col = np.divmod(np.arange(size * size, dtype=np.int64), size)
    houses = np.array([row, col, row // box[0] * box[0] + col // box[1]])
    rows, cols, boxes = (number == np.arange(size)[:, None] for number in houses)
    spans = [slice(*ends) for ends in combinations(range(size + 1), 2)]
    bands = [lines[span].any(axis=0) for lines in (rows, cols) for span in spans]
    pairs = [one | other for one, other in combinations(boxes, 2)]
    return houses, np.array([*bands, *boxes, *pairs])


@compiled
def _add_group(groups: Numbers, count: int, total: int, area: Flags, labels: Numbers) -> int:
    """Writes a group after the first ``count``, if it is of use, and returns how many there are.

    Cells with the same label, in any row of ``labels``, hold different digits.
    """
    length = 0
    for cell in range(len(area)):
        if area[cell]:
            if length == 9:
                return count
            groups[count, CELLS + length] = cell
            length += 1
    different = False
    for kind in range(len(labels)):
        label, alike = labels[kind, groups[count, CELLS]], True
        for place in range(length):
            alike &= labels[kind, groups[count, CELLS + place]] == label
        different |= alike and label >= 0
    groups[count, SUM], groups[count, DIFFERENT], groups[count, LENGTH] = total, different, length
    return count + (length > 0 and (different or length <= _LONGEST_WITH_REPEATS))


@compiled
def _list_groups(size: int, labels: Numbers, sums: Numbers, regions: Flags, groups: Numbers) -> int:
    """Fills ``groups`` and counts them. The last row of ``labels`` has each cell's cage, or -1."""
    cage_of, area, count = labels[-1], np.zeros(size * size, np.bool_), 0
    for kind in range(len(labels)):
        caged = kind == len(labels) - 1
        for label in range(len(sums) if caged else size):
            for cell in range(len(area)):
                area[cell] = labels[kind, cell] == label
            total = sums[label] if caged else size * (size + 1) // 2
            count = _add_group(groups, count, total, area, labels)
    for region in regions:
        # Whether each cage has cells in the region, and outside it. Index -1 is for no cage.
        within, beyond = np.zeros(len(sums) + 1, np.bool_), np.zeros(len(sums) + 1, np.bool_)
        beyond[-1], left = True, 0
        for cell in range(len(area)):
            within[cage_of[cell]] |= region[cell]
            beyond[cage_of[cell]] |= not region[cell]
            left += region[cell]
        left, straddling = left * (size + 1) // 2, 0
        for cage in range(len(sums)):
            left -= sums[cage] * (not beyond[cage])
            straddling += sums[cage] * (within[cage] and beyond[cage])
        for cell in range(len(area)):
            area[cell] = region[cell] and beyond[cage_of[cell]]
        count = _add_group(groups, count, left, area, labels)
        if not within[-1]:
            for cell in range(len(area)):
                area[cell] = not region[cell] and within[cage_of[cell]]
            count = _add_group(groups, count, straddling - left, area, labels)
    return count


def _groups(box: tuple[int, int], cages: Cages) -> tuple[Numbers, Flags]:
    """A row a group; and for each cell, whether each group has it."""
    size = box[0] * box[1]
    houses, regions = _houses_and_regions(box)
    cage_of = [-1] * size * size
    for number, (_, cells) in enumerate(cages):
        for cell in cells:
            cage_of[cell] = number
    labels, sums = np.vstack([houses, cage_of]), np.array([total for total, _ in cages], np.int64)
    groups = np.zeros((3 * size + len(cages) + 2 * len(regions), CELLS + 9), np.int64)
    groups = groups[: _list_groups(size, labels, sums, regions, groups)]
    numbers, places = np.nonzero(np.arange(9) < groups[:, LENGTH, None])
    homes = np.zeros((size * size, len(groups)), np.bool_)
    homes[groups[numbers, CELLS + places], numbers] = True
    return groups, homes


@compiled
def _by_sets(total: int, length: int, options: Numbers, kept: Numbers) -> None:
    """Adds to ``kept`` what each set of different digits with this sum leaves of ``options``."""
    if not 0 < total < 46:
        return
    for index in range(_FIRST_SET[46 * length + total], _FIRST_SET[46 * length + total + 1]):
        digits = _SETS[index]
        once = twice = settled = clashes = 0
        for place in range(length):
            own = options[place] & digits
            twice |= once & own
            once |= own
            alone = own * (own & (own - 1) == 0)
            clashes |= (settled & alone) | (own == 0)
            settled |= alone
        if clashes or once != digits:
            continue
        for place in range(length):
            own = options[place] & digits
            if own & (own - 1):
                own = own & ~twice or own & ~settled
            kept[place] |= own


@compiled
def _by_sums(total: int, length: int, options: Numbers, kept: Numbers, reached: Numbers) -> None:
    """Adds to ``kept`` the options that lie on a path to this sum, where digits may repeat."""
    if not 0 < total <= 9 * length:
        return
    reached[0] = 1
    for place in range(length):
        sums = 0
        for digit in range(9):
            sums |= (reached[place] << digit + 1) * (options[place] >> digit & 1)
        reached[place + 1] = sums
    wanted = 1 << total
    for place in range(length - 1, -1, -1):
        earlier = 0
        for digit in range(9):
            starts = (wanted >> digit + 1 & reached[place]) * (options[place] >> digit & 1)
            earlier |= starts
            kept[place] |= (starts != 0) << digit
        wanted = earlier


@compiled
def _narrow(groups: Numbers, homes: Flags, choices: Numbers, due: Flags) -> int:
    """Strikes digits until no group is ``due``. Returns a group that cannot be filled, or -1."""
    options, kept, reached = np.zeros(9, np.int64), np.zeros(9, np.int64), np.zeros(10, np.int64)
    busy = True
    while busy:
        busy = False
        for number in range(len(groups)):
            if not due[number]:
                continue
            due[number], length = False, groups[number, LENGTH]
            for place in range(length):
                options[place], kept[place] = choices[groups[number, CELLS + place]], 0
            if groups[number, DIFFERENT]:
                _by_sets(groups[number, SUM], length, options, kept)
            else:
                _by_sums(groups[number, SUM], length, options, kept, reached)
            for place in range(length):
                if kept[place] == 0:
                    return number
                if kept[place] != options[place]:
                    cell, busy = groups[number, CELLS + place], True
                    choices[cell] = kept[place]
                    for other in range(len(groups)):
                        due[other] |= homes[cell, other]
    return -1


@compiled
def _search(
    nodes: int,
    limit: int,
    rules: tuple[Numbers, Flags],
    stack: tuple[Numbers, Flags],
    failures: Numbers,
    state: Numbers,
    first: Numbers,
) -> bool:
    """Searches on for some nodes. ``stack`` has the positions still to be tried, and the groups
    that are due in each. It guesses where digits are fewest for the dead ends that a cell has seen.
    """
    (groups, homes), (choices, due) = rules, stack
    for _ in range(nodes):
        depth = state[DEPTH]
        state[DEPTH] -= 1
        broken = _narrow(groups, homes, choices[depth], due[depth])
        best, fewest, most = -1, 1, 0
        if broken >= 0:
            for place in range(groups[broken, LENGTH]):
                failures[groups[broken, CELLS + place]] += 1
        else:
            for cell in range(len(first)):
                left = _HOW_MANY[choices[depth, cell]]
                if left > 1 and left * most < fewest * failures[cell]:
                    best, fewest, most = cell, left, failures[cell]
        if best >= 0:
            for cell in range(len(first)):
                choices[depth + 1, cell] = choices[depth, cell]
            choices[depth, best] &= choices[depth, best] - 1
            choices[depth + 1, best] ^= choices[depth, best]
            for number in range(len(groups)):
                due[depth, number] = due[depth + 1, number] = homes[best, number]
            state[DEPTH] = depth + 1
        elif broken < 0:
            for cell in range(len(first) * (state[FOUND] == 0)):
                first[cell] = _TOTAL[choices[depth, cell]]
            state[FOUND] += 1
        if state[DEPTH] < 0 or state[FOUND] == limit:
            return True
    return False


def count(box: tuple[int, int], cages: Cages, limit: int, budget: int) -> tuple[int, Numbers]:
    """The number of solutions up to ``limit``, and the first."""
    size = box[0] * box[1]
    rules, cells = _groups(box, cages), size * size
    choices = np.full((cells + 1, cells), 2**size - 1, np.int64)
    stack = choices, np.ones((cells + 1, len(rules[0])), np.bool_)
    failures = np.ones(cells, np.int64)
    state, first = np.zeros(2, np.int64), np.zeros(cells, np.int64)
    run_in_slices(lambda n: _search(n, limit, rules, stack, failures, state, first), budget, 2000)
    return int(state[FOUND]), first.reshape(size, size)
