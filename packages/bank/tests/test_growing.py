"""Extensions, secret days, and puzzles that come again."""

import itertools
import shutil
from datetime import date
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import seedcore
from seedpuzzles.bank import (
    Bank,
    BankError,
    InvalidPlan,
    build,
    building,
    check,
    read_plan,
    storage,
)
from seedpuzzles.cli import main

DUMP = "SELECT * FROM entries ORDER BY position"
SECRET = "correct horse battery staple"


def plan(last, *tables, first=1):
    days = {"first": date(2027, 1, first), "last": date(2027, 1, last)}
    return {"days": days, "puzzles": [{"game": "takuzu", "levels": ["easy"]} | t for t in tables]}


def entries(path, **choice):
    with Bank.open(path) as bank:
        return list(bank.entries(**choice))


def places(path):
    return [(entry.day, entry.game, entry.level) for entry in entries(path)]


@pytest.fixture
def path(tmp_path):
    return tmp_path / "bank.db"


TABLES = st.lists(st.sampled_from(["easy", "medium", "hard"]), min_size=1, unique=True)


@settings(max_examples=12)
@given(st.lists(st.tuples(st.integers(0, 2), st.integers(0, 2), TABLES), min_size=2, max_size=3))
def test_a_grown_bank_keeps_its_rows_and_reads_like_a_new_one(tmp_path_factory, sql, steps):
    folder, first, last, known, rows = tmp_path_factory.mktemp("grown"), 10, 10, [], []
    for number, (earlier, later, levels) in enumerate(steps):
        first, last, known = first - earlier, last + later, list(dict.fromkeys(levels + known))
        table = {"variant": "6x6", "levels": known, "pool": number * len(known)}
        wanted = plan(last, table, first=first)
        report = build(wanted, folder / "grown.db", extend=number > 0)
        assert sql(folder / "grown.db", DUMP)[: len(rows)] == rows
        assert report.added == report.size - len(rows)
        rows = sql(folder / "grown.db", DUMP)
    build(wanted, folder / "new.db")
    assert places(folder / "grown.db") == places(folder / "new.db")
    assert len(entries(folder / "grown.db", first_day=date(2027, 1, last))) == len(known)
    assert check(folder / "grown.db").faults == ()
    assert build(wanted, folder / "grown.db").added == 0


def test_a_plan_of_release_1_still_makes_format_1(small, sql):
    assert sql(small, "PRAGMA user_version") == [(1,)]


@pytest.mark.parametrize(
    ("tables", "editions", "kept"),
    [
        ([{"edition": 2}], [1, 1, 2, 2], {("takuzu", 1): 2}),
        ([{"last": "2027-01-03"}, {"edition": 2, "first": "2027-01-04"}], [1, 1, 1, 2], {}),
    ],
)
def test_new_days_can_have_a_new_edition(path, tables, editions, kept):
    build(plan(2, {}), path)
    assert build(plan(4, *tables), path, extend=True).other_editions == kept
    assert [entry.puzzle.edition for entry in entries(path)] == editions
    assert check(path, everything=True).faults == ()


@pytest.mark.parametrize(
    ("wanted", "cause"),
    [
        (plan(1, {"pool": 2}), "has takuzu 8x8 easy on 2027-01-02, and the plan does not"),
        (plan(9, {"pool": 2, "levels": ["easy", "hard"]}), "easy a pool of 1, which is less"),
        (plan(9, {"pool": 2}) | {"seed": 7}, "cannot change it"),
    ],
)
def test_an_extension_drops_nothing(path, wanted, cause):
    build(plan(2, {"pool": 2}), path)
    before = path.read_bytes()
    with pytest.raises(BankError, match=cause):
        build(wanted, path, extend=True)
    assert path.read_bytes() == before
    with pytest.raises(BankError, match="no bank at"):
        build(wanted, path.with_name("typo.db"), extend=True)


@pytest.mark.parametrize(
    ("tables", "cause"),
    [
        ([{"last": "2027-01-05"}, {"first": "2027-01-05"}], "twice on 2027-01-05"),
        ([{"last": "2027-01-04", "pool": 1}, {"first": "2027-01-05", "pool": 1}], "for a pool"),
        ([{"first": "2027-01-10"}], r"outside \[days\]"),
        ([{"first": "2027-01-03", "last": "2027-01-02"}], "is before first"),
        ([{"daily": False, "pool": 1, "repeat_after": 9}], "is for daily puzzles"),
        ([{"repeat_after": 0}], "repeat_after"),
    ],
)
def test_unclear_days_are_refused(tables, cause):
    with pytest.raises(InvalidPlan, match=cause):
        read_plan(plan(9, *tables))


CROWDED = {"game": "skyscrapers", "variant": "4x4", "levels": ["expert"], "pool": 3}


