"""Every Akari variant and level over many seeds, and its look beside published puzzles."""

from collections.abc import Iterable

import seedcore
from seedpuzzles import akari
from tooling.benchmarks import support
from tooling.sweeps import every_level


def look(name: str, puzzles: Iterable[akari.Puzzle]) -> str:
    """A row of the manual's table: the shares of walls, of numbers, and of each number."""
    cells = "".join("".join(puzzle.walls) for puzzle in puzzles)
    walls = len(cells) - cells.count(".")
    numbers = walls - cells.count("#")
    each = ", ".join(f"{cells.count(digit) / numbers:.0%}" for digit in "01234")
    return f"| {name} | {walls / len(cells):.0%} | {numbers / walls:.0%} | {each} |"


def looks() -> None:
    """Prints the manual's table, from 100 puzzles of each level."""
    for level in akari.variants["10x10"]:
        print(look(f"`{level}`", akari.generate_many(100, "SWEEP", level=level)))
    print(look("Published", support.corpus_puzzles(seedcore.game("akari"), "published.jsonl")))


if __name__ == "__main__":
    every_level("akari", {"numbers": lambda puzzle: sum(map(str.isdigit, "".join(puzzle.walls)))})
    looks()
