"""Every Star Battle variant and level over many seeds, and every 5x5 puzzle there is."""

import os
import subprocess
from collections import Counter
from pathlib import Path

from seedcore.testing import recorded
from seedpuzzles import starbattle
from tooling.sweeps import checked, every_level, require


def sizes(puzzle: starbattle.Puzzle) -> list[int]:
    """The number of cells in each region, rising."""
    return sorted(Counter("".join(puzzle.regions)).values())


def two_stars() -> None:
    """The usual published size gets as many seeds as the default variant."""
    for level in starbattle.variants["10x10-2"]:
        keys = {
            puzzle.canonical_key() for puzzle, _ in checked("starbattle", "10x10-2", level, 300)
        }
        print(f"10x10-2 {level}: {len(keys)} different of 300", flush=True)
        require(len(keys) == 300, f"10x10-2 {level} repeats itself")


def whole_corpus() -> None:
    """Includes the large puzzles, for which the tests leave out the checker."""
    rows = recorded.rows("starbattle/labelled.jsonl") + recorded.rows("starbattle/published.jsonl")
    for row in rows:
        recorded.check_answers(row)
    print(f"corpus: {len(rows)} puzzles agree with their records and the checker", flush=True)


def every_5x5() -> None:
    """Shows which levels 5x5 has, by trying every way to draw its regions."""
    command = ["cargo", "run", "-q", "--release", "-pseedpuzzles-starbattle", "--example=every_5x5"]
    lines = subprocess.check_output(command, cwd=Path(__file__).parent, text=True).splitlines()
    puzzles = {int(tier): int(count) for tier, count in map(str.split, lines)}
    print(f"5x5 puzzles with one solution, by tier (4 is any above 3): {puzzles}")
    exist = [tier for tier, count in puzzles.items() if count]
    offered = list(range(1, len(starbattle.variants["5x5-1"]) + 1))
    require(exist == offered, "5x5 has other levels than it offers")


if __name__ == "__main__":
    every_level(
        "starbattle",
        {"smallest region": lambda p: sizes(p)[0], "largest region": lambda p: sizes(p)[-1]},
    )
    two_stars()
    if os.environ.get("SEEDPUZZLES_CORPUS"):
        whole_corpus()
    every_5x5()
