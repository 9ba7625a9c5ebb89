"""Minesweeper against Simon Tatham's Mines and ms_toollib."""

import statistics
import time
from collections.abc import Iterator
from itertools import count, islice

import ms_toollib  # type: ignore[import-not-found, import-untyped, unused-ignore]

from seedcore import Random
from seedpuzzles import minesweeper
from seedpuzzles.bench import Comparison, Contender
from tooling.benchmarks import support

EXPERT_MINES = 99


def expert_positions(number: int) -> list[list[str]]:
    """One position from each of that many classic games, after a random number of moves."""

    def positions() -> Iterator[list[str]]:
        random = Random("positions")
        for seed in count():
            puzzle = minesweeper.generate(seed, level="expert")
            if len(moves := minesweeper.solve(puzzle).moves) > 1:
                yield minesweeper.start(puzzle, moves[: random.between(1, len(moves) - 1)]).rows

    return list(islice(positions(), number))


def for_ms_toollib(rows: list[str]) -> list[list[int]]:
    """A view in the peer's own form."""
    return [[10 if symbol == "?" else int(symbol) for symbol in row] for row in rows]


def _lay(seed: int, level: str = "expert") -> None:
    """The whole work of a no-guess board, from a first click anywhere, as the peer's is."""
    puzzle = minesweeper.generate(seed, level=level, variant="no-guess")
    minesweeper.layout(puzzle, divmod(seed * 7 % (puzzle.width * puzzle.height), puzzle.width))


def comparisons() -> Iterator[Comparison]:
    """No-guess boards and probabilities."""
    ours = Contender("ours", lambda: support.drain(map(_lay, range(960))), 960)
    yield Comparison("generate no-guess expert", ours, support.tatham("mines", "30x16n99", 200), 3)

    views = expert_positions(1000)
    boards = list(map(for_ms_toollib, views))

    def probabilities(rows: list[str]) -> object:
        return minesweeper.probabilities(rows, EXPERT_MINES)

    def peer(board: list[list[int]]) -> object:
        return ms_toollib.cal_probability_onboard(board, EXPERT_MINES)

    name = "ms_toollib"
    yield Comparison(
        "probabilities, mean position",
        Contender("ours", lambda: support.drain(map(probabilities, views)), len(views)),
        Contender(name, lambda: support.drain(map(peer, boards)), len(boards)),
        5,
    )
    yield Comparison(
        "probabilities, median position",
        support.at_median("ours", probabilities, views),
        support.at_median(name, peer, boards),
        5,
    )


def figures() -> Iterator[str]:
    """The spread of the time that a no-guess board takes."""
    yield "| No-guess board, 960 seeds | Median | 99th percentile |\n|---|---|---|"
    for level in minesweeper.variants["no-guess"]:
        times = []
        for seed in range(960):
            start = time.thread_time()
            _lay(seed, level)
            times.append(1000 * (time.thread_time() - start))
        median, tail = statistics.median(times), statistics.quantiles(times, n=100)[-1]
        yield f"| {level} | {median:.2g} ms | {tail:.2g} ms |"
