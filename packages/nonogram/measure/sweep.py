"""Every Nonogram variant and level over many seeds, every emoji, and every 5x5 picture."""

import argparse
import os
from collections.abc import Iterable
from datetime import date, timedelta
from itertools import product
from pathlib import Path
from statistics import mean

from seedpuzzles import nonogram
from seedpuzzles.nonogram import Puzzle, _engine
from tooling.sweeps import checked, every_level, require

LINE_SOLVABLE_5X5 = 24_976_511
LEVELS = nonogram.variants["emoji"]


def sweep(variant: str, level: str, count: int) -> None:
    """Checks uniqueness, level and fill."""
    fills, keys = [], set()
    for puzzle, _ in checked("nonogram", variant, level, count):
        board = puzzle.board()
        fills.append(100 * sum(map(sum, board["rows"])) / len(board["rows"]) ** 2)
        keys.add(puzzle.canonical_key())
    print(
        f"{variant} {level}: {len(keys)} of {count} differ; fill {min(fills):.1f}-{max(fills):.1f}%"
    )
    require(min(fills) >= 55 and max(fills) <= 65, "the fill is out of range")


def every_emoji(level: str, edition: int) -> None:
    """Takes one whole round of dailies through the independent checker."""
    count = _engine.emoji_count(edition, level)
    days = (date(2027, 1, 1) + timedelta(day) for day in range(count))
    puzzles = [nonogram.daily(day, variant="emoji", level=level, edition=edition) for day in days]
    for puzzle in puzzles:
        nonogram.verify(puzzle)
        require(nonogram.grade(puzzle).level == level, f"{puzzle.id} has another level")
    names = {puzzle.name for puzzle in puzzles}
    print(f"emoji {level}, edition {edition}: {count} pictures of {len(names)} emoji")


def print_looks(name: str, puzzles: Iterable[Puzzle]) -> None:
    """The means over some puzzles of the blocks in a line, the fill, and the share of 1s."""
    measures = []
    for puzzle in puzzles:
        clues, (height, width) = puzzle.rows + puzzle.columns, puzzle.shape
        blocks = [length for clue in clues for length in clue]
        fill = sum(blocks) / (2 * height * width)
        measures.append((len(blocks) / len(clues), fill, blocks.count(1) / len(blocks)))
    per_line, fill, ones = map(mean, zip(*measures, strict=True))
    print(f"| {name} | {per_line:.1f} | {fill:.0%} | {ones:.0%} |")


def looks() -> None:
    """Ours, and those of the corpus if there is one."""
    print("| Pictures | Blocks a line | Filled | Blocks of 1 |")
    for edition, variant in ((2, "15x15"), (2, "30x30"), (1, "15x15")):
        for level in LEVELS:
            made = nonogram.generate_many(
                500, "SWEEP", variant=variant, level=level, edition=edition
            )
            print_looks(f"{variant} {level}, edition {edition}", made)
    if root := os.environ.get("SEEDPUZZLES_CORPUS"):
        print_looks("webpbn", map(nonogram.parse, Path(root, "nonogram/webpbn").glob("*.non")))
        ids = list(nonogram.read(Path(root, "nonogram/tatham-ids.txt")))
        for side in (15, 30):
            print_looks(f"Pattern {side}x{side}", (one for one in ids if one.shape[0] == side))


def every_size() -> None:
    """One puzzle of each level at each size of edition 2."""
    for width, height in product(range(5, 51), repeat=2):
        variant = f"{width}x{height}"
        for level in _engine.offered(2, variant)[0]:
            puzzle = nonogram.generate("SWEEP", variant=variant, level=level, edition=2)
            require(nonogram.grade(puzzle).level == level, f"{puzzle.id} has another level")
    print("every size has its levels")


def levels_of_5x5() -> None:
    """Grades every 5x5 picture that is 55 to 65% filled, to show which levels exist."""
    by_fill = [_engine.count_levels(5, filled) for filled in (14, 15, 16)]
    counts = dict(zip(LEVELS, map(sum, zip(*by_fill, strict=True)), strict=True))
    print(f"5x5 pictures with 14 to 16 filled cells: {counts}")
    existing = tuple(level for level in LEVELS if counts[level])
    require(existing == nonogram.variants["5x5"], "5x5 has other levels than it offers")


def census() -> None:
    """Compares with the known number of line-solvable 5x5 pictures."""
    found = _engine.count_line_solvable(5)
    print(f"{found:,} of the {2**25:,} 5x5 pictures are line-solvable")
    require(found == LINE_SOLVABLE_5X5, f"it should be {LINE_SOLVABLE_5X5:,}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--census", action="store_true", help="only count the line-solvable 5x5")
    if not parser.parse_args().census:
        for variant, levels in nonogram.variants_of(1).items():
            for level in levels:
                if variant == "emoji":
                    every_emoji(level, 1)
                    every_emoji(level, 2)
                else:
                    sweep(variant, level, 500)
        levels_of_5x5()
        suppositions = [name for name, tier in nonogram.techniques_of(2).items() if tier > 4]
        every_level("nonogram", edition=2, rare=suppositions)
        every_size()
        looks()
    census()
