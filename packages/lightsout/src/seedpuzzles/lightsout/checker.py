"""A second solver, written from the rules alone.

The engine has an unknown for each column and compares solutions by a transform. This has an unknown
for each cell, and visits the solutions one by one. A set of cells is the bits of an int.
"""

from collections.abc import Iterable, Sequence

from seedcore import BudgetExceeded, batch

MOST_SOLUTIONS = 2**24
"""The most that are visited, whatever the budget."""


def _lit(lights: Sequence[str]) -> int:
    return int("".join(lights)[::-1], 2)


def _switched(width: int, height: int, row: int, col: int) -> int:
    near = [(row, col), (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)]
    return sum(1 << r * width + c for r, c in near if 0 <= r < height and 0 <= c < width)


def clears(lights: Sequence[str], moves: Iterable[str]) -> bool:
    """Whether presses, in their standard spelling, put out every light."""
    lit = _lit(lights)
    for move in moves:
        row, col = map(int, move[1:].split("c"))
        lit ^= _switched(len(lights[0]), len(lights), row - 1, col - 1)
    return lit == 0


def solutions(lights: Sequence[str]) -> tuple[int | None, list[int]]:
    """One solution if there is any, and a basis of the presses that change nothing."""
    width, height = len(lights[0]), len(lights)
    by_last_light: dict[int, tuple[int, int]] = {}

    def cancel(lit: int, presses: int) -> tuple[int, int]:
        while known := by_last_light.get(lit.bit_length()):
            lit, presses = lit ^ known[0], presses ^ known[1]
        return lit, presses

    quiet = []
    for cell in range(width * height):
        batch.checkpoint()
        lit, presses = cancel(_switched(width, height, *divmod(cell, width)), 1 << cell)
        if lit:
            by_last_light[lit.bit_length()] = lit, presses
        else:
            quiet.append(presses)
    lit, presses = cancel(_lit(lights), 0)
    return None if lit else presses, quiet


def par(lights: Sequence[str], budget: int = MOST_SOLUTIONS) -> int | None:
    """The fewest presses, or None if the lights cannot be put out."""
    presses, quiet = solutions(lights)
    if not presses:
        return presses
    if 2 ** len(quiet) > (most := min(budget, MOST_SOLUTIONS)):
        raise BudgetExceeded(f"the checker compares at most {most} solutions, not 2**{len(quiet)}")
    fewest = presses.bit_count()
    for number in range(1, 2 ** len(quiet)):
        # In Gray code order, each solution differs from the last by one pattern.
        presses ^= quiet[(number & -number).bit_length() - 1]
        fewest = min(fewest, presses.bit_count())
        if not number % 2**13:
            batch.checkpoint()
    return fewest
