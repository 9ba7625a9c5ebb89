"""Every Takuzu variant and level over many seeds, its look, and the number of full 6x6 grids."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path
from statistics import median

from seedpuzzles import takuzu
from seedpuzzles.takuzu import checker
from tooling.sweeps import every_level, require


def has_bare_line(puzzle: takuzu.Puzzle) -> bool:
    """Whether a row or a column has no given."""
    lines = [*puzzle.givens, *zip(*puzzle.givens, strict=True)]
    return any(set(line) == {"."} for line in lines)


def commoner_share(puzzle: takuzu.Puzzle) -> float:
    """The commoner digit's share of the givens."""
    return max(map("".join(puzzle.givens).count, "01")) / puzzle.clues


def contradictions(puzzle: takuzu.Puzzle) -> int:
    """How many its own edition's grade needs; with no id, edition 2's."""
    return takuzu.grade(puzzle, edition=puzzle.edition or 2).techniques.get("contradiction", 0)


def print_look(name: str, puzzles: Sequence[takuzu.Puzzle]) -> None:
    """A row of the manual's table."""
    given = median(puzzle.clues / (puzzle.shape[0] * puzzle.shape[1]) for puzzle in puzzles)
    bare = sum(map(has_bare_line, puzzles)) / len(puzzles)
    share, most = max(map(commoner_share, puzzles)), max(map(contradictions, puzzles))
    print(f"| {name} | {given:.0%} | {bare:.0%} | {share:.0%} | {most} |")


def compare_looks() -> None:
    """Ours against outside puzzles, if those are at hand, over the same sizes."""
    print("| Puzzles | Cells given | With a bare line | Commoner digit | Contradictions |")
    if corpus := os.environ.get("SEEDPUZZLES_CORPUS"):
        for name in ("published-twins-allowed", "tatham"):
            puzzles = list(takuzu.read(Path(corpus, "takuzu", f"{name}.jsonl")))
            print_look(name, puzzles)
            for edition in takuzu.editions:
                used = [grade.techniques for grade in takuzu.grade_many(puzzles, edition=edition)]
                counts = [sum(step in one for one in used) for step in ("contradiction", "guess")]
                print(f"  by edition {edition}, with a contradiction and with a guess: {counts}")
    for edition in reversed(takuzu.editions):
        for level in takuzu.variants["8x8"]:
            made = (
                takuzu.generate_many(50, "SWEEP", variant=f"{n}x{n}", level=level, edition=edition)
                for n in (8, 10, 12, 14)
            )
            print_look(f"Edition {edition}, {level}", [one for batch in made for one in batch])


if __name__ == "__main__":
    measures: dict[str, Callable[[takuzu.Puzzle], int]] = {"givens": lambda puzzle: puzzle.clues}
    every_level("takuzu", measures)
    measures |= {"signs": lambda puzzle: len(puzzle.signs), "contradictions": contradictions}
    every_level("takuzu", measures, edition=2)
    compare_looks()
    for distinct in (True, False):
        empty = takuzu.parse(f"6x6{'u' * distinct}:zl")
        grids = takuzu.count(empty, None)
        print(f"full 6x6 grids with twins {'forbidden' if distinct else 'allowed'}: {grids}")
        recount = checker.count(empty.to_numpy(), distinct, 10**6, 10**7)[0]
        require(grids == recount, f"the checker finds {recount}")
