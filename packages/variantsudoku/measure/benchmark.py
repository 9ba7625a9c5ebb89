"""Variant Sudoku against Simon Tatham's Solo, pencilmark and Interactive Sudoku Solver.

Generating is the mean of our `hard` puzzles, against Solo's "advanced" and pencilmark's "Hard".
pencilmark makes one puzzle of each kind, and is stopped after 3 seconds. A row that says so is a
lower bound. It makes no jigsaw, diagonal, Windoku or anti-knight.

Counting to 2 is the geometric mean over the puzzles, each at the best of three passes. Both sides
start from a puzzle that has been read, and their set-up is timed. Interactive Sudoku Solver runs
under Node from the checkout that `ISS` names, and a puzzle that it has not counted in 5 seconds
counts as 5 seconds. Our own puzzles are five of each listed variant.
"""

import multiprocessing
import os
import signal
import statistics
import time
import timeit
from collections.abc import Iterator, Sequence
from functools import cache, partial
from pathlib import Path
from typing import Any, NamedTuple

import seedcore
from seedpuzzles.bench import Comparison, Contender, Seconds, run_command
from tooling.benchmarks import support

GAME = seedcore.game("variantsudoku")
PASSES, PENCILMARK_SECONDS, ISS_SECONDS = 3, 3, 5
PENCILMARK_KINDS = {
    **{kind: kind for kind in ("thermo", "arrow", "whisper", "renban", "kropki", "xv")},
    "odd-even": "parity",
}
_ISS = "Interactive Sudoku Solver"


class Race(NamedTuple):
    """The seconds that one puzzle took."""

    puzzle: Any
    ours: float
    theirs: float
    their_search: float


def _pencilmark(kind: str) -> tuple[float, bool]:
    """Its processor time for one puzzle, and whether it was stopped."""
    from pencilmark import gen  # type: ignore[import-not-found,import-untyped,unused-ignore]

    taken = multiprocessing.Value("d", 0)

    def make() -> None:
        # Its own time limit is looked at only between attempts, which can take minutes.
        signal.setitimer(signal.ITIMER_PROF, PENCILMARK_SECONDS)
        start = time.process_time()
        gen.generate({"size": 9, "kinds": [kind], "target_band": "Hard", "seed": 1})
        taken.value = time.process_time() - start

    process = multiprocessing.get_context("fork").Process(target=make)
    process.start()
    process.join()
    if process.exitcode not in (0, -signal.SIGPROF):
        raise RuntimeError(f"pencilmark failed to make a {kind} puzzle")
    return (PENCILMARK_SECONDS, True) if process.exitcode else (taken.value, False)


@cache
def _races() -> tuple[list[Race], list[Race]]:
    """The puzzles that people set, and our own."""
    people = support.corpus_puzzles(GAME, "set-by-people.jsonl")
    own = [GAME.generate(n, variant=one, level="expert") for one in GAME.variants for n in range(5)]
    driver = Path(__file__).parent / "peers" / "iss.mjs"
    command = [support.program("node", "nodejs"), driver, os.environ["ISS"], PASSES, ISS_SECONDS]
    puzzles: list[Any] = [*people, *own]
    races = []
    output = run_command(command, "\n".join(one.to_iss() for one in puzzles), len(puzzles))
    for puzzle, line in zip(puzzles, output.splitlines(), strict=True):
        count, whole, search = line.split()
        if count not in ("stopped", str(GAME.count(puzzle))):
            raise RuntimeError(f"{_ISS} counts {count} for {puzzle.to_iss()}")
        ours = min(timeit.repeat(partial(GAME.count, puzzle), number=1, repeat=PASSES))
        races.append(Race(puzzle, ours, float(whole), float(search)))
    return races[: len(people)], races[len(people) :]


def _counting(name: str, races: Sequence[Race], target: float | None = None) -> Comparison:
    ours = statistics.geometric_mean(race.ours for race in races)
    theirs = statistics.geometric_mean(race.theirs for race in races)
    sides = Contender("ours", partial(Seconds, ours)), Contender(_ISS, partial(Seconds, theirs))
    return Comparison(f"count to 2: {name}", *sides, target, rounds=1)


def comparisons() -> Iterator[Comparison]:
    """Generating and counting."""
    for variant, kind, count in (("9x9-jigsaw", "9jda", 15), ("9x9-diagonal", "3x3xda", 30)):
        ours, peer = (
            support.generating(GAME, 100, "hard", variant),
            support.tatham("solo", kind, count),
        )
        yield Comparison(f"generate {variant} hard", ours, peer, 5, rounds=3)
    for name, kind in PENCILMARK_KINDS.items():
        seconds, was_stopped = _pencilmark(kind)
        label = f"pencilmark, stopped at {seconds} s" if was_stopped else "pencilmark"
        ours = support.generating(GAME, 50, "hard", f"9x9-{name}")
        peer = Contender(label, partial(Seconds, seconds))
        yield Comparison(f"generate 9x9-{name} hard", ours, peer, 100, rounds=1)
    if not os.environ.get("ISS"):
        print(f"the rows of {_ISS} are left out: set ISS to the folder of its checkout")
        return
    people, own = _races()
    yield _counting("set by people", people)
    yield _counting("our expert puzzles", own)
    yield _counting("both sets", [*people, *own], 1)


def _each_puzzle() -> Iterator[str]:
    people, own = _races()
    yield f"| Counting a puzzle set by people | Givens | Ours | {_ISS} | Its search alone | Ratio |"
    yield "|---|---|---|---|---|---|"
    for race in people:
        board = race.puzzle.board()
        types = ", ".join(dict.fromkeys(one["type"] for one in board["constraints"]))
        givens = sum(map(str.isdigit, "".join(board["givens"])))
        times = [f"{1000 * seconds:,.2f} ms" for seconds in race[1:]]
        ratio = f"{race.theirs / race.ours:.1f}x"
        if race.theirs >= ISS_SECONDS:
            times[1:], ratio = ["stopped", "stopped"], f"over {ratio}"
        yield f"| {types} | {givens} | {' | '.join(times)} | {ratio} |"
    lost = sum(race.ours > race.theirs for race in own)
    least = min(race.theirs / race.ours for race in own)
    yield f"| Our {len(own)} expert puzzles: {lost} lost | | | | | {least:.1f}x at least |"
    yield ""


def figures() -> Iterator[str]:
    """Each count of a puzzle that people set, and how much longer the slow seeds take."""
    if os.environ.get("ISS"):
        yield from _each_puzzle()
    kinds = ("jigsaw", "thermo", "renban", "kropki")
    yield from support.generation_spread(GAME, [f"9x9-{kind}" for kind in kinds], 100)
