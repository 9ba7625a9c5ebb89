"""The sliding puzzle's solver against PyPI's slidingpuzzle, and on Korf's 100."""

import csv
import statistics
import time
from collections.abc import Callable, Iterator
from functools import partial

import slidingpuzzle  # type: ignore[import-not-found, import-untyped, unused-ignore]

from seedpuzzles import sliding
from seedpuzzles.bench import Comparison, Contender
from seedpuzzles.sliding import _engine
from seedpuzzles.sliding.game import Sliding
from tooling.benchmarks import support


def _ours(puzzles: list[sliding.Puzzle]) -> list[int]:
    return [len(sliding.solve(sliding.Puzzle(puzzle.tiles)).moves) for puzzle in puzzles]


def _peer(puzzles: list[sliding.Puzzle]) -> list[int]:
    boards = (slidingpuzzle.from_rows(*puzzle.tiles) for puzzle in puzzles)
    return [len(slidingpuzzle.search(board).solution) for board in boards]


def comparisons() -> Iterator[Comparison]:
    """Shortest routes for the same boards, each side starting from rows of numbers."""
    for variant, level, count in (("3x3", "expert", 10), ("4x4", "medium", 10)):
        puzzles = list(sliding.generate_many(count, "BENCH", variant=variant, level=level))
        if _ours(puzzles) != _peer(puzzles):
            raise RuntimeError(f"the two solvers' lengths differ on {variant} {level}")
        yield Comparison(
            f"solve: {variant} {level}",
            Contender("ours", partial(_ours, puzzles), count),
            Contender("slidingpuzzle", partial(_peer, puzzles), count),
            100,
            rounds=3,
        )


def _milliseconds(call: Callable[[], object]) -> str:
    start = time.process_time()
    call()
    return f"{1000 * (time.process_time() - start):,.0f} ms"


def _solving(name: str, puzzles: list[sliding.Puzzle]) -> str:
    start = time.process_time()
    solutions = sliding.solve_many(puzzles)
    each = 1000 * (time.process_time() - start) / len(puzzles)
    nodes = [solution.nodes for solution in solutions]
    moves = statistics.mean(len(solution.moves) for solution in solutions)
    effort = f"{statistics.mean(nodes):,.0f} | {max(nodes):,} | {each:.3g} ms"
    return f"| {name} | {moves:.2f} | {effort} |"


def figures() -> Iterator[str]:
    """The tables' cost, the effort on long routes, and how much longer the slow seeds take."""
    data = _engine.build_large_tables()
    yield "| Large tables | Building | Loading, after the read and checksum |\n|---|---|---|"
    building = _milliseconds(_engine.build_large_tables)
    loading = _milliseconds(lambda: _engine.LargeTables(data))
    yield f"| {len(data) / 1e6:.1f} MB | {building} | {loading} |\n"

    sliding.prepare()
    lines = support.corpus("small/korf100.tsv").read_text().splitlines()
    korf = [sliding.from_blank_first(row["tiles"]) for row in csv.DictReader(lines, delimiter="\t")]
    yield "| Boards | Mean moves | Mean nodes | Most nodes | Mean time |\n|---|---|---|---|---|"
    yield _solving("Korf's 100", korf)
    for variant, level in (("4x4", "expert"), ("5x5", "hard"), ("5x5", "expert")):
        puzzles = list(sliding.generate_many(100, "BENCH", variant=variant, level=level))
        yield _solving(f"100 of {variant} {level}", puzzles)
    yield ""
    yield from support.generation_spread(Sliding(), sliding.variants, 300)
