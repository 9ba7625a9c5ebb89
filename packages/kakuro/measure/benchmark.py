"""Kakuro against OR-Tools CP-SAT."""

from collections.abc import Iterator

import seedcore
from seedpuzzles import kakuro
from seedpuzzles.bench import Comparison
from tooling.benchmarks import support

GAME = seedcore.game("kakuro")


def _count_unique(puzzle: kakuro.Puzzle) -> None:
    if kakuro.count(puzzle) != 1:
        raise RuntimeError("we miscounted")


def comparisons() -> Iterator[Comparison]:
    """Counting, and generating against the time that CP-SAT needs to prove the result unique."""
    published = list(kakuro.read(support.corpus("kakuro/published.jsonl")))
    largest = max(published, key=lambda puzzle: puzzle.shape)
    for name, puzzles, target in (("published", published, 100), ("31x46", [largest], None)):
        ours = support.at_median("ours", _count_unique, puzzles)
        peer = support.cpsat_counting(puzzles)
        yield Comparison(f"count to 2: {name}", ours, peer, target, rounds=3)
    yield from support.generating_against_proof(GAME, "10x10", target=1 / 3)
    yield from support.generating_against_proof(GAME, "10x10", target=2, edition=2)


def figures() -> Iterator[str]:
    """The median and the tail of generation."""
    yield from support.generation_spread(GAME, ["6x6", "8x8", "10x10", "12x12"], 400)
    yield ""
    yield from support.generation_spread(GAME, ["16x16"], 200)
    yield ""
    yield from support.generation_spread(GAME, GAME.variants_of(2), 200, edition=2)
