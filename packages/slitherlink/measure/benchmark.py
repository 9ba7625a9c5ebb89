"""Slitherlink against CP-SAT, cspuz_core and Simon Tatham's Loopy.

Counting is timed at the median published puzzle. Our clues are symmetric, and Loopy's need not be.
"""

from collections.abc import Iterator

import seedcore
from seedpuzzles.bench import Comparison
from tooling.benchmarks import cspuz, support

GAME = seedcore.game("slitherlink")


def comparisons() -> Iterator[Comparison]:
    """Counting and generating."""
    published = support.corpus_puzzles(GAME, "published.jsonl")
    yield support.counting(GAME, "published", published, target=50, rounds=2)
    yield from cspuz.counting(GAME, "published", published)
    for level, kind, target in (("easy", "de", None), ("medium", "dn", None), ("hard", "dh", 3)):
        ours = support.generating(GAME, 60, level, "10x10")
        peer = support.tatham("loopy", f"10x10t0{kind}", 30)
        yield Comparison(f"generate 10x10 {level}", ours, peer, target, rounds=3)


def figures() -> Iterator[str]:
    """How much longer the slow seeds take."""
    return support.generation_spread(GAME, ["7x7", "10x10"], 100)
