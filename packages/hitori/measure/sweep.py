"""Every Hitori variant and level over many seeds, and its look beside published puzzles."""

import statistics
from collections.abc import Sequence

import seedcore
from seedpuzzles import hitori
from tooling.benchmarks import support
from tooling.sweeps import every_level


def shaded(puzzle: hitori.Puzzle) -> int:
    """How many cells its solution shades."""
    return hitori.solve(puzzle).to_line().count("1")


def twins(puzzle: hitori.Puzzle, apart: int) -> int:
    """How many equal numbers stand so many cells apart in a line."""
    grid = puzzle.to_numpy()
    return sum(int((one[apart:] == one[:-apart]).sum()) for one in (grid, grid.T))


def look(name: str, puzzles: Sequence[hitori.Puzzle]) -> str:
    """A row of the manual's table: the mean numbers of shaded cells, pairs and sandwiches."""
    counts = [(shaded(one), twins(one, 1), twins(one, 2)) for one in puzzles]
    means = (f"{statistics.mean(each):.0f}" for each in zip(*counts, strict=True))
    return f"| {name} | {' | '.join(means)} |"


if __name__ == "__main__":
    every_level("hitori", {"shaded": shaded})
    published = support.corpus_puzzles(seedcore.game("hitori"), "published.jsonl")
    print(look("Published", [one for one in published if one.shape == (10, 10)]))
    for level in hitori.variants["10x10"]:
        ours = hitori.generate_many(100, "SWEEP", variant="10x10", level=level)
        print(look(f"`{level}`", list(ours)))
