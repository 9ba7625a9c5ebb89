"""Reading a finished bank."""

import heapq
from collections.abc import Iterable, Iterator
from datetime import date
from itertools import chain, groupby
from typing import Any, Self, TypeAlias

from seedcore import Unsupported, daily_number, to_day
from seedcore.arguments import flag
from seedcore.errors import quoted
from seedpuzzles.bank import exports, repeats
from seedpuzzles.bank.entries import Entry
from seedpuzzles.bank.errors import BankError
from seedpuzzles.bank.plans import Plan
from seedpuzzles.bank.slots import Kind
from seedpuzzles.bank.storage import PathLike, Row, Store, refuse_same
from seedpuzzles.bank.tally import Stats

_Choice: TypeAlias = tuple[str, *tuple[Any, ...]]
"""A condition in SQL, and its values."""


class Bank:
    """A finished bank. Use ``with Bank.open(path) as bank``, in one thread."""

    def __init__(self, store: Store) -> None:
        self._store = store

    @classmethod
    def open(cls, path: PathLike) -> Self:
        """Opens a bank to read it. An unfinished one is a ``BankError``."""
        store = Store(path)
        try:
            if (count := store.count()) < store.plan.size:
                raise BankError(
                    f"{store.path} holds {count:,} of its {store.plan.size:,} puzzles: "
                    "build it again to finish it"
                )
        except BaseException:
            store.close()
            raise
        return cls(store)

    def close(self) -> None:
        """Closes the file. Entries that were read stay usable."""
        self._store.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_details: object) -> None:
        self.close()

    def __len__(self) -> int:
        return self.plan.size

    @property
    def plan(self) -> Plan:
        """The plan that it was built from."""
        return self._store.plan

    def entries(
        self,
        game: str | None = None,
        variant: str | None = None,
        level: str | None = None,
        *,
        first_day: date | str | None = None,
        last_day: date | str | None = None,
        dated: bool | None = None,
    ) -> Iterator[Entry]:
        """The entries that match all that is given, read as they are needed.

        They come day by day in the order of the plan, and then the pools. ``dated=False`` gives
        the pools alone. An entry that was edited since it was checked is a ``BankError``.
        """
        tests: dict[str, Any] = {}
        for column, name in (("game", game), ("variant", variant), ("level", level)):
            if isinstance(name, str):
                tests[f"{column} = ?"] = name.strip().lower()
            elif name is not None:
                raise Unsupported(f"a {column} is text, not {quoted(name)}")
        first = date.min if first_day is None else to_day(first_day)
        last = date.max if last_day is None else to_day(last_day)
        has_days = dated is None or flag("dated", dated)
        has_pools = not dated and first_day is None and last_day is None
        choice: _Choice = " AND ".join(tests) or "1", *tests.values()
        days = self._days(first, last, choice) if has_days else ()
        return map(self._entry, chain(days, self._pools(choice) if has_pools else ()))

    def _ranks(self) -> dict[Kind, int]:
        return {series.kind: rank for rank, series in reversed([*enumerate(self.plan._series)])}

    def _days(self, first: date, last: date, choice: _Choice) -> Iterator[Row]:
        """A bank that has grown may have a day's entries in several blocks."""
        plan, ranks, parts = self.plan, self._ranks(), []

        def day(row: Row) -> date:
            return plan._slot(row.position).day or date.min

        for block, positions in plan._placed():
            if block.is_dated:
                ends = first.toordinal(), last.toordinal() + 1
                start, stop = (max(0, end - block.span.start) * len(block.series) for end in ends)
                parts.append(self._store.rows(positions[start:stop], *choice))
        for _, rows in groupby(heapq.merge(*parts, key=day), day):
            yield from sorted(rows, key=lambda row: ranks[plan._slot(row.position).series.kind])

    def _pools(self, choice: _Choice) -> Iterator[Row]:
        ranks, pools = self._ranks(), (one for one in self.plan._placed() if not one[0].is_dated)
        for _, positions in sorted(pools, key=lambda one: ranks[one[0].series[0].kind]):
            yield from self._store.rows(positions, *choice)

    def _holds(self, key: str, puzzle_id: str) -> bool:
        """Whether an entry has this ``canonical_key`` and id."""
        sql = "SELECT 1 FROM entries WHERE key BETWEEN ? AND ? AND id = ?"
        return bool(self._store.query(sql, key, repeats.key_on(key, date.max), puzzle_id))

    def _entry(self, row: Row) -> Entry:
        record, number_one = row.record, self.plan.number_one
        if row.seal != row.digest():
            raise BankError(
                f"{self._store.path}: position {row.position}, {record.id} has changed since it "
                "was checked: check the bank"
            )
        day = to_day(row.day) if row.day else None
        return Entry(
            position=row.position,
            id=record.id,
            game=record.game,
            variant=record.variant,
            level=record.level,
            day=day,
            number=daily_number(day, number_one) if day and number_one else None,
            replaced=row.replaced,
            record=record,
        )

    def stats(self, entries: Iterable[Entry] | None = None) -> Stats:
        """The counts and the use of techniques, of some of its entries or of all."""
        return Stats._of(self.plan, self.entries() if entries is None else entries)

    def export(
        self,
        path: PathLike,
        entries: Iterable[Entry] | None = None,
        *,
        format: str | None = None,
        paper: str | None = None,
        per_page: int | None = None,
        font: PathLike | None = None,
        replace: bool = False,
    ) -> int:
        """Writes some of its entries or all, and gives their number.

        ``format`` is ``jsonl``, ``csv``, ``parquet``, ``pdf`` or ``site``; by default it is the
        ending of ``path``. A PDF takes ``paper`` (``a4`` or ``letter``), ``per_page`` (1, 2, 4 or
        6) and a TrueType ``font`` for characters that Roboto lacks. A site takes the place of
        another bank's only with ``replace``.
        """
        refuse_same(path, self._store.path)
        layout = {"paper": paper, "per_page": per_page, "font": font}
        layout = {name: value for name, value in layout.items() if value is not None}
        holds = None if flag("replace", replace) else self._holds
        chosen = self.entries() if entries is None else entries
        return exports.write(self.plan, chosen, path, format, layout, holds)
