"""A second counter, written from the rules alone. It shares no code with the engine.

It is an exact cover: choose one filling of each cage, so that each row and column gets each digit
once. A set of fillings is one Python integer, as is a product, so nothing can overflow. A cage with
too many fillings is chosen cell by cell, and its number is checked after each.
"""

import math
from collections.abc import Iterator, Sequence
from functools import reduce
from operator import or_
from typing import TypeAlias

from seedcore import BudgetExceeded, batch
from seedpuzzles.calcudoku.cages import Cage

Filling: TypeAlias = tuple[tuple[int, int], ...]
"""Cells with their digits."""

_MOST_CELLS = 5
"""Of a cage whose fillings are listed."""
_NODES_A_CHOICE = 20
"""A choice takes about as long as so many nodes of a compiled checker."""


def _may_give(cage: Cage, digits: Sequence[int], size: int) -> bool:
    """Whether a cage that holds these digits so far can reach its number. Exact once it is full."""
    sign, number, empty = cage.sign, cage.number, len(cage.cells) - len(digits)
    if sign in "+=?" and empty <= number - sum(digits) <= empty * size:
        return True
    quotient, remainder = divmod(number, math.prod(digits))
    if sign in "*?" and not remainder and 1 <= quotient <= size**empty:
        return True
    if len(cage.cells) != 2 or sign not in "-/?":
        return False
    low, high = min(digits, default=0), max(digits, default=0)
    return (
        empty > 0
        or (sign != "/" and high - low == number)
        or (sign != "-" and high == low * number)
    )


def _fillings(cage: Cage, size: int, begun: tuple[int, ...] = ()) -> Iterator[Filling]:
    if len(begun) == len(cage.cells):
        yield tuple(zip(cage.cells, begun, strict=True))
        return
    row, col = divmod(cage.cells[len(begun)], size)
    earlier = zip(cage.cells, begun, strict=False)
    taken = {digit for cell, digit in earlier if cell // size == row or cell % size == col}
    for digit in range(1, size + 1):
        if digit not in taken and _may_give(cage, (*begun, digit), size):
            yield from _fillings(cage, size, (*begun, digit))


def count(size: int, cages: Sequence[Cage], limit: int, budget: int) -> tuple[int, list[list[int]]]:
    """The number of solutions up to ``limit``, and the rows of the first."""
    listed = [cage for cage in cages if len(cage.cells) <= _MOST_CELLS]
    large = [cage for cage in cages if len(cage.cells) > _MOST_CELLS]
    loose = set(range(size**2)).difference(*(cage.cells for cage in listed))
    fillings: list[Filling] = [((c, digit),) for c in sorted(loose) for digit in range(1, size + 1)]
    for cage in listed:
        batch.checkpoint()
        fillings += _fillings(cage, size)

    # What must be covered once: each cell, each digit of a row, and each digit of a column.
    def items(cell: int, digit: int) -> tuple[int, int, int]:
        row, col = divmod(cell, size)
        return cell, (size + row) * size + digit - 1, (2 * size + col) * size + digit - 1

    covers = [{item for pair in filling for item in items(*pair)} for filling in fillings]
    coverers = [0] * (3 * size**2)
    for number, covered in enumerate(covers):
        batch.checkpoint()
        for item in covered:
            coverers[item] |= 1 << number
    left = budget

    def solutions(alive: int, wanted: set[int], grid: dict[int, int]) -> Iterator[dict[int, int]]:
        nonlocal left
        batch.checkpoint()
        if (left := left - _NODES_A_CHOICE - len(fillings) // 500) < 0:
            raise BudgetExceeded(f"the checker used its budget of {budget} nodes; raise the budget")
        if not all(_may_give(c, [grid[at] for at in c.cells if at in grid], size) for c in large):
            return
        if not wanted:
            yield grid
            return
        choices = min((alive & coverers[item] for item in wanted), key=int.bit_count)
        while choices:
            choices ^= 1 << (number := choices.bit_length() - 1)
            clashing = reduce(or_, (coverers[item] for item in covers[number]))
            yield from solutions(
                alive & ~clashing, wanted - covers[number], grid | dict(fillings[number])
            )

    found, first = 0, list[list[int]]()
    for grid in solutions((1 << len(fillings)) - 1, set(range(len(coverers))), {}):
        first = first or [[grid[row * size + col] for col in range(size)] for row in range(size)]
        if (found := found + 1) == limit:
            break
    return found, first
