"""Nonogram against Simon Tatham's Pattern, ``picross-solver`` and the ``nonogrid`` crate."""

import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path

import numpy as np
from picross_solver import picross_solver  # type: ignore[import-not-found, import-untyped, unused-ignore]

import seedcore
from seedpuzzles import nonogram
from seedpuzzles.bench import Comparison, Contender, Seconds, run_command
from seedpuzzles.nonogram import Puzzle, checker
from tooling.benchmarks import support

GAME = seedcore.game("nonogram")
PEERS = Path(__file__).parent / "peers"

CAP = 30
"""The most seconds that one puzzle is charged, on either side of the counting comparison."""


def _random_pictures(count: int) -> list[Puzzle]:
    """30x30, with exactly half of the cells filled."""
    random, cells = seedcore.Random("half filled\n"), [0, 1] * 450
    puzzles = []
    for _ in range(count):
        random.shuffle(cells)
        puzzles.append(nonogram.parse(np.reshape(cells, (30, 30))))
    return puzzles


def _line_solving(puzzles: list[Puzzle]) -> Comparison:
    """Both sides start from clues in memory, one call a puzzle."""
    answers = [nonogram.solve(puzzle).to_numpy() for puzzle in puzzles]
    clues = [[[c or [0] for c in lines] for lines in (p.rows, p.columns)] for p in puzzles]

    def peer() -> None:
        for (rows, columns), answer in zip(clues, answers, strict=True):
            grid = np.full(answer.shape, -1)
            if not picross_solver.solve(rows, columns, grid) or (grid != answer).any():
                raise RuntimeError("picross-solver found another picture")

    many = puzzles * 50
    ours = Contender("ours", lambda: support.drain(map(nonogram.solve, many)), len(many))
    theirs = Contender("`picross-solver`", peer, len(puzzles))
    return Comparison("line solving: 80 Pattern ids", ours, theirs, 100, rounds=3)


def _confirm(puzzle: Puzzle) -> None:
    """Where the peer disagrees, the independent checker must side with us."""
    count = checker.count(puzzle.rows, puzzle.columns, puzzle.to_numpy(), 2, 10**8)[0]
    if count != nonogram.count(puzzle):
        raise RuntimeError(f"we miscounted {puzzle.to_line()}")


def _counting(name: str, puzzles: list[Puzzle], folder: Path, target: int | None) -> Comparison:
    """Each side times each puzzle, from clues in memory. Ours runs first, and sets the counts."""
    driver, file = support.crate_driver(PEERS / "nonogrid-crate"), folder / "ids.txt"
    counts: dict[int, int] = {}

    def ours() -> Iterator[tuple[float, int]]:
        for puzzle in puzzles:
            start = time.perf_counter()
            count = nonogram.count(puzzle)
            yield time.perf_counter() - start, count

    def crate() -> Iterator[tuple[float, int]]:
        file.write_text("".join(f"{puzzle.to_tatham()}\n" for puzzle in puzzles))
        for line in run_command([driver, file, CAP], lines=len(puzzles)).splitlines():
            seconds, count = line.split()
            yield float(seconds), int(count)

    def contender(who: str, results: Callable[[], Iterator[tuple[float, int]]]) -> Contender:
        def run() -> Seconds:
            times, wrong = [], 0
            for index, (seconds, count) in enumerate(results()):
                times.append(min(seconds, CAP))
                if seconds < CAP and counts.setdefault(index, count) != count:
                    _confirm(puzzles[index])
                    wrong += 1
            print(
                f"  {who}: {sum(times):.3g} s, slowest {max(times):.3g} s; "
                f"of {len(times)}, {times.count(CAP)} at the cap and {wrong} miscounted",
                file=sys.stderr,
            )
            return Seconds(sum(times))

        return Contender(who, run, len(puzzles))

    sides = contender("ours", ours), contender("`nonogrid` crate", crate)
    return Comparison(f"count to 2: {name}", *sides, target, rounds=3)


def comparisons() -> Iterator[Comparison]:
    """Generating, line solving and counting."""
    for variant, target, ours, theirs, rounds in (
        ("15x15", 2, 1000, 400, 15),
        ("30x30", 10, 300, 40, 5),
    ):
        peer = support.tatham("pattern", variant, theirs)
        for level in nonogram.variants[variant]:
            generating = support.generating(GAME, ours, level, variant)
            yield Comparison(f"generate {variant} {level}", generating, peer, target, rounds=rounds)
            second = support.generating(GAME, ours, level, variant, edition=2)
            name = f"generate {variant} {level}, edition 2"
            yield Comparison(name, second, peer, 2, rounds=rounds)

    ids = list(nonogram.read(support.corpus("nonogram/tatham-ids.txt")))
    yield _line_solving(ids)

    webpbn = list(map(nonogram.parse, sorted(support.corpus("nonogram/webpbn").glob("*.non"))))
    random = _random_pictures(200)
    with tempfile.TemporaryDirectory() as folder:
        yield _counting("92 outside and 200 random", [*webpbn, *ids, *random], Path(folder), 2)
        yield _counting("the 200 random alone", random, Path(folder), None)


def figures() -> Iterator[str]:
    """How much generation times vary."""
    yield from support.generation_spread(GAME, ["10x10", "15x15", "30x30"], 300)
    yield ""
    sizes = [variant for variant in GAME.variants_of(2) if variant != "emoji"]
    yield from support.generation_spread(GAME, sizes, 300, edition=2)
