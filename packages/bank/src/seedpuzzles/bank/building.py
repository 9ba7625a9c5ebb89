"""Filling a plan's slots.

Workers only turn ids into proved records. This process takes their results in the order of the
slots and makes every choice from the file alone, so the content depends neither on the workers nor
on where a run was cut off. The days are filled before the pools, and an extension after what it
extends, each in these steps:

1. Every slot tries its first choice. One that is a repeat or cannot be proved goes to ``waiting``.
2. In one transaction, each waiting slot claims its next candidate that is no repeat.
3. The claims are proved. Any that fail go back to step 2.
"""

import os
from collections.abc import Iterable, Mapping
from contextlib import nullcontext
from itertools import groupby
from typing import Any, NamedTuple

from attrs import evolve, field, frozen

import seedcore
from seedcore import InvalidSeed, PuzzleId
from seedcore.arguments import flag
from seedpuzzles.bank import growing, proving, repeats
from seedpuzzles.bank import workers as pools
from seedpuzzles.bank.errors import BankError
from seedpuzzles.bank.planfile import read_plan
from seedpuzzles.bank.plans import Plan
from seedpuzzles.bank.slots import Series, Slot
from seedpuzzles.bank.storage import PathLike, Record, Row, Store
from seedpuzzles.bank.workers import Progress, Workers

REPEAT, RAN_OUT, UNPROVED, AGAIN = "repeat", "ran out", "unproved", "again"

# With 1% of a variant's puzzles left, this many repeats in a row come once in 20,000 slots.
_MAX_REPEATS = 1000
_MAX_FAILURES = 50
_REMEDIES = {True: "add to it with --extend, ", False: "finish it with that plan, "}
_WORDS = {
    REPEAT: "in place of a repeat",
    RAN_OUT: "in place of a variant that ran out",
    UNPROVED: "in place of a puzzle that was not won or proved",
    AGAIN: "that another day has too",
}


@frozen
class BuildReport:
    """What a build did."""

    size: int
    """How many puzzles the bank holds."""
    added: int
    """How many of them this run added."""
    replaced: Mapping[tuple[str, str, str], int]
    """By game, variant and reason, how many entries are not their slot's first choice."""
    other_editions: Mapping[tuple[str, int], int] = field(factory=dict)
    """By game and edition, how many entries an extension kept though the plan names another."""

    def __str__(self) -> str:
        lines = [f"{self.size:,} puzzles, {self.added:,} of them added by this run"]
        for (game, variant, reason), count in self.replaced.items():
            lines.append(f"{game} {variant}: {count:,} {_WORDS.get(reason, reason)}")
        for (game, edition), count in self.other_editions.items():
            lines.append(f"{game}: {count:,} were stored before, and stay in edition {edition}")
        return "\n".join(lines)


class _Task(NamedTuple):
    """A candidate for a slot: a row of the table ``waiting``."""

    position: int
    id: str
    attempt: int = 0
    replaced: str | None = None
    failures: int = 0
    key: str | None = None


def _make(task: _Task) -> tuple[Record | None, str]:
    return proving.make(task.id), proving.fingerprint(PuzzleId.parse(task.id).game)


