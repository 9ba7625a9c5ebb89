"""A second search for par: plain breadth-first, written from the rules alone.

It shares nothing with the engine but the words. A row is a number in base 32, first letter highest.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from seedcore import batch
from seedcore.errors import BudgetExceeded, InvalidPuzzle, NoSolution
from seedcore.verifying.compiling import compiled, run_in_slices

Numbers: TypeAlias = NDArray[np.int32]

MAX_POSITIONS = 2**23
"""The most positions that are kept, which bounds the memory at about 400 MB."""
_FIRST_ROOM = 2**18
_HEAD, _TAIL, _LAYER_END, _DEPTH, _FOUND = range(5)


def _number(word: str) -> int:
    return sum((ord(letter) - ord("A")) << 5 * place for place, letter in enumerate(word[::-1]))


@lru_cache(maxsize=3)
def _word_table(words: frozenset[str], size: int) -> NDArray[np.bool_]:
    table = np.zeros(32**size, np.bool_)
    table[[_number(word) for word in words if len(word) == size]] = True
    return table


@compiled
def _remember(queue: Numbers, index: int, seen: Numbers) -> bool:
    """Enters a position of the queue in the hash table. False if an equal one is there."""
    size, mixed = queue.shape[1], 0
    for row in range(size):
        mixed = (mixed + queue[index, row]) * 1_540_483_477 & 0xFFFF_FFFF
        mixed ^= mixed >> 15
    slot = mixed & (len(seen) - 1)
    while seen[slot]:
        row = 0
        while row < size and queue[seen[slot] - 1, row] == queue[index, row]:
            row += 1
        if row == size:
            return False
        slot = (slot + 1) & (len(seen) - 1)
    seen[slot] = index + 1
    return True


@compiled
def _remember_all(queue: Numbers, start: int, stop: int, seen: Numbers) -> None:
    for index in range(start, stop):
        _remember(queue, index, seen)


@compiled
def _expand(
    queue: Numbers, seen: Numbers, is_word: NDArray[np.bool_], state: Numbers, count: int
) -> None:
    """Adds the new neighbours of the next ``count`` positions, until one is all words."""
    size = queue.shape[1]
    first = 5 * (size - 1)
    head, tail = int(state[_HEAD]), int(state[_TAIL])
    for _ in range(count):
        if head == tail or state[_FOUND]:
            break
        if head == state[_LAYER_END]:
            state[_LAYER_END] = tail
            state[_DEPTH] += 1
        for line in range(size):
            column = 31 << 5 * line
            for direction in range(4):
                words = True
                for row in range(size):
                    letters = queue[head, row]
                    if direction == 0 and row == line:
                        letters = letters >> 5 | (letters & 31) << first
                    elif direction == 1 and row == line:
                        letters = (letters & (1 << first) - 1) << 5 | letters >> first
                    elif direction == 2:
                        above = row - 1 if row else size - 1
                        letters = letters & ~column | queue[head, above] & column
                    elif direction == 3:
                        below = row + 1 if row + 1 < size else 0
                        letters = letters & ~column | queue[head, below] & column
                    queue[tail, row] = letters
                    words = words and is_word[letters]
                if words:
                    state[_FOUND] = 1
                if _remember(queue, tail, seen):
                    tail += 1
        head += 1
    state[_HEAD], state[_TAIL] = head, tail


def par(rows: Sequence[str], words: frozenset[str], budget: int) -> int:
    """The fewest moves to rows of these words. The budget counts the positions expanded."""
    if all(row in words for row in rows):
        return 0
    size, is_word = len(rows), _word_table(words, len(rows))
    queue, seen = np.empty((_FIRST_ROOM, size), np.int32), np.zeros(2 * _FIRST_ROOM, np.int32)
    queue[0] = [_number(row) for row in rows]
    _remember_all(queue, 0, 1, seen)
    state = np.array([0, 1, 0, 0, 0], np.int32)

    def advance(count: int) -> bool:
        nonlocal queue, seen
        if state[_TAIL] + count * 4 * size >= len(queue):
            if len(queue) >= MAX_POSITIONS:
                raise BudgetExceeded(
                    f"the checker keeps at most {MAX_POSITIONS:,} positions, "
                    f"and par is at least {state[_DEPTH]}"
                )
            queue = np.concatenate([queue, np.empty_like(queue)])
            seen = np.zeros(2 * len(queue), np.int32)
            tail = int(state[_TAIL])
            for start in range(0, tail, _FIRST_ROOM):
                batch.checkpoint()
                _remember_all(queue, start, min(start + _FIRST_ROOM, tail), seen)
        _expand(queue, seen, is_word, state, count)
        return bool(state[_FOUND] or state[_HEAD] == state[_TAIL])

    run_in_slices(advance, budget, 1000)
    if not state[_FOUND]:
        raise NoSolution("the checker finds no way to rows of common words")
    return int(state[_DEPTH])


def replay(rows: Sequence[str], moves: Sequence[str]) -> list[str]:
    """The rows after some moves."""
    grid = np.array([list(row) for row in rows])
    for axis, number, arrow in map(tuple, moves):
        line = (grid if axis == "r" else grid.T)[int(number) - 1]
        line[:] = np.roll(line, 1 if arrow in ">v" else -1)
    return ["".join(row) for row in grid]


def verify(rows: Sequence[str], route: Sequence[str], words: frozenset[str], budget: int) -> None:
    """Raises unless the route ends in these words and no route is shorter."""
    for row in replay(rows, route):
        if row not in words:
            raise InvalidPuzzle(f"the route ends in {row}, which is not a common word")
    if (fewest := par(rows, words, budget)) != len(route):
        raise InvalidPuzzle(f"the route has {len(route)} moves, but the checker needs {fewest}")
