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
    for level, kind in (("hard", "7dx"), ("expert", "7dr")):
        ours, peer = (
            support.generating(GAME, 100, level, "7x7"),
            support.tatham("unequal", kind, 30),
        )
        yield Comparison(f"generate 7x7 {level}", ours, peer, 3, rounds=3)


def figures() -> Iterator[str]:
    """How much longer the slow seeds take."""
    return support.generation_spread(GAME, ("5x5", "7x7", "9x9"), 300)