def test_an_extension_cut_off_after_every_result_ends_the_same(path, tmp_path, sql, monkeypatch):
    monkeypatch.setattr(storage, "_COMMIT_SECONDS", 0)
    build(plan(12, CROWDED), path)
    before, longer = places(path), plan(31, CROWDED | {"pool": 6})
    build(longer, whole := shutil.copy(path, tmp_path / "whole.db"), extend=True)
    for runs in itertools.count(1):
        calls = itertools.count()

        def stop(done, total, calls=calls):
            if next(calls):
                raise KeyboardInterrupt

        try:
            build(longer, path, extend=True, progress=stop)
            break
        except KeyboardInterrupt:
            assert places(path) == before
            assert check(path).faults[0].startswith("an extension is unfinished")
            assert runs < 99
    assert runs > 22
    assert sql(path, DUMP) == sql(whole, DUMP)


def test_a_replaced_daily_knows_its_day_and_keeps_a_streak(path):
    build(plan(12, CROWDED), path)
    days, outcomes = entries(path, dated=True), []
    for entry in days:
        attempt = seedcore.Attempt(entry.puzzle)
        attempt.play(*seedcore.game(entry.game).solve(entry.puzzle).moves)
        outcomes.append(attempt.outcome)
    assert any(entry.replaced for entry in days)
    assert seedcore.Stats.of(outcomes).best_streak == 12


@pytest.fixture
def five_puzzles(monkeypatch):
    """Takuzu, as if only five of its puzzles differed."""
    puzzle_type = type(seedcore.game("takuzu").generate(0))
    key = puzzle_type.canonical_key
    monkeypatch.setattr(puzzle_type, "canonical_key", lambda one: str(int(key(one), 16) % 5))
    monkeypatch.setattr(building, "_MAX_REPEATS", 60)


def test_a_variant_that_runs_out_may_repeat_after_some_days(path, five_puzzles, sql):
    build(plan(3, {}), path)
    with pytest.raises(BankError, match=r"run out of different puzzles on .* set 'repeat_after'"):
        build(plan(31, {}), path, extend=True)
    with pytest.raises(BankError, match="lower 'repeat_after'"):
        build(plan(31, {"repeat_after": 6}), path, extend=True)
    assert len(entries(path)) == 3

    report = build(plan(31, {"repeat_after": 3}), path, extend=True)
    assert report.replaced["takuzu", "8x8", "again"] == 26
    keys = [entry.to_dict()["key"] for entry in entries(path)]
    assert keys == [entry.puzzle.canonical_key() for entry in entries(path)]
    assert all(len(set(keys[at : at + 3])) == 3 for at in range(29))
    assert len({entry.id for entry in entries(path)}) == 31
    assert check(path, everything=True).faults == ()
    sql(path, "UPDATE plan SET json = replace(json, ?, ?)", 'after":3', 'after":9')
    assert "sooner than the plan allows" in check(path).faults[0]


def test_secret_days_are_the_games_own_and_the_secret_is_kept_nowhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("KEY", SECRET)
    table = '[[puzzles]]\ngame = "skyscrapers"\nvariant = "4x4"\nlevels = ["expert"]\n'
    Path("plan.toml").write_text(f"[days]\nfirst = 2027-01-01\nlast = 2027-01-31\n{table}")
    assert main(["bank", "build", "plan.toml", "--workers", "1", "--secret-env", "KEY"]) == 0
    assert main(["bank", "export", "plan.db", "--format", "site", "-o", "site"]) == 0
    files = [file for file in tmp_path.rglob("*") if file.is_file()]
    assert not any(SECRET.encode() in file.read_bytes() for file in files)
    days = entries("plan.db")
    for entry in days:
        own = seedcore.game("skyscrapers").daily(
            entry.day, variant="4x4", level="expert", secret=SECRET
        )
        assert (entry.id == own.id) == (entry.replaced is None)
        assert (entry.puzzle.day, len(entry.puzzle.code)) == (entry.day, 26)
    assert any(entry.replaced for entry in days)
    assert check("plan.db", everything=True).faults == ()


def test_secret_days_need_their_secret_and_public_ones_stay_public(path, sql):
    build(plan(2, {}), path)
    with pytest.raises(BankError, match="built without a secret"):
        build(plan(2, {}), path, secret=SECRET)
    build(plan(5, {}), path, extend=True, secret=SECRET)
    ids = [entry.id for entry in entries(path)]
    assert ["2027" in name for name in ids] == [True, True, False, False, False]
    with pytest.raises(BankError, match="need a secret too"):
        build(plan(6, {}), path, extend=True)
    sql(path, "DELETE FROM entries WHERE position = 3")
    for secret, cause in ((None, "needs the secret"), ("another", "begun with another secret")):
        with pytest.raises(BankError, match=cause):
            build(plan(5, {}), path, secret=secret)
    build(plan(5, {}), path, secret=SECRET)
    assert [entry.id for entry in entries(path)] == ids
