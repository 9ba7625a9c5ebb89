from datetime import UTC, date, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from seedcore import Attempt, Outcome, Stats, Unsupported, today
from seedpuzzles import sudoku

ROME = ZoneInfo("Europe/Rome")


def finish(clock, puzzle, seconds, won=True):
    attempt, moves = Attempt(puzzle, clock=clock), sudoku.solve(puzzle).moves
    attempt.play(moves[0])
    clock.step(seconds)
    attempt.play(*moves[1:]) if won else attempt.give_up()
    return attempt


def daily(clock, seconds=60, won=True, tz="UTC", **options):
    puzzle = sudoku.daily(today(tz, clock.now), level="easy", **options)
    return finish(clock, puzzle, seconds, won)


def test_counts_and_times(clock):
    games = [(100, True), (50, True), (1, False), (90, True)]
    attempts = [finish(clock, sudoku.generate(1), *game) for game in games]
    assert Stats.of([*reversed(attempts), Attempt(sudoku.generate(2))]).to_dict() == {
        "played": 4,
        "won": 3,
        "helped": 0,
        "win_rate": 0.75,
        "best_time": 50,
        "average_time": 80,
        "streak": 0,
        "best_streak": 0,
        "win_streak": 1,
        "best_win_streak": 2,
    }


def test_no_games():
    stats = Stats.of([])
    assert (stats.played, stats.win_rate, stats.best_time, stats.streak) == (0, 0, None, 0)
    with pytest.raises(Unsupported, match="attempts or outcomes"):
        Stats.of([None])


@pytest.mark.parametrize("secret", [None, "swordfish"])
def test_a_daily_finished_after_midnight_counts_for_its_own_date(clock, secret):
    clock.now = datetime(2026, 12, 24, 12, tzinfo=UTC)
    attempts = [daily(clock, secret=secret)]
    clock.now = datetime(2026, 12, 25, 23, 58, tzinfo=UTC)
    attempts.append(Attempt.restore(daily(clock, 600, secret=secret).save()))
    assert attempts[1].outcome.finished_at.day == 26
    assert Stats.of(attempts, now=clock.now).streak == 2
    attempts.append(daily(clock, secret=secret))
    assert Stats.of(attempts, now=clock.now).streak == 3


def test_a_streak_lives_through_the_next_day_and_ends_with_a_miss_or_a_loss(clock):
    attempts, streaks = [daily(clock)], []
    for _ in range(3):
        streaks.append(Stats.of(attempts, now=clock.now).streak)
        clock.step(86_400)
    assert streaks == [1, 1, 0]
    clock.step(-2 * 86_400)
    attempts.append(daily(clock, won=False))
    stats = Stats.of(attempts, now=clock.now)
    assert (stats.streak, stats.best_streak) == (0, 1)
    assert Stats.of([daily(clock), *attempts], now=clock.now).streak == 2


@pytest.mark.parametrize("change", [date(2026, 10, 25), date(2027, 3, 28)])
def test_a_streak_crosses_a_clock_change(clock, change):
    attempts = []
    for offset, hour, minute in ((-1, 0, 5), (0, 23, 50), (1, 0, 5)):
        day = change + timedelta(days=offset)
        clock.now = datetime(day.year, day.month, day.day, hour, minute, tzinfo=ROME)
        attempts.append(daily(clock, tz=ROME))
    last = clock.now.replace(hour=23, minute=59) + timedelta(days=1)
    assert Stats.of(attempts, tz=ROME, now=last).streak == 3
    assert Stats.of(attempts, tz=ROME, now=last + timedelta(minutes=1)).streak == 0


def test_a_player_to_the_east_keeps_the_streak(clock):
    attempt = daily(clock, tz="UTC+14")
    assert attempt.puzzle.day > clock.now.date()
    assert Stats.of([attempt], now=clock.now).streak == 1


@given(st.lists(st.tuples(st.integers(1, 9), st.booleans())))
def test_the_best_streak_is_the_longest_run_of_won_days(games):
    now = datetime(2026, 12, 9, tzinfo=UTC)
    common = {"game": "sudoku", "variant": None, "level": None, "seconds": 1.234, "hints": 0}
    outcomes = [
        Outcome(day=date(2026, 12, day), won=won, finished_at=now, **common) for day, won in games
    ]
    calendar = "".join("w" if (day, True) in games else " " for day in range(1, 10))
    assert Stats.of(outcomes, now=now).best_streak == max(map(len, calendar.split(" ")))
    assert [Outcome.from_dict(outcome.to_dict()) for outcome in outcomes] == outcomes
