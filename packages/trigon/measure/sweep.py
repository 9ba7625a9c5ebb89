"""A year of Trigon dailies, public and secret, then every variant and level over many seeds."""

from collections import Counter
from typing import cast

import seedcore
from seedpuzzles import trigon
from seedpuzzles.bench import cpsat
from tooling.sweeps import checked, histogram, require

from .benchmark import YEAR


def outline(puzzle: trigon.Puzzle) -> tuple[tuple[int, int], ...]:
    """A symmetric figure without its sums, the same if it is moved or upside down."""
    bottom = max(row for row, _, _ in puzzle.triangles)
    forms = []
    for flip in (0, 1):
        places = [
            (bottom - r if flip else r, c + flip * (bottom + 1)) for r, c, _ in puzzle.triangles
        ]
        shift = min(col for _, col in places) // 2 * 2
        forms.append(tuple(sorted((row, col - shift) for row, col in places)))
    return min(forms)


def year(secret: str | None, edition: int) -> None:
    """Checks uniqueness, the weekday rule, the ids and the variety."""
    puzzles = [trigon.daily(day, secret=secret, edition=edition) for day in YEAR]
    pencilled: Counter[int] = Counter()
    for day, puzzle in zip(YEAR, puzzles, strict=True):
        trigon.verify(puzzle)
        grade = trigon.grade(puzzle)
        if day.weekday() == 5:
            steps = grade.techniques.get("pencilled step", 0)
            pencilled[steps] += 1
            follows = (puzzle.series, grade.tier) == (4, 4) and steps in (1, 2)
        else:
            follows = puzzle.series == 3 and grade.tier in (2, 3)
        require(follows and not puzzle.givens, f"{puzzle.id} breaks the rule of {day:%A}")
        require(seedcore.replay(str(puzzle.id)) == puzzle, f"{puzzle.id} replays as another")
    for puzzle in (sample := puzzles[::5]):
        require(cpsat.count(puzzle)[0] == 1, f"{puzzle.id} is not unique by CP-SAT")
    figures = len(set(map(outline, puzzles)))
    print(
        f"edition {edition}, {'secret' if secret else 'public'} dailies: {len(puzzles)} unique, "
        f"{len(sample)} also by CP-SAT; "
        f"{figures} figures; Saturdays by pencilled steps {histogram(pencilled)}"
    )
    require(figures >= 100, "too few figures")
    require(len({puzzle.canonical_key() for puzzle in puzzles}) == len(YEAR), "a daily repeats")


def sweep(variant: str, level: str, count: int, edition: int) -> Counter[str]:
    """Checks uniqueness and level. Returns the techniques that were used."""
    techniques: Counter[str] = Counter()
    puzzles = []
    for puzzle, grade in checked("trigon", variant, level, count, edition):
        require(grade.techniques.get("pencilled step", 0) <= 2, f"{puzzle.id} needs too much")
        puzzles.append(cast("trigon.Puzzle", puzzle))
        techniques.update(grade.techniques.keys())
    for puzzle in puzzles[:2]:
        require(cpsat.count(puzzle)[0] == 1, f"{puzzle.id} is not unique by CP-SAT")
    givens = histogram(Counter(len(puzzle.givens) for puzzle in puzzles))
    figures = len(set(map(outline, puzzles)))
    print(f"{variant} {level}: {count} puzzles, {figures} figures; givens {givens}", flush=True)
    return techniques


if __name__ == "__main__":
    for edition in trigon.editions:
        year(None, edition)
        year("SWEEP", edition)
        used: Counter[str] = Counter()
        for variant, levels in trigon.variants_of(edition).items():
            count = 200 if variant in ("3-series", "4-series") else 30
            for level in levels:
                used += sweep(variant, level, count, edition)
        print(f"puzzles that use each technique: {dict(used)}")
        require(set(used) == set(trigon.techniques) - {"guess"}, "a technique never fires")
