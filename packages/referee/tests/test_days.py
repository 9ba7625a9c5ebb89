"""The clock, stepped over each boundary."""

import pytest

import seedcore
from seedcore import Unsupported
from seedpuzzles.referee import Referee, Rules
from seedpuzzles.referee.storage import tables

from .support import (
    FRI,
    MON,
    SAT,
    SECRET,
    SUN,
    THU,
    TUE,
    Site,
    instant,
    refused,
    rows,
    solution,
    stored,
)

LAST = "23:59:59.999"
DEDUCTION = [name for name in seedcore.games() if seedcore.game(name).facts.kind == "deduction"]


def phases(site):
    return [(one.key, one.phase) for one in site.referee.schedule().dailies]


def test_a_puzzle_opens_at_one_minute_past_midnight(site):
    ada = site.join()
    site.at(SAT, "00:00:59.999")
    assert phases(site) == [(FRI, "open"), (THU, "closed")]
    assert site.referee.schedule().next_daily_at == instant(SAT, "00:01")
    for ask in (site.unscored.fetch, site.unscored.answer, lambda key: site.scored.start(ada, key)):
        with refused("not_open", "opens at 2027-01-09 00:01 UTC"):
            ask(SAT)
    assert SAT not in [row.key for row in rows(site.url, tables.puzzles)]
    site.at(SAT, "00:01")
    assert phases(site) == [(SAT, "open"), (FRI, "open"), (THU, "closed")]
    assert site.referee.schedule().next_daily_at == instant(SUN, "00:01")
    assert site.scored.start(ada, SAT).scored.started_at == site.now


def test_a_clock_that_is_set_back_hides_the_puzzle_again(site):
    site.unscored.fetch(THU)
    site.at(THU, "00:00:30")
    with refused("not_open"):
        site.unscored.fetch(THU)


def test_saturday_is_a_4_series_and_other_days_a_3_series(site):
    series = []
    for day in range(4, 11):
        site.at(f"2027-01-{day:02}")
        series.append(site.unscored.fetch(f"2027-01-{day:02}").view["board"]["series"])
    assert series == [3, 3, 3, 3, 3, 4, 3]


def test_the_puzzle_comes_from_the_secret(site):
    trigon = seedcore.game("trigon")
    board = site.unscored.fetch(THU).view["board"]
    assert board == trigon.daily(THU, secret=SECRET).board() != trigon.daily(THU).board()


def test_a_stored_puzzle_outlives_a_new_secret_and_a_new_game(site):
    ada = site.join()
    view = site.scored.start(ada, THU).view
    with Site(site.url, secret="quite another secret", game="sudoku") as later:
        assert later.scored.start(ada, THU).view == view
        assert later.scored.check(ada, THU, solution(view)).right
        later.at(FRI)
        assert later.scored.start(ada, FRI).view["game"] == "sudoku"
        assert later.play(ada).standing.streak == 2


def test_without_a_secret_each_database_keeps_its_own(new_database):
    first, second, ids = new_database(), new_database(), []
    for url in (first, second):
        with Site(url, secret=None) as site:
            site.unscored.fetch(THU)
        ids.append(stored(url, THU)[0]["id"])
    kept = dict(rows(first, tables.keys))["puzzles"]
    assert ids[0] == seedcore.game("trigon").daily(THU, secret=kept).id != ids[1]


def test_a_puzzle_can_be_finished_until_the_next_day_ends(site):
    ada, bob, cat = site.join(), site.join("Bob"), site.join("Cat")
    moves = solution(site.scored.start(ada, THU).view)
    site.scored.start(bob, THU)
    site.at(FRI, LAST)
    assert site.scored.check(ada, THU, moves).right
    assert site.accounts.profile(bob).tries[0].state == "running"
    site.at(SAT, "00:00")
    with refused("closed", "closed at 2027-01-09 00:00 UTC"):
        site.scored.check(bob, THU, moves)
    with refused("closed"):
        site.scored.start(cat, THU)
    (missed,) = site.accounts.profile(bob).tries
    assert (missed.state, missed.seconds) == ("missed", None)


def test_an_answer_is_released_48_hours_after_its_day_ends(site):
    moves = solution(site.unscored.fetch(THU).view)
    site.at(SAT, LAST)
    for ask in (site.unscored.answer, site.unscored.hint, site.unscored.coach):
        with refused("not_released", "from 2027-01-10 00:00 UTC"):
            ask(THU)
    assert THU not in [one.key for one in site.referee.schedule().practice]
    site.at(SUN, "00:00")
    answer = site.unscored.answer(THU)
    assert answer.solution["moves"] == moves
    assert seedcore.replay(answer.data["id"]).board() == answer.data["board"]
    assert site.referee.schedule().practice[0].key == THU


def test_practice_has_the_last_seven_released_puzzles(site):
    site.at(MON, LAST)
    keys = [one.key for one in site.referee.schedule().practice]
    assert keys == [f"2027-01-{day:02}" for day in range(8, 1, -1)]
    assert site.unscored.fetch("2027-01-02").scored is None
    site.at(TUE, "00:00")
    for ask in (site.unscored.fetch, site.unscored.hint, site.unscored.coach):
        with refused("too_old"):
            ask("2027-01-02")
    assert site.unscored.answer("2027-01-02").solution["moves"]
    with refused("unknown_puzzle"):
        site.unscored.answer("2026-06-01")


@pytest.mark.parametrize(
    "key",
    [f" {THU}", f"{THU}\n", "20270107", "2027-1-7", "2027-02-30", "", "\0", "\ud800", "0001-01-01"],
)
def test_a_day_has_one_key(site, key):
    with refused("unknown_puzzle"):
        site.scored.start(site.join(), key)


@pytest.mark.parametrize("game", DEDUCTION)
def test_any_deduction_game_can_be_played_and_shows_no_seed(database, game):
    with Site(database, game=game) as site:
        ada, bob = site.join(), site.join("Bob")
        board = site.scored.start(ada, THU)
        moves = solution(board.view)
        data, _ = stored(database, THU)
        assert data["id"].rpartition(".")[2] not in repr([board, site.referee.schedule()])
        assert board.svg == seedcore.game(game).start(seedcore.from_dict(board.view)).to_svg()
        for blank in ([], "", board.view["entries"]):
            with refused("malformed_answer", "no entries"):
                site.scored.check(ada, THU, blank)
        assert site.scored.check(ada, THU, moves).right
        site.scored.start(bob, THU)
        assert not site.scored.check(bob, THU, moves[:1]).right
        site.at(SUN)
        assert set(site.unscored.hint(THU).hint["moves"]) <= set(moves)
        lesson = site.unscored.coach(THU).lesson
        assert set(lesson["moves"]) <= set(moves) - set(lesson["removes"])
        assert site.unscored.check(THU, moves).solved


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"rules": Rules(game="minesweeper")}, "deduction games that hide nothing"),
        ({"rules": Rules(game="chess")}, "no game 'chess'"),
        ({"rules": Rules(level="evil")}, "has no level 'evil'"),
        ({"secret": "hunter2"}, "at least 16 characters"),
        ({"link_url": "example.org/sign-in"}, "an http"),
        ({"link_url": "https://example.org/#/in"}, "without a #"),
    ],
)
def test_a_bad_setting_fails_at_once_and_makes_no_file(tmp_path, options, message):
    with pytest.raises(Unsupported, match=message):
        Referee(tmp_path / "db", **options)
    assert not list(tmp_path.iterdir())
