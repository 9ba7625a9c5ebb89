"""Akari against CP-SAT on published puzzles, and against Simon Tatham's Light Up."""

from collections.abc import Iterator

import seedcore
from seedpuzzles.bench import Comparison
from tooling.benchmarks import cspuz, support

GAME = seedcore.game("akari")


def comparisons() -> Iterator[Comparison]:
    """Counting and generating."""
    yield from support.counting_corpus(GAME, "published", target=50)
    yield from cspuz.counting(GAME, "published", support.corpus_puzzles(GAME, "published.jsonl"))
    # Light Up has three difficulties, so its hardest serves both upper levels.
    for level, difficulty, count, target in (
        ("easy", 0, 60, None),
        ("medium", 1, 30, None),
        ("hard", 2, 30, 3),
        ("expert", 2, 30, None),
    ):
        ours = support.generating(GAME, 40 if level == "expert" else 150, level, "14x14")
        peer = support.tatham("lightup", f"14x14b20s2d{difficulty}", count)
        yield Comparison(f"generate 14x14 {level}", ours, peer, target, rounds=3)


def figures() -> Iterator[str]:
    """How much longer the slow seeds take."""
    return support.generation_spread(GAME, ["7x7", "10x10", "14x14"], 200)