def build(
    plan: Plan | PathLike | Mapping[str, Any],
    path: PathLike,
    *,
    workers: int = 1,
    scheduler: str | None = None,
    progress: Progress | None = None,
    extend: bool = False,
    secret: str | None = None,
) -> BuildReport:
    """Makes the bank of a plan, or finishes it. The content is the same however it is run.

    It runs in ``workers`` processes, or on the Dask cluster whose ``scheduler`` has that address.
    ``progress`` is called with the number of puzzles done and the total. With ``extend``, a bank
    keeps all its entries and gains what the plan adds. With a ``secret``, nobody else can compute
    the days that this call adds.
    """
    plan = plan if isinstance(plan, Plan) else read_plan(plan)
    if secret is not None and not (isinstance(secret, str) and secret.strip()):
        raise InvalidSeed("a secret is text, and not empty")
    if secret and plan.first_day is None:
        raise BankError("a secret hides the days, and the plan has none")
    if flag("extend", extend) and not os.path.exists(path):
        raise BankError(f"there is no bank at {os.fspath(path)} to extend")
    first = growing.secret(plan) if secret else plan
    with pools.start(workers, scheduler) as pool, Store(path, first) as store:
        # A bank that was never finished can only go on with its own plan.
        is_whole = store.count() == store.plan.size
        if extend := extend and is_whole:
            plan = growing.extended(store.plan, plan, has_secret=bool(secret))
        else:
            _retitle(store, plan, bool(secret), is_whole)
        builder = _Builder(store, pool, progress, plan.size, secret or "")
        start = store.plan.size if extend else 0
        with store.growing(plan) if extend else nullcontext():
            builder.fill(start)
        counts = store.query(
            "SELECT game, variant, replaced, count(*) FROM entries WHERE replaced IS NOT NULL "
            "AND position < ? GROUP BY 1, 2, 3 ORDER BY 1, 2, 3",
            plan.size,
        )
        replaced = {row[:3]: row[3] for row in counts}
        return BuildReport(plan.size, builder.added, replaced, growing.other_editions(store.plan))


def _retitle(store: Store, plan: Plan, has_secret: bool, is_whole: bool) -> None:
    """Takes a new title or numbering, which change no puzzle, and refuses any other change."""
    old, new = store.plan._stored(), plan._stored()
    names = {"seed": "seed", "first_day": "first day", "last_day": "last day", "series": "puzzles"}
    for key, name in names.items():
        if old[key] != new[key]:
            remedy = "" if key == "seed" else _REMEDIES[is_whole]
            raise BankError(
                f"{store.path} was built from a plan that differs in its {name}: "
                f"{remedy}build into another file, or delete this one"
            )
    if has_secret and not any(block.is_secret for block in store.plan._blocks):
        raise BankError(f"the days of {store.path} were built without a secret, and stay public")
    if store.plan != plan:
        store.adopt(evolve(plan, layout=store.plan._layout))


