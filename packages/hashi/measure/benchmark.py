"""Hashi against CP-SAT and cspuz_core on published puzzles, and against Simon Tatham's Bridges.

Our 15x15 puzzles have more islands than those of Bridges, as Hashi's page shows.
"""

from collections.abc import Iterator

import seedcore
from seedpuzzles.bench import Comparison
from tooling.benchmarks import cspuz, support

GAME = seedcore.game("hashi")


def comparisons() -> Iterator[Comparison]:
    """Counting and generating."""
    yield from support.counting_corpus(GAME, "published", target=50)
    yield from cspuz.counting(GAME, "published", support.corpus_puzzles(GAME, "published.jsonl"))
    for level, difficulty, target in (("easy", 0, None), ("medium", 1, None), ("hard", 2, 3)):
        ours = support.generating(GAME, 500, level, "15x15")
        peer = support.tatham("bridges", f"15x15i30e10m2d{difficulty}", 300)
        yield Comparison(f"generate 15x15 {level}", ours, peer, target, rounds=3)


def figures() -> Iterator[str]:
    """How much longer the slow seeds take."""
    return support.generation_spread(GAME, GAME.variants, 200)
