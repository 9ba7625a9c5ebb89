"""Skyscrapers against CP-SAT and Simon Tatham's Towers."""

from collections.abc import Iterator

import seedcore
from seedpuzzles.bench import Comparison
from tooling.benchmarks import support

GAME = seedcore.game("skyscrapers")


def comparisons() -> Iterator[Comparison]:
    """Counting and generating."""
    yield from support.counting_corpus(GAME, "published", "tatham", target=100)
    for level, difficulty, count in (
        ("hard", "h", 200),
        ("expert", "x", 100),
        ("expert", "u", 100),
    ):
        ours = support.generating(GAME, 500, level, "6x6")
        peer = support.tatham("towers", f"6d{difficulty}", count)
        yield Comparison(f"generate 6x6 {level}", ours, peer, 5, rounds=3)


def figures() -> Iterator[str]:
    """How much longer the slow seeds take."""
    return support.generation_spread(GAME, GAME.variants, 1000)
