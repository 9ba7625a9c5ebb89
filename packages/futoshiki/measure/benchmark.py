"""Futoshiki against CP-SAT and Simon Tatham's Unequal, whose own puzzles are the ones counted."""

import subprocess
from collections.abc import Iterator

import seedcore
from seedpuzzles.bench import Comparison
from tooling.benchmarks import support

GAME = seedcore.game("futoshiki")


def comparisons() -> Iterator[Comparison]:
    """Counting and generating."""
    unequal = support.program("sgt-unequal", "sgt-puzzles")
    for kind in ("5dk", "7dx"):
        ids = subprocess.check_output([unequal, "--generate", "60", f"{kind}#1"], text=True)
        puzzles = list(map(GAME.parse, ids.split()))
        yield support.counting(GAME, f"Unequal's {kind}", puzzles, target=50)
    # Unequal's trivial puzzles have no signs, so its easy ones serve both lower levels.
    for level, kind, count in (
        ("easy", "7de", 300),
        ("medium", "7de", 300),
        ("hard", "7dk", 60),
        ("hard", "7dx", 30),
        ("expert", "7dx", 30),
    ):
        ours = support.generating(GAME, 200, level, "7x7")
        peer = support.tatham("unequal", kind, count)
        yield Comparison(f"generate 7x7 {level}", ours, peer, 3 if kind == "7dx" else 2, rounds=3)


def figures() -> Iterator[str]:
    """How much longer the slow seeds take."""
    return support.generation_spread(GAME, GAME.variants, 300)
