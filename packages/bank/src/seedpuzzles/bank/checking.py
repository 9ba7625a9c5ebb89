"""Checking a bank: all of it against its plan, and whatever has changed against the rules."""

from collections.abc import Iterator

from attrs import frozen

from seedcore.arguments import flag
from seedcore.codes import MAX_LENGTH
from seedpuzzles.bank import proving, repeats
from seedpuzzles.bank import workers as pools
from seedpuzzles.bank.storage import PathLike, ReadOnly, Row, Store
from seedpuzzles.bank.workers import Progress

_FAR = 2**63


@frozen
class CheckReport:
    """What a check found. It is true if the bank is clean."""

    verified: int
    """How many puzzles were verified again."""
    unchanged: int
    """How many were not, since neither they nor the checking code had changed."""
    faults: tuple[str, ...]
    """A sentence for each, which names the entry."""

    def __bool__(self) -> bool:
        return not self.faults

    def __str__(self) -> str:
        count = len(self.faults)
        verdict = f"{count:,} fault{'s' * (count > 1)}" if count else "clean"
        return f"{verdict}: {self.verified:,} verified, {self.unchanged:,} unchanged"


def _verify(row: Row) -> tuple[str | None, str]:
    fault = proving.find_fault(row.record, edited=row.seal != row.digest())
    return fault, "" if fault else proving.fingerprint(row.record.game)


def _misplaced(store: Store, row: Row) -> str | None:
    plan, record = store.plan, row.record
    if not 0 <= row.position < plan.size:
        return "the plan has no such position"
    slot = plan._slot(row.position)
    if row.day != (str(slot.day) if slot.day else None):
        return f"the plan has it {f'on {slot.day}' if slot.day else 'in the pool'}"
    if type(row.attempt) is not int:
        return "its attempt is not a number"
    attempt, variants = row.attempt, (slot.series.variant, slot.series.fallback)
    if slot.is_secret:  # Without the secret, all of the id but its code can be told.
        kinds = (slot.candidate(attempt, variant)[:-MAX_LENGTH] for variant in variants)
        if str(record.id)[:-MAX_LENGTH] not in kinds:
            return f"the plan has a secret {slot.series} here"
        is_first = attempt == 0 and record.variant == slot.series.variant
    elif record.id not in (slot.candidate(attempt, variant) for variant in variants):
        return f"the plan has {slot.candidate(attempt)} here"
    else:
        is_first = record.id == slot.candidate()
    if is_first != (row.replaced is None):
        return "it is wrongly marked as a replacement, or as none"
    if record.key != record.puzzle_key and not repeats.was_allowed(store, row):
        return "it repeats a puzzle sooner than the plan allows"
    return None


def check(
    path: PathLike,
    *,
    everything: bool = False,
    workers: int = 1,
    scheduler: str | None = None,
    progress: Progress | None = None,
) -> CheckReport:
    """Verifies again each puzzle that has changed, or whose checking code has, or ``everything``.

    What passes is noted in the file, if it can be written to, and is passed over next time. The
    other arguments are those of ``build``.
    """
    everything = flag("everything", everything)
    with Store(path) as store, pools.start(workers, scheduler) as pool:
        plan, faults, verified, unchanged = store.plan, _faults_of_the_file(store), 0, 0
        checkers = {series.game: proving.fingerprint(series.game) for series in plan._all_series}

        def note(row: Row, fault: str | None) -> None:
            if fault:
                faults.append(f"position {row.position}, {row.record.id}: {fault}")
            if progress:
                progress(verified + unchanged, plan.size)

        def changed() -> Iterator[Row]:
            nonlocal unchanged
            for row in store.rows(range(-_FAR, plan.size if store.is_growing() else _FAR)):
                trusted = row.seal == row.digest() and row.checker == checkers.get(row.record.game)
                if fault := _misplaced(store, row):
                    note(row, fault)
                elif trusted and not everything:
                    unchanged += 1
                    note(row, None)
                else:
                    yield row

        writable = True
        for row, (fault, checker) in pool.map(_verify, changed()):
            verified += 1
            note(row, fault)
            # A fault leaves no fingerprint, so that every later check finds it too.
            marks = row.seal if fault else row.digest(), checker
            if writable and marks != (row.seal, row.checker):
                writable = _remember(store, row.position, *marks)
        store.commit()
        return CheckReport(verified, unchanged, tuple(faults))


def _faults_of_the_file(store: Store) -> list[str]:
    found = [text for (text,) in store.query("PRAGMA integrity_check(5)") if text != "ok"]
    faults = [f"the file is damaged: {text}" for text in found]
    if missing := store.plan.size - store.count():
        faults.append(
            f"{missing:,} of the plan's {store.plan.size:,} puzzles are missing: "
            "build it again to add them"
        )
    if store.is_growing():
        faults.append("an extension is unfinished: extend the bank again to finish it")
    twins = "SELECT min(id), max(id) FROM entries GROUP BY key HAVING count(*) > 1"
    return faults + [f"{one} and {other} are one puzzle" for one, other in store.query(twins)]


def _remember(store: Store, position: int, seal: str, checker: str) -> bool:
    """Whether the file took it."""
    try:
        sql = "UPDATE entries SET seal = ?, checker = ? WHERE position = ?"
        store.write(sql, seal, checker, position)
        store.commit(if_due=True)
    except ReadOnly:
        return False
    return True