class _Builder:
    def __init__(
        self, store: Store, pool: Workers, progress: Progress | None, total: int, secret: str
    ) -> None:
        self._store, self._pool, self._progress = store, pool, progress
        self._total, self._secret = total, secret
        self._done = self.added = 0

    def _report(self) -> None:
        if self._progress:
            self._progress(self._done, self._total)

    def _slot(self, position: int) -> Slot:
        return self._store.plan._slot(position)

    def fill(self, start: int) -> None:
        """Fills the plan's empty slots from a block's first position on."""
        self._done = self._store.count()
        self._report()
        placed = [one for one in self._store.plan._placed() if one[1].start >= start]
        for block, positions in placed:
            if block.is_secret:
                self._require_secret(positions)
        for _, run in groupby(placed, lambda one: one[0].is_dated):
            spans = [positions for _, positions in run]
            self._fill(range(spans[0].start, spans[-1].stop))

    def _require_secret(self, positions: range) -> None:
        """Secret days are finished with the secret that began them, which their ids show."""
        sql = "SELECT count(*) FROM entries WHERE position >= ? AND position < ?"
        if self._store.value(sql, positions.start, positions.stop) == len(positions):
            return
        if not self._secret:
            raise BankError(f"{self._store.path} lacks secret days, so the build needs the secret")
        if row := next(self._store.rows(positions), None):
            slot, made = self._slot(row.position), row.record
            if made.id != slot.candidate(row.attempt, made.variant, self._secret):
                raise BankError(f"the days from {slot.day} were begun with another secret")

    def _fill(self, positions: range) -> None:
        fresh = (at for at in positions if not self._has("position", at))
        self._prove(_Task(at, self._slot(at).candidate(secret=self._secret)) for at in fresh)
        while True:
            # Claims come first, as a run that was cut off in step 3 has left some.
            self._prove(self._waiting(positions, "key IS NOT NULL"))
            if not self._claim(self._waiting(positions, "key IS NULL")):
                return

    def _waiting(self, positions: range, condition: str) -> Iterable[_Task]:
        # The + keeps SQLite to the order of positions, and from sorting by the index of keys.
        return map(_Task._make, self._store.scan("waiting", positions, f"+{condition}"))

    def _has(self, column: str, value: object) -> bool:
        """Whether an entry or a waiting slot has that position or key."""
        selects = (f"SELECT 1 FROM {table} WHERE {column} = ?" for table in ("entries", "waiting"))
        return bool(self._store.query(" UNION ALL ".join(selects), value, value))

    def _wait(self, task: _Task) -> None:
        self._store.write("REPLACE INTO waiting VALUES (?, ?, ?, ?, ?, ?)", *task)

    def _prove(self, tasks: Iterable[_Task]) -> None:
        store = self._store
        for task, (record, checker) in self._pool.map(_make, tasks):
            slot = self._slot(task.position)
            if task.replaced:
                store.write("DELETE FROM waiting WHERE position = ?", task.position)
            if record and task.key:
                record = record._replace(key=task.key)
            if record is None:
                if task.failures + 1 >= _MAX_FAILURES:
                    raise BankError(
                        f"{slot.series}: {_MAX_FAILURES} puzzles in a row were not won or proved"
                    )
                reason = task.replaced or UNPROVED
                self._wait(task._replace(replaced=reason, failures=task.failures + 1, key=None))
            elif self._has("key", record.key):
                self._wait(task._replace(replaced=task.replaced or REPEAT, key=None))
            else:
                day = str(slot.day) if slot.day else None
                store.insert(
                    Row(task.position, day, task.attempt, task.replaced, record, "", checker)
                )
                self._done, self.added = self._done + 1, self.added + 1
            store.commit(if_due=True)
            self._report()
        store.commit()

    def _claim(self, tasks: Iterable[_Task]) -> int:
        """Step 2. Gives the number of claims."""
        used_up: set[tuple[Series, str]] = set()
        claims = 0
        for task in tasks:
            slot = self._slot(task.position)
            series, variant = slot.series, PuzzleId.parse(task.id).variant
            claim = self._next(task, slot, variant, task.attempt + 1, used_up)
            if claim is None and series.fallback not in (None, variant):
                variant = str(series.fallback)
                claim = self._next(task._replace(replaced=RAN_OUT), slot, variant, 0, used_up)
            claim = claim or self._again(task, slot)
            if claim is None:
                raise BankError(
                    f"{series.game} {variant} {series.level} has run out of different puzzles "
                    f"{f'on {slot.day}' if slot.day else 'for its pool'}: {_remedy(slot)}"
                )
            self._wait(claim)
            claims += 1
        self._store.commit()
        return claims

    def _next(
        self, task: _Task, slot: Slot, variant: str, first: int, used_up: set[tuple[Series, str]]
    ) -> _Task | None:
        """The slot's first candidate from attempt ``first`` on that is no repeat."""
        if (slot.series, variant) not in used_up:
            for attempt in range(first, first + _MAX_REPEATS):
                name = slot.candidate(attempt, variant, self._secret)
                if not self._has("key", key := seedcore.replay(name).canonical_key()):
                    reason = REPEAT if task.replaced == AGAIN else task.replaced
                    return task._replace(id=name, attempt=attempt, replaced=reason, key=key)
            used_up.add((slot.series, variant))
        return None

    def _again(self, task: _Task, slot: Slot) -> _Task | None:
        """The slot's first candidate that no near day has. It has an id of its own."""
        if slot.day and slot.series.repeat_after:
            first = task.attempt + 1 if task.replaced == AGAIN else 1
            for attempt in range(first, first + _MAX_REPEATS):
                name = slot.candidate(attempt, secret=self._secret)
                key = seedcore.replay(name).canonical_key()
                if not self._has("key", key):  # A rare one, which the search for those missed.
                    return task._replace(id=name, attempt=attempt, replaced=REPEAT, key=key)
                if repeats.may_repeat(self._store, key, task.position):
                    key = repeats.key_on(key, slot.day)
                    return task._replace(id=name, attempt=attempt, replaced=AGAIN, key=key)
        return None


def _remedy(slot: Slot) -> str:
    remedy = "ask for fewer, or name another variant as the 'fallback'"
    if slot.day is None:
        return remedy
    return f"{remedy}, or {'lower' if slot.series.repeat_after else 'set'} 'repeat_after'"
