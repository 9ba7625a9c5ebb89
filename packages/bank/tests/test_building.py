import itertools
import os
import re
import shutil
import signal
import subprocess
import sys
import time
from datetime import date
from pathlib import Path

import pytest

import seedcore
from seedpuzzles.bank import Bank, BankError, build, building, check, cluster, storage

DUMP = "SELECT * FROM entries ORDER BY position"
# So few 4x4 puzzles differ that some days repeat, and classic Minesweeper is sometimes lost.
CROWDED = {
    "days": {"first": "2027-01-01", "last": "2027-04-10"},
    "puzzles": [
        {"game": "skyscrapers", "variant": "4x4", "levels": ["expert"], "pool": 30},
        {"game": "minesweeper", "variant": "classic-6x6-7", "daily": False, "pool": 12},
    ],
}


@pytest.fixture(scope="module")
def crowded(tmp_path_factory):
    path = tmp_path_factory.mktemp("crowded") / "bank.db"
    build(CROWDED, path)
    return path


def entries(path, **choice):
    with Bank.open(path) as bank:
        return list(bank.entries(**choice))


def test_a_day_has_the_games_own_daily_unless_an_earlier_day_has_it(crowded):
    seen, replaced = set(), 0
    for entry in entries(crowded, dated=True):
        daily = seedcore.game(entry.game).daily(entry.day, variant=entry.variant, level=entry.level)
        repeat = daily.canonical_key() in seen
        assert (entry.id == daily.id, entry.replaced) == (not repeat, "repeat" if repeat else None)
        seen.add(daily.canonical_key())
        replaced += repeat
    assert replaced > 0


def test_entries_differ_replay_and_are_solved_by_their_solutions(crowded):
    found = entries(crowded)
    assert len({entry.puzzle.canonical_key() for entry in found}) == len(found) == 142
    for entry in found:
        assert seedcore.replay(entry.id) == entry.puzzle
        assert seedcore.game(entry.game).check(entry.puzzle, entry.solution).solved
        assert entry.grade.level == entry.level
    assert "unproved" in {entry.replaced for entry in found}
    assert check(crowded, everything=True).faults == ()


def test_two_workers_agree_with_one(crowded, tmp_path, sql):
    build(CROWDED, tmp_path / "two.db", workers=2)
    assert sql(tmp_path / "two.db", DUMP) == sql(crowded, DUMP)


@pytest.mark.heavy
def test_a_dask_cluster_agrees_with_one_worker(crowded, tmp_path, sql, monkeypatch):
    from distributed import LocalCluster

    with LocalCluster(
        n_workers=2,
        threads_per_worker=1,
        host="127.0.0.1",
        scheduler_port=0,
        dashboard_address=None,
        scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
        local_directory=tmp_path,
    ) as local:
        address = local.scheduler_address
        build(CROWDED, tmp_path / "dask.db", scheduler=address)
        assert sql(tmp_path / "dask.db", DUMP) == sql(crowded, DUMP)
        report = check(tmp_path / "dask.db", everything=True, scheduler=address)
        assert (report.verified, report.faults) == (142, ())

        local.scale(0)
        local.sync(local._correct_state)
        monkeypatch.setattr(cluster, "PATIENCE", 1)
        with pytest.raises(BankError, match="has no workers"):
            build(CROWDED, tmp_path / "idle.db", scheduler=address)


KILLED = """
import multiprocessing, sys, time
from seedpuzzles.bank import build, storage

def progress(done, total):
    storage._COMMIT_SECONDS = 0 if done < 40 else 1000
    if done == 60:
        print(*(child.pid for child in multiprocessing.active_children()), flush=True)
        time.sleep(600)

build({plan}, sys.argv[1], workers=2, progress=progress)
"""


def is_running(pid):
    try:
        return ") Z " not in Path(f"/proc/{pid}/stat").read_text()
    except OSError:
        return False


@pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")
def test_a_build_killed_with_sigkill_resumes_to_the_same_content(crowded, tmp_path, sql):
    path = tmp_path / "killed.db"
    command = [sys.executable, "-c", KILLED.format(plan=CROWDED), path]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as process:
        try:
            workers = process.stdout.readline().decode().split()
            with pytest.raises(BankError, match="is in use"):
                build(CROWDED, path)
        finally:
            process.send_signal(signal.SIGKILL)
    deadline = time.monotonic() + 30
    while any(map(is_running, workers)) and time.monotonic() < deadline:
        time.sleep(0.05)
    assert list(map(is_running, workers)) == [False, False]

    with pytest.raises(BankError, match="holds 40 of its 142 puzzles"):
        Bank.open(path)
    assert build(CROWDED, path).added == 102
    assert sql(path, DUMP) == sql(crowded, DUMP)
    assert os.listdir(tmp_path) == ["killed.db"]


def test_a_build_cut_off_after_every_result_ends_the_same(crowded, tmp_path, sql, monkeypatch):
    monkeypatch.setattr(storage, "_COMMIT_SECONDS", 0)
    for runs in itertools.count(1):
        calls = itertools.count()

        def stop(done, total, calls=calls):
            if next(calls):
                raise KeyboardInterrupt

        try:
            build(CROWDED, tmp_path / "cut.db", progress=stop)
            break
        except KeyboardInterrupt:
            assert runs < 500
    assert runs > 142
    assert sql(tmp_path / "cut.db", DUMP) == sql(crowded, DUMP)


