"""Every variant and level over many seeds, their looks, and the hardest forum puzzles."""

import os
import time
from collections import Counter
from statistics import median
from typing import cast

from seedpuzzles import killer
from seedpuzzles.bench import cpsat
from tooling.sweeps import checked, every_level, histogram, require

from . import looks
from .benchmark import forum

COUNT = 300
THIRD_OPINIONS = 5
"""How many puzzles of each level CP-SAT counts too."""


def sweep(variant: str, level: str) -> set[str]:
    """Checks uniqueness, level and variety, and gives the techniques that were used."""
    maps, techniques = set(), set[str]()
    sizes: Counter[int] = Counter()
    for number, (made, grade) in enumerate(checked("killer", variant, level, COUNT)):
        puzzle = cast("killer.Puzzle", made)
        maps.add(tuple(cage.cells for cage in puzzle.cages))
        sizes.update(len(cage.cells) for cage in puzzle.cages)
        techniques.update(grade.techniques)
        if number < THIRD_OPINIONS:
            require(cpsat.count(puzzle)[0] == 1, f"CP-SAT rejects {puzzle.id}")
    print(f"{variant} {level}: {len(maps)} cage maps in {COUNT}; cages by size {histogram(sizes)}")
    require(len(maps) == COUNT, "a cage map repeats")
    return techniques


def solve_the_forum() -> None:
    """Solves every classic row within the default budget, and prints the processor time."""
    times: dict[str, list[float]] = {}
    for collection, puzzle, recorded in forum():
        start = time.thread_time()
        solution = killer.solve(puzzle)
        group = collection if collection.startswith(("TAREK", "MATHEMAGIC")) else "Others"
        times.setdefault(group, []).append(1000 * (time.thread_time() - start))
        right = killer.check(puzzle, solution).solved and recorded in ("", solution.to_line())
        require(right, f"a wrong solution in {collection}")
    print("| Collection | Puzzles | Median | Slowest |\n|---|---|---|---|")
    for group, each in times.items():
        print(f"| {group} | {len(each)} | {median(each):,.0f} ms | {max(each):,.0f} ms |")


if __name__ == "__main__":
    for variant, levels in killer.variants.items():
        used = set.union(*(sweep(variant, level) for level in levels))
        named = set(killer.techniques_of(1)) - {"guess"}
        require(used == named, f"{variant} used only {sorted(used)}")
    every_level("killer", edition=2, rare=["hidden triple", "contradiction"])
    looks.report()
    if os.environ.get("SEEDPUZZLES_CORPUS"):
        solve_the_forum()
