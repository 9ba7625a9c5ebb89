"""Takuzu against CP-SAT and Simon Tatham's Unruly."""

from collections.abc import Iterator

import seedcore
from seedpuzzles.bench import Comparison
from tooling.benchmarks import support

GAME = seedcore.game("takuzu")


def comparisons() -> Iterator[Comparison]:
    """Counting and generating."""
    yield from support.counting_corpus(GAME, "published-twins-allowed", "tatham", target=100)
    for level, difficulty, target in (("medium", "e", None), ("hard", "n", 3)):
        ours = support.generating(GAME, 1000, level, "10x10")
        peer = support.tatham("unruly", f"10x10ud{difficulty}", 300)
        yield Comparison(f"generate 10x10 {level}", ours, peer, target)
    for level, difficulty in (("easy", "t"), ("medium", "t"), ("hard", "n"), ("expert", "n")):
        ours = support.generating(GAME, 1000, level, "10x10", edition=2)
        peer = support.tatham("unruly", f"10x10ud{difficulty}", 300)
        yield Comparison(f"generate 10x10 {level}, edition 2", ours, peer, target=2)


def figures() -> Iterator[str]:
    """How much longer the slow seeds take."""
    yield from support.generation_spread(GAME, GAME.variants_of(2), 500, edition=2)
    yield ""
    yield from support.generation_spread(GAME, GAME.variants_of(1), 500)
