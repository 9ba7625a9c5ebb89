"""Targets for the readers of seedcore and of the bank."""

import io
import json
from collections.abc import Iterator
from datetime import UTC, datetime
from typing import Any

import seedcore
from seedcore import Attempt, Outcome, PuzzleId, Stats
from seedcore.attempt import saves
from seedpuzzles import bank
from tooling.folders import games
from tooling.fuzz import examples, oracle
from tooling.fuzz.oracle import Target, accepted
from tooling.fuzz.own import fuzzing_of

_NOW = datetime(2026, 12, 25, tzinfo=UTC)
_PLAN = """title = "Daily"
seed = "A7K3Q"
[days]
first = 2027-01-01
last = "2027-01-31"
"""


def _unusual_ids() -> list[str]:
    return [one for name in games() for one in fuzzing_of(name).ids]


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
    yield from _unusual_ids()


def _id(data: bytes) -> bool:
    if puzzle := accepted(seedcore.replay, oracle.text_of(data)):
        assert seedcore.game(puzzle.game).parse(puzzle.id) == puzzle
        oracle.try_puzzle(puzzle)
    return puzzle is not None


def _ids() -> Iterator[str]:
    yield from (str(examples.puzzles(name)[0].id) for name in games())
    yield from _unusual_ids()


def _save(data: bytes) -> bool:
    """A save is tried as it is, and then under a right checksum, as anyone can compute one."""
    accepted(Attempt[Any].restore, data)
    save = oracle.data_of(data)
    if isinstance(save, dict):
        save.pop("checksum", None)
        save["checksum"] = saves.checksum(save)
    attempt: Attempt[Any] | None = accepted(Attempt[Any].restore, save, clock=lambda: _NOW)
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
    for name in games():
        attempt = Attempt(examples.puzzles(name)[0], clock=lambda: _NOW)
        moves = examples.solution(name).moves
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
    tables = filter(None, (fuzzing_of(name).plan for name in games()))
    yield _PLAN + "".join(f"[[puzzles]]\n{keys}" for keys in tables)
    yield json.dumps({"format": 1, "seed": 7, "days": days, "puzzles": [group]})


TARGETS = {
    "bank.plans": Target(_plan, _plans),
    "seedcore.ids": Target(_id, _ids),
    "seedcore.saves": Target(_save, _saves),
    "seedcore.seeds": Target(_seed, _seeds),
}
