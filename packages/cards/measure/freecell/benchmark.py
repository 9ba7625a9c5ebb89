"""FreeCell against Freecell Solver."""

import statistics
from collections.abc import Iterator

import seedcore
from seedpuzzles.bench import Comparison, Contender, run_command
from seedpuzzles.cards import freecell
from tooling.benchmarks import support

DEALS = 32_000


def _lengths() -> list[int]:
    """Deals and solves, a call from Python each, and gives the length of each win."""
    verdicts = (freecell.winnability(freecell.deal(number)) for number in range(1, DEALS + 1))
    lengths = [len(verdict.moves) for verdict in verdicts if verdict]
    if len(lengths) != DEALS - 1:
        raise RuntimeError(f"{len(lengths)} deals were won, not all but one")
    return lengths


def comparisons() -> Iterator[Comparison]:
    """Microsoft's first 32,000 deals."""
    solver = support.program("freecell-solver-range-parallel-solve", "freecell-solver-bin")
    command = [solver, 1, DEALS, DEALS, "-l", "lg"]
    yield Comparison(
        f"solve deals 1 to {DEALS:,}",
        Contender("ours", _lengths, DEALS),
        Contender("Freecell Solver `-l lg`", lambda: run_command(command), DEALS),
        2,
        rounds=3,
    )


def figures() -> Iterator[str]:
    """The length of the wins, and the time that a seeded deal takes."""
    lengths = _lengths()
    mean, most = statistics.mean(lengths), max(lengths)
    yield f"The wins have a mean of {mean:.1f} moves, and at most {most}.\n"
    yield from support.generation_spread(seedcore.game("freecell"), ["classic"], 200)
