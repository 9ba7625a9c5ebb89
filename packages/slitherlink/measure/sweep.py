"""Every Slitherlink variant and level over many seeds, and its look beside published puzzles."""

import statistics
from collections import Counter
from collections.abc import Sequence

import seedcore
from seedpuzzles import slitherlink
from tooling.benchmarks import support
from tooling.sweeps import every_level


def visited(puzzle: slitherlink.Puzzle) -> float:
    """The share of the dots that lie on the loop."""
    lines = "".join(slitherlink.solve(puzzle).rows).count("1")
    return lines / (len(puzzle.clues) + 1) / (len(puzzle.clues[0]) + 1)


def row(title: str, puzzles: Sequence[slitherlink.Puzzle]) -> str:
    """A row of the manual's table."""
    cells = Counter("".join(line for puzzle in puzzles for line in puzzle.clues))
    clues = cells.total() - cells["."]
    mix = ", ".join(f"{cells[clue] / clues:.0%}" for clue in "0123")
    loop = statistics.mean(map(visited, puzzles))
    return f"| {title} | {clues / cells.total():.0%} | {mix} | {loop:.0%} |"


def looks() -> None:
    """Prints that table, from 30 puzzles a level."""
    for level in slitherlink.variants["10x10"]:
        made = slitherlink.generate_many(30, "SWEEP", variant="10x10", level=level)
        print(row(f"10x10 `{level}`", list(made)))
    published = support.corpus_puzzles(seedcore.game("slitherlink"), "published.jsonl")
    print(row(f"{len(published)} published", published))


if __name__ == "__main__":
    every_level("slitherlink")
    looks()
