"""Puzzles that a plan's ``repeat_after`` lets come again.

Keys are unique in a bank, so such an entry's key is its puzzle's, an ``@`` and its day.
"""

from datetime import date

from seedpuzzles.bank.storage import Row, Store


def key_on(key: str, day: date) -> str:
    """The key of a puzzle that comes again on a day."""
    return f"{key}@{day}"


def may_repeat(store: Store, key: str, position: int, before: int | None = None) -> bool:
    """Whether a slot may have a puzzle, given the entries and claims ``before`` a position."""
    slot, end = store.plan._slot(position), store.plan.size if before is None else before
    if slot.day is None or slot.series.repeat_after is None:
        return False
    for table in ("entries", "waiting"):
        sql = f"SELECT position FROM {table} WHERE key BETWEEN ? AND ?"
        for (other,) in store.query(sql, key, key_on(key, date.max)):
            if 0 <= other < end and other != position:
                day = store.plan._slot(other).day
                if day is None or abs((day - slot.day).days) < slot.series.repeat_after:
                    return False
    return True


def was_allowed(store: Store, row: Row) -> bool:
    """Whether a repeat keeps its distance from earlier entries. Later ones have their own plan."""
    return may_repeat(store, row.record.puzzle_key, row.position, row.position)
