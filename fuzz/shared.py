"""Targets for the readers of seedcore and of the bank."""

import io
import json
from collections.abc import Iterator
from datetime import UTC, datetime
from typing import Any

import seedcore
from fuzz import oracle, samples
from fuzz.oracle import Target, accepted
from seedcore import Attempt, Outcome, PuzzleId, Stats
from seedcore.attempt import saves
from seedpuzzles import bank

_NOW = datetime(2026, 12, 25, tzinfo=UTC)
_PLAN = """title = "Daily"
seed = "A7K3Q"
[days]
first = 2027-01-01
last = "2027-01-31"
[[puzzles]]
game = "minesweeper"
variant = "classic-9x9-10"
fallback = "classic"
[[puzzles]]
game = 2048
levels = ["easy"]
daily = false
pool = 20
"""


def _seed(data: bytes) -> bool:
    value = oracle.data_of(data)
    if code := accepted(seedcore.to_code, value):
        assert seedcore.to_code(code) == code
    if day := accepted(seedcore.to_day, value):
        assert seedcore.to_day(str(day)) == day
    if spec := accepted(PuzzleId.parse, value):
        assert PuzzleId.parse(str(spec)) == spec
        assert (spec.code is None) != (spec.day is None)
    if rollover := accepted(seedcore.next_rollover, value, _NOW):
        assert seedcore.today(value, rollover) > seedcore.today(value, _NOW)
    accepted(seedcore.derive, value, value)
    return any((code, day, spec, rollover))


def _seeds() -> Iterator[str]:
    yield from ("Puzzle #a7k-3q", "42", "2026-12-25", "Europe/Rome", "UTC+05:30", "local")
    yield from ("sudoku.9x9.hard.1.A7K3Q", "minesweeper.classic-9x9-10.beginner.1.2026-12-25")


def _id(data: bytes) -> bool:
    if puzzle := accepted(seedcore.replay, oracle.text_of(data)):
        assert seedcore.game(puzzle.game).parse(puzzle.id) == puzzle
        oracle.try_puzzle(puzzle)
    return puzzle is not None


def _ids() -> Iterator[str]:
    yield from (str(samples.puzzles(name)[0].id) for name in seedcore.games())
    yield "minesweeper.no-guess-9x9-10.beginner.1.2026-12-25"
    yield "wordsearch.9x12-animals.easy.1.2026-12-25"
    yield "nonogram.emoji.easy.1.2026-12-25"


def _save(data: bytes) -> bool:
    """A save is tried as it is, and then under a right checksum, as anyone can compute one."""
    accepted(Attempt.restore, data)
    save = oracle.data_of(data)
    if isinstance(save, dict):
        save.pop("checksum", None)
        save["checksum"] = saves.checksum(save)
    attempt: Attempt[Any] | None = accepted(Attempt.restore, save, clock=lambda: _NOW)
    outcome = accepted(Outcome.from_dict, save)
    if attempt:
        for step in (attempt.redo, attempt.undo, attempt.resume, attempt.undo):
            accepted(step)
        accepted(attempt.hint, budget=oracle.BUDGET)
        assert Attempt.restore(attempt.save(), clock=lambda: _NOW).view() == attempt.view()
        oracle.require_xml(attempt.to_svg())
        outcome = attempt.outcome
    if outcome:
        assert Outcome.from_dict(outcome.to_dict()).won == outcome.won
        oracle.through_json(Stats.of([outcome], now=_NOW).to_dict())
    return bool(attempt or outcome)


def _saves() -> Iterator[str]:
    for name in seedcore.games():
        attempt = Attempt(samples.puzzles(name)[0], clock=lambda: _NOW)
        moves = samples.solution(name).moves
        attempt.note(moves[0])
        attempt.play(moves[0])
        attempt.undo()
        yield attempt.save()
    attempt.hint()
    attempt.give_up()
    assert attempt.outcome
    yield from (attempt.save(), json.dumps(attempt.outcome.to_dict()))


def _plan(data: bytes) -> bool:
    value = oracle.data_of(data)
    if plan := accepted(bank.read_plan, value if isinstance(value, dict) else io.BytesIO(data)):
        assert bank.Plan._from_stored(oracle.through_json(plan._stored())) == plan
        for position in (0, plan.size - 1):
            PuzzleId.parse(plan._slot(position).candidate())
    return plan is not None


def _plans() -> Iterator[str]:
    days = {"first": "2027-01-01", "last": "2027-01-02", "number_one": "2026-10-21"}
    group = {"game": "takuzu", "variant": "6x6", "levels": ["easy"], "pool": 3, "edition": 1}
    yield from (_PLAN, json.dumps({"format": 1, "seed": 7, "days": days, "puzzles": [group]}))


TARGETS = {
    "bank.plans": Target(_plan, _plans),
    "seedcore.ids": Target(_id, _ids),
    "seedcore.saves": Target(_save, _saves),
    "seedcore.seeds": Target(_seed, _seeds),
}
