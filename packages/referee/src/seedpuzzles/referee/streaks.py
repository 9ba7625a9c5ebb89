"""What a player's dailies add up to."""

from collections.abc import Mapping
from typing import Literal, NamedTuple, TypeAlias

from seedpuzzles.referee.times import DAYS_OPEN

Result: TypeAlias = int | Literal["excused"] | None
"""The milliseconds of a right answer, None for a wrong one, or an excused day without a Check."""


class Tally(NamedTuple):
    """A streak, the milliseconds of its answers, and those of all right answers."""

    streak: int
    streak_time: int
    total_time: int


def tally(results: Mapping[int, Result], today: int) -> Tally:
    """The standing on a day.

    Results count in the order of their puzzles, so the order of play makes no difference. A day
    without a result is passed over while its puzzle can still be finished, and is missed after.
    """
    run: list[int] = []
    day = max([today, *(day for day, result in results.items() if result != "excused")])
    while (result := results.get(day, "excused" if day > today - DAYS_OPEN else None)) is not None:
        if result != "excused":
            run.append(result)
        day -= 1
    return Tally(len(run), sum(run), sum(one for one in results.values() if isinstance(one, int)))


def at_stake(results: Mapping[int, Result], today: int) -> list[int]:
    """The earlier days that are still open, and that will cut the streak unless they are done."""
    streak = tally(results, today).streak
    waiting = (day for day in range(today - DAYS_OPEN + 1, today) if day not in results)
    return [day for day in waiting if tally({**results, day: None}, today).streak < streak]
