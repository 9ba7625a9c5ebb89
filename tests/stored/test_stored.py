"""What a release wrote opens whole in every later one. Never edit a sample to make a test pass."""

import csv
import json
import shutil
import tomllib
from datetime import timedelta

import pyarrow.parquet
import pytest
from attrs import evolve

import seedcore
from seedcore import Attempt, Outcome, Stats
from seedpuzzles import bank
from tooling.folders import games
from tooling.generate import frozen
from tooling.stored import FOLDERS, rows_of


def json_lines(path):
    return [json.loads(line) for line in path.read_text("utf-8").splitlines()]


def csv_rows(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def parquet_rows(path):
    return pyarrow.parquet.read_table(path).to_pylist()


def site_files(folder):
    return {path.relative_to(folder): json_lines(path) for path in folder.rglob("*.json")}


def cut_to(stored, today):
    """Today's data without the keys that were added since, which any release may do."""
    if isinstance(stored, dict) and isinstance(today, dict):
        return {key: cut_to(stored[key], today[key]) for key in stored if key in today}
    if isinstance(stored, list) and isinstance(today, list) and len(stored) == len(today):
        return [cut_to(*pair) for pair in zip(stored, today, strict=True)]
    return today


def assert_holds(today, stored):
    assert stored
    assert cut_to(stored, today) == stored


def types(data):
    return {key: type(value) for key, value in data.items()}


SAMPLES = frozen.rows()
each_sample = pytest.mark.parametrize("sample", SAMPLES, ids=lambda row: row["puzzle"]["game"])


def opened(sample):
    return seedcore.game(sample["puzzle"]["game"]), seedcore.from_dict(sample["puzzle"])


@pytest.fixture(params=FOLDERS, ids=lambda path: path.name)
def folder(request, tmp_path):
    return shutil.copytree(request.param, tmp_path / "stored")


def test_every_game_has_a_sample():
    sampled = {sample["puzzle"]["game"] for sample in SAMPLES}
    assert sampled == set(games()), "run python -m tooling.generate"


def test_a_new_game_is_frozen_in_its_own_folder_once(tmp_path, monkeypatch):
    monkeypatch.setattr(frozen, "FOLDERS", [])
    monkeypatch.setattr(frozen, "games", lambda: ["takuzu"])
    monkeypatch.setattr(frozen, "file_of", lambda _name, file: tmp_path / file)
    ((path, text),) = frozen.files().items()
    path.write_text(text)
    (row,) = frozen.rows()
    assert_holds(row["state"], next(one for one in SAMPLES if one["key"] == row["key"])["state"])
    assert frozen.files() == {}


@pytest.mark.parametrize("name", games())
def test_the_next_format_would_store_all_that_was_stored(name):
    def kinds(rows):
        return {(row["key"], text) for row in rows for text in row["texts"]}

    assert kinds(row for row in SAMPLES if row["puzzle"]["game"] == name) <= kinds(rows_of(name))


@each_sample
def test_a_puzzle_its_id_and_its_key(sample):
    game, puzzle = opened(sample)
    assert_holds(puzzle.to_dict(), sample["puzzle"])
    assert puzzle.id is None or game.replay(puzzle.id) == puzzle
    assert puzzle.canonical_key() == sample["key"]


@each_sample
def test_lines_files_and_links(sample):
    game, puzzle = opened(sample)
    for writer, text in sample["texts"].items():
        assert game.parse(bytes.fromhex(text) if writer == "to_mbf" else text) == puzzle, writer


@each_sample
def test_a_state_and_its_view(sample):
    state = opened(sample)[0].restore(sample["state"])
    assert_holds(state.to_dict(), sample["state"])
    assert_holds(state.view(), sample["view"])


@each_sample
def test_a_solution_still_wins_and_results_keep_their_fields(sample):
    game, puzzle = opened(sample)
    assert game.check(puzzle, sample["solution"]).solved
    assert_holds(game.grade(puzzle).to_dict(steps=False), sample["grade"])
    # A hint's words and a solution's route may improve.
    state, stored = game.restore(sample["state"]), sample["hint"]
    hint = game.hint(state).to_dict()
    assert len(state.play_all(stored["moves"]).history) > len(state.history)
    assert_holds(types(hint), types(stored))
    assert_holds(types(hint["steps"][0]), types(stored["steps"][0]))
    assert_holds(types(game.solve(puzzle).to_dict()), types(sample["solution"]))


@each_sample
def test_an_attempt_and_its_outcome(sample):
    game, puzzle = opened(sample)
    stored, outcome = json.loads(sample["attempt"]), Outcome.from_dict(sample["outcome"])
    attempt = Attempt.restore(sample["attempt"], clock=lambda: outcome.finished_at)
    assert (attempt.puzzle, attempt.paused, attempt.hints_used) == (puzzle, True, 1)
    assert attempt.state.history == game.restore(sample["state"]).history
    assert (len(attempt.notes), attempt.elapsed) == (1, outcome.seconds)
    for today, save in ((attempt.to_dict(), stored), (outcome.to_dict(), sample["outcome"])):
        assert_holds(today, {key: save[key] for key in save.keys() - {"checksum"}})
    attempt.resume()
    attempt.redo()
    assert list(attempt.state.history) == sample["solution"]["moves"][:2]
    attempt.undo()
    attempt.give_up()
    # A puzzle from `make` has no id, so its JSON has neither variant nor level.
    assert attempt.outcome == evolve(outcome, variant=puzzle.variant, level=puzzle.level)
    assert Stats.of([outcome], now=outcome.finished_at).played == 1


def test_a_bank_passes_its_check_and_its_plan_builds_it_again(folder):
    assert bank.check(folder / "bank.db", everything=True).faults == ()
    bank.build(folder / "plan.toml", folder / "again.db")
    with bank.Bank.open(folder / "bank.db") as stored, bank.Bank.open(folder / "again.db") as again:
        assert stored.plan == again.plan == bank.read_plan(folder / "plan.toml")
        assert [entry.id for entry in again.entries()] == [entry.id for entry in stored.entries()]
        assert_holds(stored.stats().to_dict(), *json_lines(folder / "stats.json"))


@pytest.mark.parametrize(
    ("name", "form", "read"),
    [
        ("export.jsonl", "jsonl", json_lines),
        ("export.csv", "csv", csv_rows),
        ("export.parquet", "parquet", parquet_rows),
        ("site", "site", site_files),
    ],
)
def test_an_export_is_replaced_by_one_that_holds_all_it_had(folder, name, form, read):
    stored = read(folder / name)
    with bank.Bank.open(folder / "bank.db") as opened_bank:
        assert opened_bank.export(folder / name, format=form) == len(opened_bank)
    assert_holds(read(folder / name), stored)


def test_exported_puzzles_are_read_and_their_solutions_win(folder):
    rows = json_lines(folder / "export.jsonl")
    assert len(rows) == 3
    for row in rows:
        puzzle = seedcore.from_dict(row)
        assert puzzle == seedcore.replay(row["id"])
        assert seedcore.game(row["game"]).check(puzzle, row["solution"]).solved


def test_a_bank_gains_days_and_a_game_and_keeps_its_entries(folder):
    path, plan = folder / "bank.db", tomllib.loads((folder / "plan.toml").read_text("utf-8"))
    plan["days"]["last"] += timedelta(2)
    plan["puzzles"].append({"game": "takuzu", "levels": ["easy"], "pool": 1})
    with bank.Bank.open(path) as stored:
        before = list(stored.entries())
    assert bank.build(plan, path, extend=True).added == 2 + 3 + 1
    with bank.Bank.open(path) as grown:
        assert [entry for entry in grown.entries() if entry.position < len(before)] == before
    assert bank.check(path, everything=True).faults == ()
