"""Sudoku against the ``sudoku`` crate, tdoku, Simon Tatham's Solo, qqwing, pencilmark and skfr.

The variable ``TDOKU`` names tdoku's ``run_benchmark``, and ``SKFR`` names skfr.
"""

import os
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import numpy as np

import seedcore
from packages.sudoku.measure.rating import skfr
from seedpuzzles import sudoku
from seedpuzzles.bench import Comparison, Contender, Seconds, run_command
from tooling.benchmarks import support

GAME = seedcore.game("sudoku")
PEERS = Path(__file__).parent / "peers"

# The command reports its own peak, because what the system tells a parent includes the parent's.
_COMMAND_THEN_PEAK = """
import re, sys
from seedpuzzles.cli import main
status = main()
print(re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1], file=sys.stderr)
sys.exit(status)
"""


def _own_puzzles() -> list[sudoku.Puzzle]:
    levels = sudoku.variants["9x9"]
    return [puzzle for level in levels for puzzle in sudoku.generate_many(400, 1, level=level)]


def _crate(file: Path, count: int, passes: int) -> Contender:
    command = [support.crate_driver(PEERS / "sudoku-crate"), file, passes]

    def run() -> Seconds:
        seconds, counted = run_command(command).split()
        if int(counted) != count * passes:
            raise RuntimeError("the crate miscounted")
        return Seconds(float(seconds))

    return Contender("`sudoku` crate", run, count * passes)


def _tdoku(program: str, file: Path, count: int) -> Contender:
    """Its own benchmark: a second to warm up, then whole passes for a second, counting to 2.

    ``-n`` and ``-r0`` make it take each puzzle once a pass, as it stands. It fails on a count of 0.
    """
    command = [program, "-s", "tdoku", "-n", count, "-r0", "-w", 1, "-t", 1, "-c1", file]

    def run() -> Seconds:
        *_, microseconds, _, _ = run_command(command, lines=1).split(",")
        return Seconds(float(microseconds) / 1e6)

    return Contender("tdoku", run)


def _counting(
    name: str, puzzles: list[sudoku.Puzzle], passes: int, target: float
) -> Iterator[Comparison]:
    """All start from puzzles in memory, and the peers time their own loops."""
    total = len(puzzles) * passes

    def run() -> None:
        if sum(sum(sudoku.count_many(puzzles)) for _ in range(passes)) != total:
            raise RuntimeError("we miscounted")

    ours = Contender("ours", run, total)
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "puzzles.txt")
        file.write_text("".join(f"{puzzle.to_line()}\n" for puzzle in puzzles))
        peers = [_crate(file, len(puzzles), passes)]
        if program := os.environ.get("TDOKU"):
            peers.append(_tdoku(program, file, len(puzzles)))
        for peer in peers:
            yield Comparison(f"count to 2: {name}", ours, peer, target, rounds=7)


def _threads(task: str, count: int, run: Callable[[int], object]) -> Comparison:
    two = Contender("two threads", partial(run, 2), count)
    one = Contender("one thread", partial(run, 1), count)
    return Comparison(f"two threads: {task}", two, one, 1.8, cores=2, rounds=7)


def _effort() -> Comparison:
    import pencilmark  # type: ignore[import-not-found,import-untyped,unused-ignore]

    rows = support.corpus("sudoku/human-times.csv").read_text("utf-8").splitlines()
    lines = [row.partition(",")[0] for row in rows[1::25]]
    rate = partial(pencilmark.rate, fields=["time"])
    return Comparison(
        "estimate a player's time",
        Contender("ours", lambda: support.drain(map(sudoku.effort, lines)), len(lines)),
        Contender("pencilmark", lambda: support.drain(map(rate, lines)), len(lines)),
        20,
        rounds=3,
    )


def _rating(puzzles: list[sudoku.Puzzle]) -> Iterator[Comparison]:
    if not (program := os.environ.get("SKFR")):
        print("skfr's row is left out: set SKFR to its path")
        return
    ours = Contender("ours", lambda: support.drain(map(sudoku.rating, puzzles)), len(puzzles))
    peer = Contender("skfr", partial(skfr, program, puzzles), len(puzzles))
    yield Comparison("rate: top1465", ours, peer, 1, rounds=3)


