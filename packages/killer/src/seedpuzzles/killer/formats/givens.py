"""Solo has no cages of one cell, and a Killer Sudoku here has no givens. Each stands for the other.

A given lies in a larger cage, which forbids its digit in the other cells. So the two puzzles have
the same solutions only where that digit could not stand there anyway.
"""

from collections.abc import Mapping, Sequence
from itertools import combinations

from seedcore import InvalidPuzzle, Unsupported
from seedcore.grid.cells import name
from seedpuzzles.killer.cages import Box, Cage, sides


def _see(box: Box, one: int, other: int) -> bool:
    """Whether two cells share a row, a column or a box."""
    (a, b), (c, d) = (divmod(cell, box[0] * box[1]) for cell in (one, other))
    return a == c or b == d or (a // box[0], b // box[1]) == (c // box[0], d // box[1])


def _rest(cage: Cage, digits: Mapping[int, int]) -> Cage:
    """A cage without its givens."""
    total = cage.sum - sum(digits.get(cell, 0) for cell in cage.cells)
    return Cage(total, tuple(cell for cell in cage.cells if cell not in digits))


def _adds_no_rule(box: Box, cage: Cage, digits: Mapping[int, int]) -> bool:
    """Whether a cage's givens differ, and houses or the sum keep each out of its other cells."""
    given = [digits[cell] for cell in cage.cells if cell in digits]
    total, cells = _rest(cage, digits)
    size = box[0] * box[1]

    def is_kept_out(digit: int) -> bool:
        places = [place for place in digits if digits[place] == digit]
        if all(any(_see(box, cell, place) for place in places) for cell in cells):
            return True
        sets = combinations(range(1, size + 1), len(cells))
        return not any(digit in chosen and sum(chosen) == total for chosen in sets)

    return (
        len(cage.cells) <= size and len(set(given)) == len(given) and all(map(is_kept_out, given))
    )


def from_cages(box: Box, cages: Sequence[Cage]) -> tuple[list[Cage], dict[int, int]]:
    """The same puzzle with each cage of one cell as a given in a neighbouring cage."""
    size = box[0] * box[1]
    digits = {cells[0]: total for total, cells in cages if len(cells) == 1}
    cage_of = {cell: cage for cage in cages for cell in cage.cells}
    for cell in digits:
        if len(cage_of[cell].cells) > 1:
            continue
        near = (cage_of[a + b - cell] for a, b in sides(size) if cell in (a, b))
        wider = (Cage(one.sum + digits[cell], tuple(sorted((*one.cells, cell)))) for one in near)
        cage = next((one for one in wider if _adds_no_rule(box, one, digits)), None)
        if cage is None:
            raise Unsupported(
                f"Solo has no cages of one cell, and {name(cell, size)} cannot join a neighbour "
                "as a given without changing the rules; use to_line"
            )
        cage_of |= dict.fromkeys(cage.cells, cage)
    return list(dict.fromkeys(cage_of.values())), digits


def to_cages(box: Box, cages: Sequence[Cage], digits: Mapping[int, int]) -> list[Cage]:
    """The inverse of ``from_cages``."""
    found = [Cage(digit, (cell,)) for cell, digit in digits.items()]
    for cage in cages:
        rest, place = _rest(cage, digits), name(cage.cells[0], box[0] * box[1])
        if rest != cage and (rest.sum < 0 or bool(rest.sum) != bool(rest.cells)):
            raise InvalidPuzzle(f"the givens in the cage at {place} do not fit its sum")
        if rest != cage and not _adds_no_rule(box, cage, digits):
            raise InvalidPuzzle(
                f"the game id has givens that only the cage at {place} keeps from repeating; "
                "a Killer Sudoku here has cages of one cell instead, which cannot say that"
            )
        if rest.cells:
            found.append(rest)
    return found