def test_a_variant_that_runs_out_goes_on_with_the_fallback_or_says_so(tmp_path, monkeypatch):
    from seedpuzzles.nonogram import _engine, puzzle

    def three_pictures(variant, level, edition, ids, generate=_engine.generate):
        if variant == "emoji":
            days = (1 + seedcore.Random(name).below(3) for name in ids)
            ids = [f"nonogram.emoji.{level}.1.2027-01-0{day}" for day in days]
        return generate(variant, level, edition, ids)

    monkeypatch.setattr(_engine, "generate", three_pictures)
    monkeypatch.setattr(puzzle.Puzzle, "name", None)
    monkeypatch.setattr(building, "_MAX_REPEATS", 30)
    group = {"game": "nonogram", "variant": "emoji", "levels": ["hard"], "pool": 2}
    plan = {"days": {"first": "2027-02-01", "last": "2027-02-05"}, "puzzles": [group]}
    with pytest.raises(BankError, match=r"nonogram emoji hard has run out.*'fallback'"):
        build(plan, tmp_path / "none.db")

    group["fallback"] = "10x10"
    report = build(plan, tmp_path / "bank.db")
    assert "nonogram 10x10: 4 in place of a variant that ran out" in str(report)
    spare = entries(tmp_path / "bank.db", variant="10x10", dated=True)
    assert [entry.id for entry in spare] == [f"nonogram.10x10.hard.1.{e.day}" for e in spare]
    assert len(spare) == 2
    assert check(tmp_path / "bank.db", everything=True).faults == ()


@pytest.mark.parametrize("verb", ["verify", "grade", "solve"])
def test_a_faulty_game_ends_the_build(verb, small_plan, tmp_path, monkeypatch):
    sudoku = seedcore.game("sudoku")
    other, honest = sudoku.generate(1, level="medium"), getattr(sudoku, verb)
    monkeypatch.setattr(sudoku, verb, lambda _: honest("." * 81 if verb == "verify" else other))
    cause = {"verify": "several solutions", "grade": "medium, not easy", "solve": "is wrong"}[verb]
    with pytest.raises(BankError, match=rf"sudoku.9x9.easy.1.2026-12-24 cannot go in: .*{cause}"):
        build(small_plan, tmp_path / "bank.db")


def test_a_game_that_is_never_won_is_not_tried_for_ever(tmp_path):
    plan = {"puzzles": [{"game": "minesweeper", "variant": "classic-16x16-150", "pool": 1}]}
    with pytest.raises(BankError, match="50 puzzles in a row were not won"):
        build(plan, tmp_path / "bank.db")


def test_a_new_title_is_taken_and_another_plan_is_refused(small, small_plan, sql):
    before = sql(small, DUMP)
    assert build(small_plan | {"title": "New"}, small).added == 0
    with pytest.raises(BankError, match="differs in its seed"):
        build(small_plan | {"seed": 7}, small)
    with Bank.open(small) as bank:
        assert (bank.plan.title, sql(small, DUMP)) == ("New", before)


@pytest.mark.parametrize("content", [b"x", b"my notes\n" * 100, None])
def test_a_file_that_is_no_bank_is_left_alone(content, small_plan, tmp_path, sql):
    path = tmp_path / "other"
    path.write_bytes(content) if content else sql(path, "CREATE TABLE mine (x)")
    before = path.read_bytes()
    for use in (Bank.open, check, lambda path: build(small_plan, path)):
        with pytest.raises(BankError, match="is not a puzzle bank"):
            use(path)
    assert path.read_bytes() == before


def test_entries_can_be_chosen(small):
    def positions(**choice):
        return [entry.position for entry in entries(small, **choice)]

    assert positions() == list(range(14))
    assert positions(game="Typeslide") == positions(variant="3x3") == [2, 5, 8]
    assert positions(level="hard", dated=False) == [12, 13]
    assert positions(first_day="2026-12-26") == [6, 7, 8]
    assert positions(first_day="2020-01-01", last_day=date(2026, 12, 24)) == [0, 1, 2]
    assert positions(last_day="2026-12-23") == positions(game="kakuro") == []
    assert [entry.number for entry in entries(small, level="hard")] == [0, 1, 2, None, None]


def test_a_bank_of_format_1_opens_whole_and_a_newer_one_is_refused(tmp_path, sql):
    path = shutil.copy(Path(__file__).parent / "format-1.db", tmp_path)
    found = entries(path)
    assert [(entry.game, str(entry.day), entry.number) for entry in found] == [
        ("sudoku", "2026-12-25", 66),
        ("typeslide", "2026-12-25", 66),
        ("sudoku", "None", None),
    ]
    assert all(seedcore.game(e.game).check(e.puzzle, e.solution).solved for e in found)
    assert check(path, everything=True).faults == ()
    sql(path, "PRAGMA user_version = 3")
    with pytest.raises(BankError, match=re.escape("format 3, which is newer")):
        Bank.open(path)
