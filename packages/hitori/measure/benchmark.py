"""Hitori against CP-SAT and cspuz_core on published puzzles, and against Tatham's Singles."""

from collections.abc import Iterator

import seedcore
from seedpuzzles.bench import Comparison
from tooling.benchmarks import cspuz, support

GAME = seedcore.game("hitori")


def comparisons() -> Iterator[Comparison]:
    """Counting and generating."""
    yield from support.counting_corpus(GAME, "published", target=50)
    yield from cspuz.counting(GAME, "published", support.corpus_puzzles(GAME, "published.jsonl"))
    for level, kind, target in (("easy", "10x10de", None), ("hard", "10x10dk", 3)):
        ours = support.generating(GAME, 1000, level, "10x10")
        peer = support.tatham("singles", kind, 400)
        yield Comparison(f"generate 10x10 {level}", ours, peer, target, rounds=3)


def figures() -> Iterator[str]:
    """How much longer the slow seeds take."""
    return support.generation_spread(GAME, GAME.variants, 300)
