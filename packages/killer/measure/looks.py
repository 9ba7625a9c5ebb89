"""Edition 2's cages beside those of outside puzzles, and how many of those need trial and error."""

import os
from collections import Counter
from collections.abc import Sequence

import seedcore
from seedpuzzles import killer
from tooling.benchmarks import support

COUNT = 200


def is_symmetric(puzzle: killer.Puzzle) -> bool:
    """Whether the cages look the same after a half turn, or in a mirror beside or below them."""
    last = puzzle.size - 1
    shapes = {frozenset(divmod(cell, puzzle.size) for cell in cage.cells) for cage in puzzle.cages}
    return any(
        {frozenset((abs(down - row), abs(across - col)) for row, col in shape) for shape in shapes}
        == shapes
        for down, across in ((last, last), (0, last), (last, 0))
    )


def row(name: str, puzzles: Sequence[killer.Puzzle]) -> str:
    """The table's row for some puzzles of one size."""
    (rows, cols), size = puzzles[0].box, puzzles[0].size
    cages = [[divmod(cell, size) for cell in cage.cells] for one in puzzles for cage in one.cages]
    sizes = Counter(min(len(cage), 5) for cage in cages)
    large = [cage for cage in cages if len(cage) > 2]
    lines = [[len(set(axis)) for axis in zip(*cage, strict=True)] for cage in large]
    shares = [
        *(sizes[count] / len(cages) for count in range(1, 6)),
        sum(1 in counts for counts in lines) / len(large),
        sum(len({(r // rows, c // cols) for r, c in cage}) > 1 for cage in cages) / len(cages),
        sum(map(is_symmetric, puzzles)) / len(puzzles),
    ]
    figures = [f"{len(cages) / len(puzzles):.0f}", *(f"{share:.0%}" for share in shares)]
    return f"| {name} | {' | '.join(figures)} |"


def report() -> None:
    """Prints both tables. Without the corpus, it has only our own rows."""
    outside: dict[str, list[killer.Puzzle]] = {}
    if os.environ.get("SEEDPUZZLES_CORPUS"):
        for name, file in (("Published", "published.jsonl"), ("Solo's", "tatham.tsv")):
            outside[name] = support.corpus_puzzles(seedcore.game("killer"), file)
    print("| Puzzles | Cages | 1 cell | 2 | 3 | 4 | More | Straight | Across boxes | Symmetric |")
    for variant, levels in killer.variants_of(2).items():
        for name, puzzles in outside.items():
            if same := [one for one in puzzles if variant == f"{one.size}x{one.size}"]:
                print(row(f"{name} `{variant}`, {len(same)}", same))
        for level in levels:
            made = killer.generate_many(COUNT, "SHAPE", variant=variant, level=level, edition=2)
            print(row(f"`{variant}` `{level}`", list(made)))
    outside["Edition 1's `expert`"] = list(killer.generate_many(COUNT, "SHAPE", level="expert"))
    print("\n| Puzzles that need a contradiction or a guess | Of | Edition 1 | Edition 2 |")
    for name, puzzles in outside.items():
        proper = [puzzle for puzzle in puzzles if killer.count(puzzle) == 1]
        trials = {"contradiction", "guess"}
        counts = [
            sum(not trials.isdisjoint(killer.grade(one, edition=n).techniques) for one in proper)
            for n in (1, 2)
        ]
        print(f"| {name} | {len(proper)} | {counts[0]} | {counts[1]} |")


if __name__ == "__main__":
    report()
