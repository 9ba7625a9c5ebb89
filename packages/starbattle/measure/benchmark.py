"""Star Battle against CP-SAT.

Both sides are timed in processor time. On a busy machine a long call is interrupted and a short
one is not, so elapsed time would flatter us.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from time import process_time
from typing import Any

import seedcore
from seedpuzzles.bench import Comparison, Contender, Seconds
from tooling.benchmarks import support

GAME = seedcore.game("starbattle")
SEEDS = range(61)


def _ours(call: Callable[[Any], object], items: Sequence[Any]) -> Contender:
    def timed(item: object) -> Seconds:
        start = process_time()
        call(item)
        return Seconds(process_time() - start)

    return support.at_median("ours", timed, items)


def comparisons() -> Iterator[Comparison]:
    """Counting, and generating against CP-SAT's proof that the same puzzles are unique."""
    corpus = support.corpus_puzzles(GAME, "published.jsonl", "labelled.jsonl")
    for name, puzzles, target, rounds in (
        ("whole corpus", corpus, 100, 3),
        ("its 2-star puzzles", [puzzle for puzzle in corpus if puzzle.stars == 2], None, 3),
        ("its 3-star puzzles", [puzzle for puzzle in corpus if puzzle.stars == 3], None, 1),
    ):
        ours, peer = _ours(GAME.count, puzzles), support.cpsat_counting(puzzles, process_time)
        yield Comparison(f"count to 2: {name}", ours, peer, target, rounds=rounds)
    for level in GAME.variants["10x10-2"]:
        generate = partial(GAME.generate, level=level, variant="10x10-2")
        ours = _ours(generate, SEEDS)
        peer = support.cpsat_counting([generate(seed) for seed in SEEDS], process_time)
        yield Comparison(f"generate 10x10-2 {level}", ours, peer, 1, rounds=3)
    # Tatham's collection has no Star Battle.
    for variant in "8x8-1", "10x10-2", "14x14-2":
        yield from support.generating_against_proof(GAME, variant, edition=2)


def figures() -> Iterator[str]:
    """How much longer the slow seeds take."""
    for edition in GAME.editions:
        yield from support.generation_spread(GAME, GAME.variants_of(edition), 200, edition)
        yield ""
