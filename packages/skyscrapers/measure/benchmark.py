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
    # Edition 2 grades Towers' easy puzzles as medium, so those serve both lower levels.
    for level, difficulty in (("easy", "e"), ("medium", "e"), ("hard", "h"), ("expert", "x")):
        for size, count in ((6, 100), (7, 30)):
            ours = support.generating(GAME, 200, level, f"{size}x{size}", edition=2)
            peer = support.tatham(
                "towers", f"{size}d{difficulty}", 10 * count if difficulty == "e" else count
            )
            yield Comparison(f"generate {size}x{size} {level}, edition 2", ours, peer, 2, rounds=3)


def figures() -> Iterator[str]:
    """How much longer the slow seeds take."""
    yield from support.generation_spread(GAME, GAME.variants_of(1), 1000)
    yield ""
    yield from support.generation_spread(GAME, GAME.variants_of(2), 300, edition=2)
