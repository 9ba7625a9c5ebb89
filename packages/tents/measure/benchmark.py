"""Tents against CP-SAT and cspuz_core on published puzzles, and against Simon Tatham's generator.

His tricky puzzles grade as `medium` or `hard` here, and his easy ones as `easy` or `medium`. Our
hard 8x8 is slower to make than his: it must need tier 3 twice, which few grids so small do.
"""

from collections.abc import Iterator

import seedcore
from seedpuzzles.bench import Comparison
from tooling.benchmarks import cspuz, support

GAME = seedcore.game("tents")


def comparisons() -> Iterator[Comparison]:
    """Counting and generating."""
    yield from support.counting_corpus(GAME, "published", target=50)
    yield from cspuz.counting(GAME, "published", support.corpus_puzzles(GAME, "published.jsonl"))
    for variant, level, kind, target in (
        ("15x15", "easy", "de", None),
        ("15x15", "medium", "de", None),
        ("15x15", "hard", "dt", 3),
        ("8x8", "hard", "dt", None),
    ):
        ours = support.generating(GAME, 200, level, variant)
        peer = support.tatham("tents", variant + kind, 200)
        yield Comparison(f"generate {variant} {level}", ours, peer, target, rounds=3)


def figures() -> Iterator[str]:
    """How much longer the slow seeds take."""
    return support.generation_spread(GAME, GAME.variants, 200)
