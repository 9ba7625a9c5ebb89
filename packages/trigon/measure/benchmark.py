"""Trigon against OR-Tools CP-SAT."""

from collections.abc import Iterator
from datetime import date, timedelta
from functools import partial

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
    for edition, suffix in ((1, ""), (2, " of edition 2")):
        daily = partial(trigon.daily, edition=edition)
        for name, days in (("ordinary days", ordinary), ("Saturdays", saturdays)):
            ours = support.at_median("ours", daily, days)
            peer = support.cpsat_counting([daily(day) for day in days])
            yield Comparison(f"generate a daily{suffix}: {name}", ours, peer, 2, rounds=3)
    yield from support.counting_corpus(GAME, "counted")


def figures() -> Iterator[str]:
    """The median and the tail of generation."""
    yield from support.generation_spread(GAME, GAME.variants, 200)
    yield ""
    yield from support.generation_spread(GAME, GAME.variants, 200, edition=2)
