"""A stalled database, a failing mail server, and what an operator can do afterwards."""

import sqlite3
import threading
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
import sqlalchemy as sa
from fastapi.testclient import TestClient

from seedcore import Unsupported
from seedpuzzles.referee import Referee, Unavailable
from seedpuzzles.referee.api import create_app, guard
from seedpuzzles.referee.storage import database as storage

from .support import (
    FRI,
    MON,
    OPERATOR,
    SAT,
    SUN,
    THU,
    TUE,
    Site,
    bearer,
    refused,
    solution,
    spoiled,
)

CHECK = f"/puzzles/{THU}/check"


@pytest.fixture
def answer(site, client):
    """Ada has started, and has the right answer three seconds later."""
    client.headers.update(bearer(site.session()))
    moves = solution(client.post(f"/puzzles/{THU}/start").json()["view"])
    site.wait(seconds=3)
    return {"answer": moves}


def stall(site, monkeypatch, name, then=lambda: None):
    """The next use of the database takes 50 seconds by the referee's clock."""
    db = site.referee._context.db
    usual = getattr(db, name)

    def stalled():
        monkeypatch.setattr(db, name, usual)
        site.wait(seconds=50)
        then()
        return usual()

    monkeypatch.setattr(db, name, stalled)


def fail():
    raise Unavailable("down")


@pytest.mark.parametrize("use", ["read", "write"])
def test_a_check_is_timed_when_it_arrives(site, client, answer, monkeypatch, use):
    stall(site, monkeypatch, use)
    assert client.post(CHECK, json=answer).json()["seconds"] == 3


@pytest.mark.parametrize(("same", "seconds"), [(True, 3), (False, 53)])
def test_only_the_same_answer_keeps_its_time_after_a_503(
    site, client, answer, monkeypatch, same, seconds
):
    stall(site, monkeypatch, "read", fail)
    first = answer if same else {"answer": spoiled(answer["answer"])}
    assert client.post(CHECK, json=first).status_code == 503
    assert client.post(CHECK, json=answer).json()["seconds"] == seconds


def test_a_check_that_arrives_in_time_counts_after_the_close(site, client, answer, monkeypatch):
    site.at(FRI, "23:59:30")
    stall(site, monkeypatch, "read")
    assert client.post(CHECK, json=answer).json()["right"]


def test_an_answer_from_before_the_start_gains_no_time(site):
    ada, early = site.join(), site.now
    site.wait(seconds=10)
    moves = solution(site.scored.start(ada, THU).view)
    site.wait(seconds=40)
    assert site.scored.check(ada, THU, moves, arrived=early).seconds == 40


def test_waiting_for_the_board_is_not_on_the_clock(site, monkeypatch):
    ada = site.join()
    site.referee.schedule()
    limit = site.referee._context.limit
    monkeypatch.setattr(
        site.referee._context, "limit", lambda *a: (limit(*a), stall(site, monkeypatch, "write"))
    )
    assert site.scored.start(ada, THU).scored.started_at == site.now


def test_a_wait_for_a_lock_ends(database, monkeypatch):
    monkeypatch.setattr(storage, "_PATIENCE", 0.3)
    with Site(database) as site, ThreadPoolExecutor(1) as pool:
        ada = site.join()
        site.referee.schedule()
        with site.referee._context.db.write() as connection:
            connection.execute(sa.text("UPDATE referee_players SET created = 0"))
            with refused("unavailable"):
                pool.submit(site.scored.start, ada, THU).result(timeout=30)
        assert site.play(ada).right


@pytest.mark.parametrize("requests", [1, 6], ids=["at work", "in the queue"])
def test_a_request_is_answered_though_its_thread_hangs(monkeypatch, requests):
    monkeypatch.setattr(guard, "LONGEST_WAIT", 0.3)
    freed, start = threading.Event(), time.monotonic()
    with (
        Referee(":memory:", mailer=lambda _: freed.wait(60)) as referee,
        TestClient(create_app(referee)) as client,
        ThreadPoolExecutor(requests) as pool,
    ):
        bodies = ({"email": f"p{number}@example.org"} for number in range(requests))
        answers = list(pool.map(lambda body: client.post("/links", json=body), bodies))
        waited = time.monotonic() - start
        freed.set()
    assert {(one.status_code, one.json()["code"]) for one in answers} == {(503, "unavailable")}
    assert waited < 50


def test_failed_mails_use_up_no_limit():
    sent = []
    with Referee(
        ":memory:", mailer=lambda mail: sent.append(mail) or len(sent) > 5 or fail()
    ) as it:
        for _ in range(5):
            with refused("unavailable"):
                it.accounts.send_link("ada@example.org", "Ada")
        with refused("bad_link"):
            it.accounts.sign_in(sent[0].link.partition("#token=")[2])
        for _ in range(3):
            it.accounts.send_link("ada@example.org", "Ada")
        with refused("rate_limited"):
            it.accounts.send_link("ada@example.org", "Ada")


def test_an_old_sqlite_is_refused_at_the_start(monkeypatch, tmp_path):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    with pytest.raises(Unsupported, match=r"SQLite 3\.35 or later, and this Python has 3\.34\.1"):
        Referee(tmp_path / "db")
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize("days", [(FRI, SAT), (SAT, FRI)])
def test_excused_days_give_streaks_back(site, client, days):
    ada, bob, cat = map(site.join, ["Ada", "Bob", "Cat"])
    for player in (ada, bob, cat):
        site.play(player)
    site.at(FRI)
    site.play(bob)
    site.play(cat, right=False)
    site.at(MON)
    for key in (SUN, MON):
        site.play(ada, key)
    assert site.board() == [("Ada", 2, 180), ("Cat", 0, 60), ("Bob", 0, 120)]
    for day in days:
        path = f"/operator/days/{day}/excuse"
        assert client.post(path, json={"reason": "outage"}).status_code == 401
        assert client.post(path, json={"reason": "outage"}, headers=bearer(OPERATOR)).is_success
    assert site.board() == [("Ada", 3, 180), ("Bob", 2, 120), ("Cat", 0, 60)]
    assert [site.standing(player)[0] for player in (ada, bob, cat)] == [3, 2, 0]
    assert [(one.action, one.key) for one in site.operator.log(limit=1)] == [
        ("excuse_day", days[1])
    ]
    site.at(TUE)
    assert site.board()[:2] == [("Ada", 3, 180), ("Cat", 0, 60)]


def test_a_day_can_be_excused_ahead(site):
    site.play(ada := site.join())
    for day in (SAT, FRI):
        site.operator.excuse_day(day, reason="moving house")
    site.at(MON)
    assert (site.board(), site.standing(ada)) == ([("Ada", 1, 60)], (1, 60))
    site.at(TUE)
    assert (site.board(), site.standing(ada)) == ([("Ada", 0, 60)], (0, 60))


@pytest.mark.parametrize("key", ["cup", "2027-1-9", "2028-01-01", "0001-01-01", None])
def test_only_a_day_that_is_near_or_past_can_be_excused(site, key):
    with refused("invalid", "a day to excuse"):
        site.operator.excuse_day(key, reason="outage")
