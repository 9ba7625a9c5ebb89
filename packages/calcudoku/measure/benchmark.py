"""Calcudoku against CP-SAT and Simon Tatham's Keen. Counting is timed at the median puzzle."""

from collections.abc import Iterator

import seedcore
from seedpuzzles.bench import Comparison
from tooling.benchmarks import support

GAME = seedcore.game("calcudoku")


def comparisons() -> Iterator[Comparison]:
    """Counting, and generating each level beside Keen's of the same rank."""
    yield from support.counting_corpus(GAME, "published", target=50)
    for level, kind, target in (
        ("easy", "6de", None),
        ("medium", "6dn", None),
        ("hard", "6dh", 3),
        ("expert", "6dx", None),
    ):
        count = 100 if level == "expert" else 500
        ours, peer = support.generating(GAME, count, level), support.tatham("keen", kind, count)
        yield Comparison(f"generate 6x6 {level}", ours, peer, target, rounds=3)


def figures() -> Iterator[str]:
    """How much longer the slow seeds take."""
    return support.generation_spread(GAME, GAME.variants, 200)
