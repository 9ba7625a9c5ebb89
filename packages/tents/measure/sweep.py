"""Every Tents variant and level over many seeds, and how its puzzles look beside published ones."""

import statistics
from collections.abc import Sequence

from seedpuzzles import tents
from tooling.benchmarks import support
from tooling.sweeps import every_level


def trees(puzzle: tents.Puzzle) -> int:
    """How many trees there are."""
    return "".join(puzzle.trees).count("T")


def look(name: str, puzzles: Sequence[tents.Puzzle]) -> str:
    """A row of the manual's table: the shares of cells with a tree, and of counts that are 0."""
    wooded = statistics.mean(trees(one) / len("".join(one.trees)) for one in puzzles)
    zeros = statistics.mean((one.rows + one.columns).count(0) / sum(one.shape) for one in puzzles)
    return f"| {name} | {wooded:.1%} | {zeros:.1%} |"


def looks() -> None:
    """Prints that table."""
    for level in tents.variants["12x12"]:
        print(
            look(
                f"12x12 `{level}`",
                [*tents.generate_many(50, "SWEEP", variant="12x12", level=level)],
            )
        )
    print(look("Published", [*tents.read(support.corpus("tents/published.jsonl"))]))


if __name__ == "__main__":
    every_level("tents", {"trees": trees})
    looks()
