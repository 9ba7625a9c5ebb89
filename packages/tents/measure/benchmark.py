"""Tents against CP-SAT on published puzzles, and against the generator of Simon Tatham's Tents.

His tricky puzzles grade as `medium` or `hard` here, and his easy ones as `easy` or `medium`.
"""

from collections.abc import Iterator

import seedcore
from seedpuzzles.bench import Comparison
from tooling.benchmarks import support

GAME = seedcore.game("tents")


def comparisons() -> Iterator[Comparison]:
    """Counting and generating."""
    yield from support.counting_corpus(GAME, "published", target=50)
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
