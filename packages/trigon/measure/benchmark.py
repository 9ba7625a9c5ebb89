"""Trigon against OR-Tools CP-SAT."""

from collections.abc import Iterator
from datetime import date, timedelta

import seedcore
from seedpuzzles import trigon
from seedpuzzles.bench import Comparison
from tooling.benchmarks import support

GAME = seedcore.game("trigon")
YEAR = [date(2027, 1, 1) + timedelta(days) for days in range(365)]


def comparisons() -> Iterator[Comparison]:
    """Making a daily against the time that CP-SAT needs to prove it unique, and counting."""
    saturdays = [day for day in YEAR if day.weekday() == 5]
    ordinary = [day for day in YEAR if day.weekday() != 5][:60]
    for name, days in (("ordinary days", ordinary), ("Saturdays", saturdays)):
        ours = support.at_median("ours", trigon.daily, days)
        peer = support.cpsat_counting([trigon.daily(day) for day in days])
        yield Comparison(f"generate a daily: {name}", ours, peer, 2, rounds=3)
    yield from support.counting_corpus(GAME, "counted")


def figures() -> Iterator[str]:
    """The median and the tail of generation."""
    return support.generation_spread(GAME, GAME.variants, 200)
