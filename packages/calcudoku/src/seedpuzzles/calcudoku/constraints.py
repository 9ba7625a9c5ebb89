"""The rules as constraints, for CNF and CP-SAT."""

import operator
from collections.abc import Callable, Sequence
from itertools import product

from seedcore.toolkit.constraints import (
    Answer,
    Board,
    Constraints,
    Line,
    Model,
    Variable,
    by_cell,
    latin_square,
)


def _pair_gives(sign: str, number: int, low: int, high: int) -> bool:
    results = {"+": low + high, "*": low * high, "-": high - low, "/": high / low}
    return number in (results.values() if sign == "?" else [results[sign]])


def _reaches(
    model: Model,
    cells: Line,
    digits: range,
    combine: Callable[[int, int], int],
    steps: Sequence[int],
) -> Variable:
    """A flag for whether the cells, combined in turn from the first of ``steps``, make the last.

    Each cell has a variable for the index of the result so far, or one more if it is none of those.
    """
    index = {result: at for at, result in enumerate(steps)}
    lost, so_far = len(steps), model.number(0, 0)
    rows = [(index[a], b, index.get(combine(a, b), lost)) for a, b in product(steps, digits)]
    rows += [(lost, digit, lost) for digit in digits]
    for cell in cells:
        before, so_far = so_far, model.number(0, lost)
        model.table([before, cell, so_far], rows)
    return model.among(so_far, [lost - 1])


def _cage(model: Model, sign: str, number: int, cells: Line, size: int) -> None:
    digits, greatest_sum = range(1, size + 1), size * len(cells)
    if sign in "+=":
        # Any sum that is out of reach will do for one that would pass a solver's 64 bits.
        model.total(cells, min(number, greatest_sum + 1))
    elif len(cells) == 2:
        pairs = product(digits, repeat=2)
        model.table(cells, [pair for pair in pairs if _pair_gives(sign, number, *sorted(pair))])
    elif sign == "*" or not 0 < number <= greatest_sum:
        model.product(cells, number)
    else:
        divisors = [each for each in range(1, number + 1) if number % each == 0]
        added = _reaches(model, cells, digits, operator.add, range(number + 1))
        model.at_least_one([added, _reaches(model, cells, digits, operator.mul, divisors)])


def _state(model: Model, board: Board) -> Answer:
    size = board["size"]
    rows = latin_square(model, ["." * size] * size)
    for sign, number, cells in board["cages"]:
        _cage(model, sign, number, [rows[cell // size][cell % size] for cell in cells], size)
    return by_cell(rows)


CONSTRAINTS = Constraints(_state)
