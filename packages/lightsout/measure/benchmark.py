"""Lights Out's solver against python-lightsout, and its generator against Tatham's Flip."""

import os
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import seedcore
from seedcore import Random
from seedpuzzles import lightsout
from seedpuzzles.bench import Comparison, Contender, Seconds, run_command
from seedpuzzles.lightsout import checker
from tooling.benchmarks import support

_PYTHON = [os.environ.get("UV", "uv"), "run", "--quiet", "--no-project", "--isolated"]
_PEER = [*_PYTHON, "--python", "3.13", "--with", "python-lightsout==2.0.1", "python", "-I"]
_DRIVER = Path(__file__).parent / "peers" / "python_lightsout.py"


def _scrambles(side: int, count: int) -> list[lightsout.Puzzle]:
    """Boards drawn evenly from the solvable ones."""
    random, dark = Random(f"bench {side}"), lightsout.start(("0" * side + "/") * side)
    presses = ([move for move in dark.legal_moves() if random.below(2)] for _ in range(count))
    return [lightsout.parse(dark.play_all(moves).lights) for moves in presses]


def _peer(puzzles: list[lightsout.Puzzle]) -> tuple[Seconds, list[int]]:
    boards = "\n".join(puzzle.to_line() for puzzle in puzzles)
    seconds, *lengths = run_command([*_PEER, _DRIVER], boards).split()
    return Seconds(float(seconds)), list(map(int, lengths))


def _peer_seconds(puzzles: list[lightsout.Puzzle]) -> Seconds:
    return _peer(puzzles)[0]


def _ours(puzzles: list[lightsout.Puzzle]) -> list[int]:
    return [len(lightsout.solve(puzzle).moves) for puzzle in puzzles]


def _checker(puzzles: list[lightsout.Puzzle]) -> list[int | None]:
    return [checker.par(puzzle.lights) for puzzle in puzzles]


def comparisons() -> Iterator[Comparison]:
    """Solving the same boards, and generating."""
    for side, count in ((5, 2000), (9, 500), (20, 50)):
        puzzles = _scrambles(side, count)
        try:
            lengths = _peer(puzzles)[1]
        except RuntimeError as error:
            print(f"left out python-lightsout, which needs Python 3.13: {error}", file=sys.stderr)
            break
        shortest = sum(a == b for a, b in zip(_ours(puzzles), lengths, strict=True))
        yield Comparison(
            f"solve {side}x{side}",
            Contender("ours", partial(_ours, puzzles), count),
            Contender(
                f"python-lightsout, at par on {shortest / count:.0%}",
                partial(_peer_seconds, puzzles),
                count,
            ),
        )
    for side, count in ((19, 20), (30, 2)):
        puzzles = _scrambles(side, count)
        if _ours(puzzles) != _checker(puzzles):
            raise RuntimeError(f"the two solvers disagree on {side}x{side}")
        yield Comparison(
            f"find par: {side}x{side}, 2^{len(lightsout.quiet_patterns(side))} solutions",
            Contender("ours", partial(_ours, puzzles), count),
            Contender("our checker, in Python", partial(_checker, puzzles), count),
        )
    for variant in ("5x5", "9x9"):
        yield Comparison(
            f"generate {variant} hard",
            support.generating(seedcore.game("lightsout"), 5000, "hard", variant),
            support.tatham("flip", f"{variant}c", 5000),
        )


def figures() -> Iterator[str]:
    """How much longer the slow seeds take."""
    return support.generation_spread(seedcore.game("lightsout"), ["5x5", "9x9"], 1000)
