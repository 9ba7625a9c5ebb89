"""Every listed Variant Sudoku and level over many seeds, and a few seeds of each other variant.

Each puzzle must pass the independent checker, grade as asked, have several solutions without any
one of its ingredients, and keep the limits on fairness when the coach is followed.
"""

import argparse
import statistics
from collections.abc import Iterator
from itertools import combinations, product
from typing import Any

import seedcore
from seedcore.grid.cells import EMPTY
from seedcore.results import Mark
from seedcore.testing.fairness import Strain
from seedpuzzles import variantsudoku
from seedpuzzles.variantsudoku import Puzzle
from tooling.sweeps import require

GAME = seedcore.game("variantsudoku")
LAYOUTS = {
    "jigsaw": (),
    "diagonal": ("distinct",),
    "windoku": ("distinct",),
    "anti-knight": ("anti-knight",),
    "anti-king": ("anti-king",),
}
CLUES = {
    "thermo": ("thermo",),
    "arrow": ("arrow",),
    "whisper": ("whisper",),
    "renban": ("renban",),
    "kropki": ("white dot", "black dot"),
    "xv": ("x", "v"),
    "odd-even": ("odd", "even"),
}
TYPES: dict[str, tuple[str, ...]] = {**LAYOUTS, **CLUES}
"""The types of constraint that each ingredient brings."""


def variants() -> Iterator[tuple[str, tuple[str, ...], list[str]]]:
    """Each variant on offer, with its ingredients and its levels."""
    recipes = [*product(TYPES), *product(LAYOUTS, CLUES), *combinations(CLUES, 2)]
    for size, ingredients in product(("9x9", "6x6"), recipes):
        name = "-".join([size, *ingredients])
        if levels := Puzzle._engine.offered(1, name)[0]:
            yield name, ingredients, list(levels)


def without(ingredient: str, puzzle: Puzzle) -> Puzzle:
    """The puzzle less one ingredient. A jigsaw gets its rows for regions, which say nothing."""
    board: dict[str, Any] = dict(puzzle.board())
    kept = [one for one in board["constraints"] if one["type"] not in TYPES[ingredient]]
    if ingredient == "jigsaw":
        board["regions"] = [label * puzzle.size for label in "ABCDEFGHI"[: puzzle.size]]
    return variantsudoku.from_dict({"game": GAME.name, "board": board | {"constraints": kept}})


def strain(puzzle: Puzzle, supposed_in_grade: int) -> Strain:
    """As ``seedcore.testing.fairness.strain``, but several times as fast, as it words no lesson."""
    entries, removed = bytearray(puzzle._places.start), list[Mark]()
    frames, waited, wait = [], 0, 0
    while EMPTY in entries:
        step, parts = puzzle._engine.coach(puzzle._packed, bytes(entries), removed, 1, 10**7)
        technique, *_, places, removes, _, _ = step
        require(technique not in ("guess", "mistake"), f"{puzzle.id} has a {technique}")
        if technique == "contradiction":
            frames.append(len(parts))
        wait, waited = max(wait, waited + 1), 0 if places else waited + 1
        removed += removes
        for row, col, value in places:
            entries[row * puzzle.size + col] = value
    return Strain(max(supposed_in_grade, len(frames)), max(frames, default=0), wait)


def examine(puzzle: Puzzle, ingredients: tuple[str, ...], level: str) -> None:
    """Ends the sweep unless the puzzle is all that it should be."""
    GAME.verify(puzzle)
    grade = GAME.grade(puzzle)
    require(grade.level == level, f"{puzzle.id} has another level")
    for ingredient in ingredients:
        require(GAME.count(without(ingredient, puzzle)) > 1, f"{puzzle.id} needs no {ingredient}")
    found = strain(puzzle, grade.techniques.get("contradiction", 0))
    require(found.is_fair(level), f"{puzzle.id} passes a limit: {found}")


def main() -> None:
    """Prints each variant's mean number of givens, by level."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=300, help="a level of each listed variant")
    parser.add_argument("--others", type=int, default=20, help="a level of each other variant")
    parser.add_argument("variants", nargs="*", metavar="VARIANT", help="default: all")
    options = parser.parse_args()
    total = 0
    for variant, ingredients, levels in variants():
        is_named = variant in (options.variants or GAME.variants)
        seeds = options.seeds if is_named else 0 if options.variants else options.others
        means = []
        for level in levels if seeds else ():
            puzzles = list(
                variantsudoku.generate_many(seeds, "SWEEP", variant=variant, level=level)
            )
            for puzzle in puzzles:
                examine(puzzle, ingredients, level)
            givens = (sum(map(str.isdigit, "".join(puzzle.givens))) for puzzle in puzzles)
            means.append(f"{statistics.mean(givens):.0f}")
            total += seeds
        if means:
            print(f"| `{variant}` | {' | '.join(means)} |", flush=True)
    print(f"{total} puzzles, and no failure")


if __name__ == "__main__":
    main()
