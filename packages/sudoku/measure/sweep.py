"""Every variant and level of Sudoku's edition 1 over many seeds, and every 4x4 puzzle there is.

Edition 2 is in the sweep of fairness.
"""

from collections import Counter
from itertools import product
from typing import cast

from seedcore import Grade
from seedpuzzles import sudoku
from tooling.sweeps import checked, histogram, require

BANDS = {
    "easy": range(36, 46),
    "medium": range(30, 36),
    "hard": range(26, 31),
    "expert": range(24, 28),
    "evil": range(22, 26),
}


def sweep(variant: str, level: str, count: int) -> None:
    """Checks uniqueness, level, clue counts and, for evil, the share without a guess."""
    clues: Counter[int] = Counter()
    explained = 0
    for puzzle, grade in checked("sudoku", variant, level, count):
        clues[cast("sudoku.Puzzle", puzzle).clues] += 1
        explained += not grade.guesses
    print(f"{variant} {level}: {explained} of {count} without a guess; clues {histogram(clues)}")
    require(explained >= 0.95 * count, "too many guesses")
    if variant.startswith("9x9"):
        require(sorted(clues) == list(BANDS[level]), "the clue counts are not the band")
    if variant == "9x9":
        require(min(clues.values()) > 0.7 * count / len(clues), "the clue counts are uneven")


def every_4x4() -> None:
    """Shows that 4x4 has one level. Up to symmetry there are only these two full grids."""
    levels: Counter[str] = Counter()
    for grid in ("1234341221434321", "1234341223414123"):
        lines = map("".join, product(*((digit, ".") for digit in grid)))
        grades = sudoku.grade_many(lines, errors="return")
        levels.update(grade.level for grade in grades if isinstance(grade, Grade))
    print(f"every 4x4 puzzle with one solution: {dict(levels)}")
    require(tuple(levels) == sudoku.variants["4x4"], "4x4 has other levels than it offers")


if __name__ == "__main__":
    for variant, levels in sudoku.variants_of(1).items():
        for level in levels:
            sweep(variant, level, 2000 if variant == "9x9" else 200)
    every_4x4()
