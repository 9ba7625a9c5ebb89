"""Every Futoshiki variant and level over many seeds, and how full its puzzles are."""

import statistics
import subprocess
from collections.abc import Sequence

from seedpuzzles import futoshiki
from tooling.benchmarks import support
from tooling.sweeps import every_level

# Unequal's nearest difficulty to each level. Its trivial puzzles have no signs.
UNEQUAL = {"easy": "e", "medium": "e", "hard": "k", "expert": "x"}


def givens(puzzle: futoshiki.Puzzle) -> int:
    """How many digits are given."""
    return sum(map(str.isdigit, "".join(puzzle.givens)))


def look(puzzles: Sequence[futoshiki.Puzzle]) -> str:
    """The mean numbers of signs and of givens."""
    signs = statistics.mean(len(puzzle.less) for puzzle in puzzles)
    return f"{signs:.0f} and {statistics.mean(map(givens, puzzles)):.1f}"


def looks() -> None:
    """Prints the manual's table, from 30 puzzles of each kind."""
    unequal = support.program("sgt-unequal", "sgt-puzzles")
    for size in (5, 7):
        for level, difficulty in UNEQUAL.items():
            command = [unequal, "--generate", "30", f"{size}d{difficulty}#1"]
            theirs = map(futoshiki.parse, subprocess.check_output(command, text=True).split())
            ours = futoshiki.generate_many(30, "SWEEP", variant=f"{size}x{size}", level=level)
            print(
                f"| {size}x{size} `{level}` | {look([*ours])} | `{difficulty}`: {look([*theirs])} |"
            )


if __name__ == "__main__":
    every_level("futoshiki", {"signs": lambda puzzle: len(puzzle.less), "givens": givens})
    looks()
