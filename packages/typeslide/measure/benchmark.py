"""Typeslide's search for par against its own compiled breadth-first checker."""

from collections.abc import Iterator
from functools import partial

from seedpuzzles import typeslide
from seedpuzzles.bench import Comparison, Contender
from seedpuzzles.typeslide import checker
from tooling.benchmarks import support


def _breadth_first(puzzles: list[typeslide.Puzzle]) -> list[int]:
    common = typeslide.word_lists().common
    return [checker.par(puzzle.rows, common, typeslide.default_budget) for puzzle in puzzles]


def _ours(puzzles: list[typeslide.Puzzle]) -> list[int]:
    # Unlike `puzzle.par`, `solve` searches on every call.
    return [len(typeslide.solve(puzzle).moves) for puzzle in puzzles]


def comparisons() -> Iterator[Comparison]:
    """Finding par for the same puzzles."""
    for variant, level, count, target in (
        ("4x4", "hard", 100, 50),
        ("4x4", "medium", 100, None),
        ("3x3", "hard", 100, None),
        ("5x5", "hard", 10, None),
    ):
        puzzles = list(typeslide.generate_many(count, "BENCH", variant=variant, level=level))
        # This also compiles the checker and builds both sides' tables before the timing.
        if _ours(puzzles) != _breadth_first(puzzles):
            raise RuntimeError(f"the two searches disagree on {variant} {level}")
        yield Comparison(
            f"find par: {variant}, par {puzzles[0].par}",
            Contender("ours", partial(_ours, puzzles), count),
            Contender("breadth-first checker", partial(_breadth_first, puzzles), count),
            target,
        )


def figures() -> Iterator[str]:
    """How much longer the slow seeds take."""
    return support.generation_spread(typeslide.Typeslide(), typeslide.variants, 1000)
