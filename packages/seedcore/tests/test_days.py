import time
from datetime import UTC, date, datetime, timedelta

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from seedcore import InvalidSeed, archive, daily_number, next_rollover, to_day, today

at = datetime.fromisoformat


@pytest.mark.parametrize(
    ("tz", "now", "day", "rollover"),
    [
        ("UTC", "2026-12-25T23:59:59Z", "2026-12-25", "2026-12-26T00:00Z"),
        ("utc", "2026-12-25T23:00-05:00", "2026-12-26", "2026-12-27T00:00Z"),
        ("Pacific/Kiritimati", "2026-12-25T09:59Z", "2026-12-25", "2026-12-25T10:00Z"),
        ("Pacific/Kiritimati", "2026-12-25T10:00Z", "2026-12-26", "2026-12-26T10:00Z"),
        ("UTC+14", "2026-12-25T10:00Z", "2026-12-26", "2026-12-26T10:00Z"),
        ("Etc/GMT+12", "2026-12-25T11:59Z", "2026-12-24", "2026-12-25T12:00Z"),
        ("UTC-12", "2026-12-25T12:00Z", "2026-12-25", "2026-12-26T12:00Z"),
        ("UTC-3:30", "2026-12-25T03:29Z", "2026-12-24", "2026-12-25T03:30Z"),
        # Days of 23 and 25 hours.
        ("Europe/Rome", "2026-03-28T23:00Z", "2026-03-29", "2026-03-29T22:00Z"),
        ("Europe/Rome", "2026-10-24T22:00Z", "2026-10-25", "2026-10-25T23:00Z"),
        # Midnight is skipped; midnight comes twice; the hour before it comes twice.
        ("America/Havana", "2024-03-09T12:00Z", "2024-03-09", "2024-03-10T05:00Z"),
        ("America/Havana", "2024-11-02T12:00Z", "2024-11-02", "2024-11-03T04:00Z"),
        ("America/Sao_Paulo", "2018-02-18T01:30Z", "2018-02-17", "2018-02-18T03:00Z"),
        # Samoa had no 30 December 2011.
        ("Pacific/Apia", "2011-12-29T12:00Z", "2011-12-29", "2011-12-30T10:00Z"),
    ],
)
def test_the_day_and_its_end(tz, now, day, rollover):
    assert str(today(tz, at(now))) == day
    assert next_rollover(tz, at(now)) == at(rollover)


@given(
    st.sampled_from(["America/Santiago", "Asia/Beirut", "Australia/Lord_Howe", "America/Havana"]),
    st.datetimes(datetime(2020, 1, 1), datetime(2030, 1, 1), timezones=st.just(UTC)),
)
def test_each_rollover_raises_the_daily_number_by_one(tz, now):
    first = today(tz, now)
    for number in range(2, 12):
        now = next_rollover(tz, now)
        assert daily_number(today(tz, now - timedelta(seconds=1)), first) == number - 1
        assert daily_number(today(tz, now), first) == number


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="the local zone cannot be changed here")
def test_local_is_the_machines_zone(monkeypatch):
    with monkeypatch.context() as patch:
        patch.setenv("TZ", "America/Havana")
        time.tzset()
        day = today("local", at("2026-12-25T04:00Z"))
        rollover = next_rollover("local", at("2024-03-09T12:00Z"))
    time.tzset()
    assert (day, rollover) == (date(2026, 12, 24), at("2024-03-10T05:00Z"))


def test_the_archive_is_consecutive_across_a_clock_change():
    days = archive(tz="Europe/Rome", now=at("2026-11-01T23:30Z"))
    assert days == [date(2026, 11, 1) - timedelta(n) for n in range(30)]


def test_the_archive_starts_no_earlier_than_the_first_day():
    now = at("2026-10-23T12:00Z")
    assert archive(now=now, first_day="2026-10-21") == [date(2026, 10, 22), date(2026, 10, 21)]
    assert archive(now=now, first_day="2027-01-01") == []


@pytest.mark.parametrize("tz", ["Mars/Olympus", "", "../etc/passwd", "Europe", "UTC+99", None, 2])
def test_unknown_zones(tz):
    with pytest.raises(InvalidSeed, match="unknown time zone"):
        today(tz)


@pytest.mark.parametrize(
    "day", ["01/02/2026", "2026-02-30", "20261225", 5, at("2026-12-25T00:00Z")]
)
def test_what_is_no_day(day):
    with pytest.raises(InvalidSeed):
        to_day(day)


@pytest.mark.parametrize("kind", [at, np.datetime64, lambda text: np.datetime64(text, "ns")])
def test_a_midnight_without_a_zone_is_a_day(kind):
    assert to_day(kind("2027-01-01")) == to_day(kind("2027-01-01T00:00")) == date(2027, 1, 1)
    with pytest.raises(InvalidSeed, match="instant"):
        to_day(kind("2027-01-01T00:00:10"))


def test_a_pandas_timestamp_is_a_day():
    pandas = pytest.importorskip("pandas")
    days = pandas.date_range("2027-01-01", periods=2)
    assert list(map(to_day, days)) == [date(2027, 1, 1), date(2027, 1, 2)]
    assert type(to_day(days[0])) is date
    with pytest.raises(InvalidSeed, match="NaT"):
        to_day(pandas.NaT)


def test_an_instant_needs_its_zone():
    with pytest.raises(InvalidSeed, match="with a time zone"):
        today(now=datetime(2026, 12, 25))


def test_the_end_of_the_calendar_is_an_error_of_ours():
    with pytest.raises(InvalidSeed, match="years 2 to 9998"):
        next_rollover(now=datetime.max.replace(tzinfo=UTC))
