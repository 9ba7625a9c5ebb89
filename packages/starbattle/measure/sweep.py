"""Every Star Battle variant and level over many seeds, and every 5x5 puzzle there is."""

import os
import statistics
import subprocess
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from seedcore import graphs
from seedcore.testing import recorded
from seedpuzzles import starbattle
from tooling.sweeps import checked, every_level, require


def sizes(puzzle: starbattle.Puzzle) -> list[int]:
    """The number of cells in each region, rising."""
    return sorted(Counter("".join(puzzle.regions)).values())


def shape(puzzle: starbattle.Puzzle) -> tuple[float, ...]:
    """The measures of a puzzle's regions that the manual defines."""
    size, letters, areas = puzzle.size, "".join(puzzle.regions), sizes(puzzle)
    sides = list(graphs.sides(size, size))
    walls = [(a, b) for a, b in sides if letters[a] != letters[b]]
    facing = Counter(face for a, b in walls for face in ((a, letters[b]), (b, letters[a])))
    return (
        areas[0],
        areas[-1] / size,
        statistics.pstdev(areas) / size,
        100 * len(walls) / len(sides),
        100 * sum(count >= 3 for count in facing.values()) / size**2,
        sum(area <= 2 * puzzle.stars for area in areas),
    )


def shape_row(name: str, puzzles: Iterable[starbattle.Puzzle]) -> str:
    """The first and last decile of most measures, and the mean of the last two."""
    *ranged, teeth, tiny = zip(*map(shape, puzzles), strict=True)
    cells = [name, str(len(tiny))]
    for values, digits in zip(ranged, (0, 1, 2, 0), strict=True):
        low, *_, high = statistics.quantiles(values, n=10, method="inclusive")
        cells.append(f"{low:.{digits}f}-{high:.{digits}f}")
    cells += [f"{statistics.mean(values):.1f}" for values in (teeth, tiny)]
    return f"| {' | '.join(cells)} |"


def corpus() -> list[starbattle.Puzzle]:
    """Both files of published puzzles."""
    files = "starbattle/published.jsonl", "starbattle/labelled.jsonl"
    return [starbattle.from_dict(row) for name in files for row in recorded.rows(name)]


def against_published() -> None:
    """For each published puzzle, three of ours with its size and its level in edition 2."""
    offered = starbattle.variants_of(2)
    for stars in 1, 2, 3:
        theirs: list[starbattle.Puzzle] = []
        ours: list[starbattle.Puzzle] = []
        for index, puzzle in enumerate(corpus()):
            variant = f"{puzzle.size}x{puzzle.size}-{puzzle.stars}"
            if puzzle.stars == stars and variant in offered:
                level = offered[variant][min(starbattle.grade(puzzle, edition=2).tier, 4) - 1]
                theirs.append(puzzle)
                ours += starbattle.generate_many(3, index, variant=variant, level=level, edition=2)
        print(shape_row(f"{stars}, published", theirs))
        print(shape_row(f"{stars}, edition 2", ours), flush=True)


def trial_and_error() -> None:
    """How many published puzzles need a contradiction, and how many a guess, on each ladder."""
    for edition in starbattle.editions:
        grades = starbattle.grade_many(corpus(), edition=edition)
        counts = [grade.techniques.get("contradiction", 0) for grade in grades]
        guessing = sum(grade.guesses > 0 for grade in grades)
        print(
            f"edition {edition}: of {len(counts)} published, {sum(map(bool, counts))} need "
            f"{sum(counts)} contradictions, and {guessing} a guess"
        )


def two_stars(edition: int) -> None:
    """The usual published size gets as many seeds as the default variant."""
    for level in starbattle.variants_of(edition)["10x10-2"]:
        made = checked("starbattle", "10x10-2", level, 300, edition)
        keys = {puzzle.canonical_key() for puzzle, _ in made}
        print(f"10x10-2 {level}: {len(keys)} different of 300", flush=True)
        require(len(keys) == 300, f"10x10-2 {level} repeats itself")


def whole_corpus() -> None:
    """Includes the large puzzles, for which the tests leave out the checker."""
    rows = recorded.rows("starbattle/labelled.jsonl") + recorded.rows("starbattle/published.jsonl")
    for row in rows:
        recorded.check_answers(row)
    print(f"corpus: {len(rows)} puzzles agree with their records and the checker", flush=True)


def every_5x5() -> None:
    """Shows which levels 5x5 has, by trying every way to draw its regions."""
    command = ["cargo", "run", "-q", "--release", "-pseedpuzzles-starbattle", "--example=every_5x5"]
    lines = subprocess.check_output(command, cwd=Path(__file__).parent, text=True).splitlines()
    puzzles = {int(tier): int(count) for tier, count in map(str.split, lines)}
    print(f"5x5 puzzles with one solution, by tier (4 is any above 3): {puzzles}")
    exist = [tier for tier, count in puzzles.items() if count]
    offered = list(range(1, len(starbattle.variants["5x5-1"]) + 1))
    require(exist == offered, "5x5 has other levels than it offers")


if __name__ == "__main__":
    extremes = {"smallest region": lambda p: sizes(p)[0], "largest region": lambda p: sizes(p)[-1]}
    every_level("starbattle", extremes)
    every_level("starbattle", extremes, edition=2, rare=["contradiction"])
    for number in starbattle.editions:
        two_stars(number)
    if os.environ.get("SEEDPUZZLES_CORPUS"):
        whole_corpus()
        against_published()
        trial_and_error()
    every_5x5()
