"""Every Calcudoku variant and level over many seeds, and its cages beside published ones."""

from collections import Counter
from collections.abc import Sequence

import seedcore
from seedpuzzles import calcudoku
from tooling.benchmarks import support
from tooling.sweeps import every_level

GAME = seedcore.game("calcudoku")


def look(title: str, puzzles: Sequence[calcudoku.Puzzle]) -> str:
    """The mean number of cages, and the shares of each size and sign."""
    cages = [cage for puzzle in puzzles for cage in puzzle.cages]
    sizes, signs = Counter(min(len(c.cells), 4) for c in cages), Counter(c.sign for c in cages)
    counts = [*(sizes[size] for size in (1, 2, 3, 4)), *(signs[sign] for sign in "+-*/")]
    shares = " | ".join(f"{count / len(cages):.0%}" for count in counts)
    return f"| {title} | {len(cages) / len(puzzles):.0f} | {shares} |"


def looks() -> None:
    """Prints the manual's table."""
    published = support.corpus_puzzles(GAME, "published.jsonl")
    for size in (6, 9):
        variant, theirs = f"{size}x{size}", [one for one in published if one.size == size]
        print(look(f"Published {variant}, {len(theirs)}", theirs))
        for level in GAME.variants[variant]:
            ours = calcudoku.generate_many(100, "SWEEP", variant=variant, level=level)
            print(look(f"`{variant}` `{level}`", list(ours)))


if __name__ == "__main__":
    every_level("calcudoku", {"cages": lambda puzzle: len(puzzle.cages)})
    looks()
