"""How attempts ended, and what they add up to."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import date, datetime
from itertools import groupby
from typing import TYPE_CHECKING, Any, Self, TypeAlias

from attrs import asdict, frozen

from seedcore import days
from seedcore.arguments import flag, whole_number
from seedcore.attempt import saves
from seedcore.attempt.timer import LAST_INSTANT
from seedcore.errors import Unsupported, quoted

if TYPE_CHECKING:
    from seedcore.attempt.play import Attempt


@frozen(kw_only=True)
class Outcome:
    """All that ``Stats`` needs of a finished attempt, and far smaller to store."""

    game: str
    variant: str | None
    level: str | None
    day: date | None
    """The day whose daily it was, whenever it was played."""
    won: bool
    seconds: float
    hints: int
    finished_at: datetime
    helped: bool = False
    """Whether it was won after a loss, or after seeing the solution."""

    def to_dict(self) -> dict[str, Any]:
        """The outcome as JSON data, which ``from_dict`` reads."""
        content = asdict(self) | {
            "day": self.day and str(self.day),
            "finished_at": round(self.finished_at.timestamp() * 1000),
            "milliseconds": round(self.seconds * 1000),
        }
        del content["seconds"]  # Languages spell floats differently, which would fail the checksum.
        if not self.helped:
            del content["helped"]
        return saves.seal("outcome", content, 2 if self.helped else 1)

    @classmethod
    def from_dict(cls, save: Mapping[str, Any] | str | bytes) -> Self:
        """The inverse of ``to_dict``. It takes JSON text too, and raises ``DamagedSave``."""
        data = saves.unseal("outcome", save)
        with saves.damage_reported():
            names = data["game"], data["variant"] or "", data["level"] or ""
            saves.texts("the game, variant and level", list(names))
            finished = whole_number("finished_at", data["finished_at"], 0, LAST_INSTANT)
            return cls(
                game=data["game"],
                variant=data["variant"],
                level=data["level"],
                day=None if data["day"] is None else days.to_day(data["day"]),
                won=flag("won", data["won"]),
                seconds=whole_number("milliseconds", data["milliseconds"]) / 1000,
                hints=whole_number("hints", data["hints"]),
                finished_at=days.from_epoch(finished / 1000),
                helped=flag("helped", data.get("helped", False)),
            )


_Try: TypeAlias = "Attempt[Any] | Outcome"


@frozen(kw_only=True)
class Stats:
    """A player's record. Make one with ``Stats.of``."""

    played: int
    won: int
    helped: int = 0
    """How many of the wins were helped. Times and streaks count those as losses."""
    best_time: float | None
    """In seconds, among the wins; None without one."""
    average_time: float | None
    streak: int
    """Days in a row whose daily was won, up to today, or to yesterday while today's is to come."""
    best_streak: int
    win_streak: int
    """Wins since the last loss, dailies or not."""
    best_win_streak: int

    @property
    def win_rate(self) -> float:
        """The share of wins, from 0 to 1; 0 before the first game."""
        return self.won / self.played if self.played else 0.0

    @classmethod
    def of(
        cls,
        attempts: Iterable["_Try | Sequence[_Try]"],
        *,
        tz: days.Zone = "UTC",
        now: datetime | None = None,
    ) -> Self:
        """The record of attempts or their outcomes, in any order. Unfinished ones do not count.

        A list among them holds the tries at one puzzle, and counts once: as its first win, or else
        its first loss. ``tz`` and ``now`` say which day it is, and so whether the streak is alive.
        """
        found = (outcome for outcome in map(_counted, attempts) if outcome)
        outcomes = sorted(found, key=lambda outcome: outcome.finished_at.timestamp())
        times = [outcome.seconds for outcome in outcomes if _won_unaided(outcome)]
        won = sum(outcome.won for outcome in outcomes)
        results = groupby(map(_won_unaided, outcomes))
        runs = [len(list(run)) if unaided else 0 for unaided, run in results] or [0]
        streaks, today = _streaks(outcomes), days.today(tz, now).toordinal()
        # A player further east may have had tomorrow's daily already.
        latest = next((day for day in (today + 1, today, today - 1) if day in streaks), None)
        return cls(
            played=len(outcomes),
            won=won,
            helped=won - len(times),
            best_time=min(times, default=None),
            average_time=sum(times) / len(times) if times else None,
            streak=0 if latest is None else streaks[latest],
            best_streak=max(streaks.values(), default=0),
            win_streak=runs[-1],
            best_win_streak=max(runs),
        )

    def to_dict(self) -> dict[str, Any]:
        """The record as JSON data."""
        return asdict(self) | {"win_rate": self.win_rate}


def _won_unaided(outcome: Outcome) -> bool:
    return outcome.won and not outcome.helped


def _counted(item: object) -> Outcome | None:
    if isinstance(item, str) or not isinstance(item, Sequence):
        return _outcome(item)
    ends = filter(None, map(_outcome, item))
    return min(ends, key=lambda end: (not end.won, end.finished_at.timestamp()), default=None)


def _outcome(item: object) -> Outcome | None:
    outcome = getattr(item, "outcome", item)
    if isinstance(outcome, Outcome) or (outcome is None and item is not None):
        return outcome
    raise Unsupported(f"stats are made of attempts or outcomes, not of {quoted(item)}")


def _streaks(outcomes: list[Outcome]) -> dict[int, int]:
    """For each day whose daily was played, by its ordinal, the streak that ends on it."""
    dailies = [(one.day.toordinal(), _won_unaided(one)) for one in outcomes if one.day]
    streaks: dict[int, int] = {}
    for day, won in sorted(dailies):  # A day's wins sort after its losses, and so prevail.
        streaks[day] = streaks.get(day - 1, 0) + 1 if won else 0
    return streaks
