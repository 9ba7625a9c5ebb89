"""Every Futoshiki variant and level over many seeds."""

from seedpuzzles import futoshiki
from tooling.sweeps import every_level


def givens(puzzle: futoshiki.Puzzle) -> int:
    """How many digits are given."""
    return sum(map(str.isdigit, "".join(puzzle.givens)))


if __name__ == "__main__":
    every_level("futoshiki", {"signs": lambda puzzle: len(puzzle.less), "givens": givens})
