"""Every Kakuro variant and level over many seeds."""

import re
from collections import Counter
from typing import cast

from seedpuzzles import kakuro
from seedpuzzles.bench import cpsat
from tooling.sweeps import checked, histogram, require


def run_lengths(rows: list[str]) -> Counter[int]:
    """How many runs there are of each length."""
    lines = [*rows, *map("".join, zip(*rows, strict=True))]
    return Counter(len(run) for line in lines for run in re.findall(r"\.+", line))


def is_connected(rows: list[str]) -> bool:
    """Whether the white cells are in one piece."""
    left = {(r, c) for r, row in enumerate(rows) for c, cell in enumerate(row) if cell == "."}
    reached = [left.pop()]
    for r, c in reached:
        near = left & {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)}
        left -= near
        reached += near
    return not left


def sweep(variant: str, level: str, count: int) -> Counter[str]:
    """Checks uniqueness, level, variety and looks. Returns the techniques that were used."""
    keys, layouts = set(), set()
    lengths: Counter[int] = Counter()
    techniques: Counter[str] = Counter()
    for number, (made, grade) in enumerate(checked("kakuro", variant, level, count)):
        puzzle = cast("kakuro.Puzzle", made)
        rows = kakuro.start(puzzle).rows
        inner = "".join(row[1:] for row in rows[1:])
        runs = run_lengths(rows)
        require(inner == inner[::-1], f"{puzzle.id} is not symmetric")
        require(is_connected(rows), f"{puzzle.id} is not connected")
        require(min(runs) > 1 and len(runs) > 1, f"{puzzle.id} has the runs {histogram(runs)}")
        if number % 15 == 0:
            require(cpsat.count(puzzle)[0] == 1, f"{puzzle.id} is not unique by CP-SAT")
        keys.add(puzzle.canonical_key())
        layouts.add(inner)
        lengths += runs
        techniques.update(grade.techniques)
    print(f"{variant} {level}: {count} puzzles, {len(layouts)} layouts; runs {histogram(lengths)}")
    require(len(keys) == count, "two puzzles are the same")
    require(variant != "10x10" or len(layouts) >= 100, "too few layouts")
    return techniques


if __name__ == "__main__":
    used: Counter[str] = Counter()
    for variant, levels in kakuro.variants.items():
        for level in levels:
            used += sweep(variant, level, 30 if variant in ("12x12", "16x16") else 300)
    print(f"techniques: {dict(used)}")
    require(set(used) == set(kakuro.techniques) - {"guess"}, "a technique never fires")