def comparisons() -> Iterator[Comparison]:
    """Counting, generating, and threads."""
    sets = {
        name: list(sudoku.read(support.corpus(f"sudoku/{name}.txt")))
        for name in ("17-clue", "top1465", "hardest-11plus")
    } | {"our own, all levels": _own_puzzles()}
    if not os.environ.get("TDOKU"):
        print("tdoku's rows are left out: set TDOKU to the path of its run_benchmark")
    for (name, puzzles), (passes, aim) in zip(
        sets.items(), ((100, 1.25), (30, 1.25), (8, 1.25), (150, 1)), strict=True
    ):
        yield from _counting(name, puzzles, passes, aim)

    qqwing, hard = support.program("qqwing", "qqwing"), sets["top1465"]
    lines = "".join(f"{puzzle.to_line()}\n" for puzzle in hard)
    solve = [qqwing, "--solve", "--one-line"]
    yield Comparison(
        "read, solve and write: top1465",
        Contender("ours", lambda: [sudoku.solve(x).to_line() for x in lines.split()], len(hard)),
        Contender("qqwing", lambda: run_command(solve, lines, len(hard)), len(hard)),
        rounds=3,
    )

    for level, difficulty, target, count, theirs in (
        ("easy", "t", 5, 5000, 500),
        ("medium", "b", 5, 5000, 500),
        ("hard", "a", 25, 1000, 100),
        ("expert", "e", 8, 500, 100),
        ("evil", "u", 50, 1000, 100),
    ):
        peer = support.tatham("solo", f"3x3d{difficulty}", theirs)
        yield Comparison(
            f"generate {level}", support.generating(GAME, count, level), peer, target, rounds=3
        )
        ours = support.generating(GAME, min(count, 300), level, edition=2)
        yield Comparison(f"generate {level}, edition 2", ours, peer, 2, rounds=3)
    generate = [qqwing, "--generate", 200, "--one-line", "--difficulty", "expert"]
    peer = Contender("qqwing `expert`", lambda: run_command(generate, lines=200), 200)
    yield Comparison("generate evil", support.generating(GAME, 1000, "evil"), peer, rounds=3)

    yield _effort()
    yield from _rating(hard[::5])

    many, own = hard * 100, sets["our own, all levels"]
    array = np.stack([puzzle.to_numpy() for puzzle in sets["17-clue"]] * 400)
    yield _threads("count top1465", len(many), lambda n: sudoku.count_many(many, workers=n))
    yield _threads(
        "solve a 17-clue array", len(array), lambda n: sudoku.solve_many(array, workers=n)
    )
    yield _threads("grade our own", len(own) * 8, lambda n: sudoku.grade_many(own * 8, workers=n))
    yield _threads(
        "generate hard",
        1500,
        lambda n: support.drain(sudoku.generate_many(1500, 1, level="hard", workers=n)),
    )


def _peak_megabytes(count: int) -> list[float]:
    """The peak memory of both ends of ``generate | solve``."""
    command = [sys.executable, "-c", _COMMAND_THEN_PEAK]
    make = [
        *command,
        "generate",
        "sudoku",
        "--level=easy",
        "--seed=1",
        f"-n{count}",
        "--format=line",
    ]
    with subprocess.Popen(make, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as maker:
        solve = [*command, "solve", "sudoku", "--format=line", "-o", os.devnull]
        solver = subprocess.run(solve, stdin=maker.stdout, stderr=subprocess.PIPE, check=True)
        return [int(peak) / 1024 for peak in (maker.communicate()[1], solver.stderr)]


def figures() -> Iterator[str]:
    """Memory while puzzles stream through the command, and how much longer slow seeds take."""
    yield "| Puzzles streamed | Peak of `generate` | Peak of `solve` |\n|---|---|---|"
    for count in (100_000, 1_000_000):
        made, solved = _peak_megabytes(count)
        yield f"| {count:,} | {made:.0f} MB | {solved:.0f} MB |"
    yield ""
    yield from support.generation_spread(GAME, ["9x9", "12x12"], 300, edition=2)
