"""How often 2048's hints win, and a move against that of akioi-2048."""

import statistics
import time
from collections.abc import Iterator

import akioi_2048  # type: ignore[import-not-found, import-untyped, unused-ignore]

from seedcore import Random
from seedpuzzles import twenty48
from seedpuzzles.bench import Comparison, Contender

GAMES = 100
TARGET = 95


def comparisons() -> Iterator[Comparison]:
    """One slide and its spawn, from the positions of random games."""
    random, turns = Random("bench"), []
    for puzzle in twenty48.generate_many(50, "RANDM"):
        state = twenty48.start(puzzle)
        while legal := state.legal_moves():
            turns.append((state, random.choice(legal)))
            state = state.play(turns[-1][1])
    theirs = [
        (state.view()["tiles"], getattr(akioi_2048.Direction, move.title()))
        for state, move in turns
    ]
    yield Comparison(
        "play a move",
        Contender("ours", lambda: [state.play(move) for state, move in turns], len(turns)),
        Contender("akioi-2048", lambda: [akioi_2048.step(*turn) for turn in theirs], len(theirs)),
    )


def figures() -> Iterator[str]:
    """Games played by ``hint``, on seeds that had no part in tuning it."""
    won, times = 0, []
    for puzzle in twenty48.generate_many(GAMES, "BENCH"):
        state = twenty48.start(puzzle)
        while not (state.solved or state.lost):
            start = time.thread_time()
            hint = twenty48.hint(state)
            times.append(1000 * (time.thread_time() - start))
            state = state.play_all(hint.moves)
        won += state.solved
    median, tail = statistics.median(times), statistics.quantiles(times, n=100)[-1]
    yield "| Games | Reach 2048 | Target | Median hint | 99th percentile | All hints |"
    yield "|---|---|---|---|---|---|"
    total = sum(times) / 1000
    yield f"| {GAMES} | {won} | {TARGET} | {median:.2g} ms | {tail:.2g} ms | {total:.0f} s |"
