"""Every Skyscrapers variant and level over many seeds."""

from seedpuzzles import skyscrapers
from tooling.sweeps import every_level, require


def givens(puzzle: skyscrapers.Puzzle) -> int:
    """How many towers are given."""
    return sum(map(str.isdigit, "".join(puzzle.givens)))


if __name__ == "__main__":
    every_level("skyscrapers", {"clues": lambda puzzle: puzzle.clues, "givens": givens})
    for level in skyscrapers.variants["5x5"]:
        sets = {str(one.sides) for one in skyscrapers.generate_many(300, "SWEEP", level=level)}
        require(len(sets) == 300, f"two {level} puzzles differ only in their givens")
