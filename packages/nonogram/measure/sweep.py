"""Every Nonogram variant and level over many seeds, every emoji, and every 5x5 picture."""

import argparse
from datetime import date, timedelta

from seedpuzzles import nonogram
from seedpuzzles.nonogram import _engine
from tooling.sweeps import checked, require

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


def every_emoji(level: str) -> None:
    """Takes one whole round of dailies through the independent checker."""
    days = (date(2027, 1, 1) + timedelta(day) for day in range(_engine.emoji_count(level)))
    puzzles = [nonogram.daily(day, variant="emoji", level=level) for day in days]
    for puzzle in puzzles:
        nonogram.verify(puzzle)
        require(nonogram.grade(puzzle).level == level, f"{puzzle.id} has another level")
    print(f"emoji {level}: {len(puzzles)} pictures of {len({p.name for p in puzzles})} emoji")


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
        for variant, levels in nonogram.variants.items():
            for level in levels:
                if variant == "emoji":
                    every_emoji(level)
                else:
                    sweep(variant, level, 500)
        levels_of_5x5()
    census()
