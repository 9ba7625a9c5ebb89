"""Calendar days for dailies. All arithmetic is on dates, so clock changes cannot shift it."""

import re
from datetime import UTC, date, datetime, time, timedelta, timezone, tzinfo
from typing import TypeAlias

from seedcore.arguments import whole_number
from seedcore.errors import InvalidSeed, quoted

__all__ = ["Zone", "archive", "daily_number", "next_rollover", "to_day", "today"]

Zone: TypeAlias = str | tzinfo
"""``"UTC"``, ``"local"``, an IANA name, an offset such as ``"UTC+14"``, or a ``tzinfo``."""

_LONGEST_ZONE = 64


def to_day(day: date | str) -> date:
    """A date, from a date or from ``YYYY-MM-DD``.

    pandas and numpy hold a day as its midnight, with no time zone, so that is a day too.
    """
    if isinstance(day, datetime) or type(day).__name__ == "datetime64":
        if not (midnight := re.fullmatch(r"([\d-]+)([T ][0:.]+)?", str(day))):
            raise InvalidSeed(
                f"{day} is no day but an instant, whose day depends on the zone: "
                "use today(tz, now), or its date()"
            )
        day = midnight[1]
    if isinstance(day, date):
        return day
    if not isinstance(day, str) or not re.fullmatch(r"\d{4}-\d\d-\d\d", day.strip(), re.ASCII):
        raise InvalidSeed(f"{quoted(day)} is not a day: write it as YYYY-MM-DD")
    try:
        return date.fromisoformat(day.strip())
    except ValueError as error:
        raise InvalidSeed(f"{quoted(day)} is not a day: {error}") from None


def _zone(tz: Zone) -> tzinfo | None:
    """The zone, or None for the machine's own, as ``astimezone`` takes it."""
    if isinstance(tz, tzinfo):
        return tz
    if isinstance(tz, str) and tz.lower() in ("utc", "local"):
        return UTC if tz.lower() == "utc" else None
    import zoneinfo

    try:
        if offset := re.fullmatch(r"UTC([+-])(\d\d?)(?::([0-5]\d))?", tz, re.IGNORECASE):
            sign, hours, minutes = offset.groups("0")
            return timezone(timedelta(hours=int(sign + hours), minutes=int(sign + minutes)))
        if len(tz) > _LONGEST_ZONE:  # Each part of a name would be imported as a package.
            raise ValueError
        return zoneinfo.ZoneInfo(tz)
    except (zoneinfo.ZoneInfoNotFoundError, ValueError, TypeError, OSError):
        raise InvalidSeed(
            f"unknown time zone {quoted(tz)}: use UTC, local or a name such as Europe/Rome"
        ) from None


def from_epoch(seconds: float) -> datetime:
    """An instant, in UTC. On Windows, ``fromtimestamp`` fails before 1970 and after 3000."""
    return datetime(1970, 1, 1, tzinfo=UTC) + timedelta(seconds=seconds)


def _instant(now: datetime | None) -> datetime:
    if now is None:
        return datetime.now(UTC)
    if not isinstance(now, datetime) or now.utcoffset() is None:
        raise InvalidSeed(f"now must be a datetime with a time zone, not {quoted(now)}")
    if not 1 < now.year < 9999:  # The day before or after may not exist.
        raise InvalidSeed(f"now must be in the years 2 to 9998, not {now.year}")
    return now


def today(tz: Zone = "UTC", now: datetime | None = None) -> date:
    """The date in a time zone.

    >>> today("Pacific/Kiritimati", datetime(2026, 12, 25, 10, 0, tzinfo=UTC))
    datetime.date(2026, 12, 26)
    """
    return _instant(now).astimezone(_zone(tz)).date()


def next_rollover(tz: Zone = "UTC", now: datetime | None = None) -> datetime:
    """The instant, in UTC, at which the zone's next day begins."""
    now = _instant(now)
    midnight = datetime.combine(today(tz, now) + timedelta(days=1), time(), _zone(tz))
    # Where clocks change at midnight it has two readings, and either can be the one that counts.
    readings = sorted(midnight.replace(fold=fold).timestamp() for fold in (0, 1))
    instants = [from_epoch(reading) for reading in readings]
    return next(at for at in instants if at > now and today(tz, at) >= midnight.date())


def daily_number(day: date | str, first_day: date | str) -> int:
    """The number of a day's puzzle, where ``first_day`` is 1. Earlier days give 0 and below.

    >>> daily_number("2026-12-25", first_day="2026-10-21")
    66
    """
    return (to_day(day) - to_day(first_day)).days + 1


def archive(
    days: int = 30,
    tz: Zone = "UTC",
    now: datetime | None = None,
    *,
    first_day: date | str | None = None,
) -> list[date]:
    """The days before today, newest first, none of them before ``first_day``."""
    current = today(tz, now)
    earliest = date.min if first_day is None else to_day(first_day)
    days = min(whole_number("days", days), (current - earliest).days)
    return [current - timedelta(days=back) for back in range(1, days + 1)]
