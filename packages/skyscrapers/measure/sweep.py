"""Every Skyscrapers variant and level over many seeds, and its looks beside published puzzles."""

import os
import statistics
from collections.abc import Sequence

import seedcore
from seedpuzzles import skyscrapers
from tooling.benchmarks import support
from tooling.sweeps import every_level, require

GAME = seedcore.game("skyscrapers")


def givens(puzzle: skyscrapers.Puzzle) -> int:
    """How many towers are given."""
    return sum(map(str.isdigit, "".join(puzzle.givens)))


def look(name: str, puzzles: Sequence[skyscrapers.Puzzle]) -> str:
    """A row of the manual's table."""
    clues = [clue for puzzle in puzzles for side in puzzle.sides for clue in side if clue]
    counts = [givens(puzzle) for puzzle in puzzles]
    cells = (
        f"{name}, {len(puzzles)}",
        f"{statistics.mean(map(bool, counts)):.0%}",
        f"{statistics.mean(counts):.1f}",
        f"{len(clues) / len(puzzles):.1f}",
        f"{statistics.mean(clues):.1f}",
    )
    return f"| {puzzles[0].size}x{puzzles[0].size} | {' | '.join(cells)} |"


def looks() -> None:
    """Prints each size's published puzzles, if the corpus is at hand, and 25 a level of ours."""
    has_corpus = "SEEDPUZZLES_CORPUS" in os.environ
    published = support.corpus_puzzles(GAME, "published.jsonl") if has_corpus else []
    for size in range(4, 10):
        variant = f"{size}x{size}"
        if outside := [puzzle for puzzle in published if puzzle.size == size]:
            print(look("Published", outside))
        for edition in (2, 1):
            ours = [
                puzzle
                for level in skyscrapers.variants_of(edition).get(variant, ())
                for puzzle in skyscrapers.generate_many(
                    25, "SWEEP", variant=variant, level=level, edition=edition
                )
            ]
            if ours:
                print(look(f"Edition {edition}", ours), flush=True)


if __name__ == "__main__":
    for number in skyscrapers.editions:
        every_level("skyscrapers", {"clues": lambda one: one.clues, "givens": givens}, number)
    for level in skyscrapers.variants["5x5"]:
        sets = {str(one.sides) for one in skyscrapers.generate_many(300, "SWEEP", level=level)}
        require(len(sets) == 300, f"two {level} puzzles differ only in their givens")
    looks()
