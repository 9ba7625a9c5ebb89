"""Every listed Kakuro variant and level over many seeds, and how the grids compare with print."""

from collections import Counter
from typing import cast

from seedpuzzles import kakuro
from seedpuzzles.bench import cpsat
from tooling.benchmarks.support import corpus
from tooling.sweeps import checked, histogram, require

from . import looks


def is_connected(rows: list[str]) -> bool:
    """Whether the white cells are in one piece."""
    left = {(r, c) for r, row in enumerate(rows) for c, cell in enumerate(row) if cell == "."}
    reached = [left.pop()]
    for r, c in reached:
        near = left & {(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)}
        left -= near
        reached += near
    return not left


def sweep(variant: str, level: str, count: int, edition: int) -> Counter[str]:
    """Checks uniqueness, level, variety and looks. Returns the techniques that were used."""
    keys, layouts = set(), set()
    lengths: Counter[int] = Counter()
    techniques: Counter[str] = Counter()
    for number, (made, grade) in enumerate(checked("kakuro", variant, level, count, edition)):
        puzzle = cast("kakuro.Puzzle", made)
        rows = kakuro.start(puzzle).rows
        inner = "".join(row[1:] for row in rows[1:])
        runs = Counter(map(len, looks.runs(rows)))
        require(inner == inner[::-1], f"{puzzle.id} is not symmetric")
        require(is_connected(rows), f"{puzzle.id} is not connected")
        require(min(runs) > 1 and len(runs) > 1, f"{puzzle.id} has the runs {histogram(runs)}")
        if number % 15 == 0:
            require(cpsat.count(puzzle)[0] == 1, f"{puzzle.id} is not unique by CP-SAT")
        keys.add(puzzle.canonical_key())
        layouts.add(inner)
        lengths += runs
        techniques.update(grade.techniques)
    print(f"edition {edition}, {variant} {level}: {len(layouts)} layouts in {count} puzzles")
    print(f"  runs {histogram(lengths)}")
    require(len(keys) == count, "two puzzles are the same")
    require(variant != "10x10" or len(layouts) >= 100, "too few layouts")
    return techniques


def compare_with_published() -> None:
    """Prints the manual's table, and how many puzzles each edition's ladder must suppose in."""
    published = list(kakuro.read(corpus("kakuro/published.jsonl")))
    print(looks.HEADER)
    for level in ("easy", "medium", "hard"):
        graded = [puzzle for puzzle in published if kakuro.grade(puzzle).level == level]
        print(looks.row(f"Published {level} ({len(graded)})", graded))
    for edition, levels in ((2, kakuro.variants["12x12"]), (1, ["medium"])):
        for level in levels:
            made = kakuro.generate_many(100, "SWEEP", variant="12x12", level=level, edition=edition)
            print(looks.row(f"Edition {edition} {level}", made))
    experts = list(kakuro.generate_many(100, "SWEEP", level="expert"))
    for name, puzzles in (("published", published), ("of edition 1's experts", experts)):
        for edition in kakuro.editions:
            grades = (kakuro.grade(puzzle, edition=edition) for puzzle in puzzles)
            count = sum(not {"contradiction", "guess"}.isdisjoint(g.techniques) for g in grades)
            print(f"ladder {edition} supposes in {count} of {len(puzzles)} {name}")


if __name__ == "__main__":
    for edition in kakuro.editions:
        used: Counter[str] = Counter()
        for variant, levels in kakuro.variants_of(edition).items():
            for level in levels:
                used += sweep(variant, level, 30 if variant in ("12x12", "16x16") else 300, edition)
        print(f"techniques: {dict(used)}")
        idle = set(kakuro.techniques_of(edition)) - set(used)
        # Edition 2 keeps contradictions for outside puzzles, and for those that teach them.
        expected = {"guess"} if edition == 1 else {"guess", "contradiction"}
        require(idle == expected, f"these techniques never fire: {sorted(idle)}")
    compare_with_published()
