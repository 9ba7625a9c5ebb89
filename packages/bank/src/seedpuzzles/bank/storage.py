"""The SQLite file: its format, and reading and writing its rows."""

import hashlib
import json
import os
import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple, Self, TypeAlias

from seedpuzzles.bank.errors import BankError
from seedpuzzles.bank.plans import Plan

PathLike: TypeAlias = str | os.PathLike[str]

FORMAT = 2
"""The newest. A bank has the oldest that can hold its plan."""
_APPLICATION = int.from_bytes(b"SPzB")
_COMMIT_SECONDS = 0.5
_LOCK_SECONDS = 2
_PAGE = 256

_SCHEMA = (
    f"PRAGMA application_id = {_APPLICATION}",
    "CREATE TABLE plan (json TEXT NOT NULL)",
    """CREATE TABLE entries (
        position INTEGER PRIMARY KEY, day TEXT, attempt INTEGER NOT NULL, replaced TEXT,
        id TEXT NOT NULL, game TEXT NOT NULL, variant TEXT NOT NULL, level TEXT NOT NULL,
        key TEXT NOT NULL UNIQUE, puzzle TEXT NOT NULL, solution TEXT NOT NULL,
        grade TEXT NOT NULL, seal TEXT NOT NULL, checker TEXT NOT NULL)""",
    """CREATE TABLE waiting (
        position INTEGER PRIMARY KEY, id TEXT NOT NULL, attempt INTEGER NOT NULL,
        replaced TEXT NOT NULL, failures INTEGER NOT NULL, key TEXT UNIQUE)""",
)


def to_json(data: object) -> str:
    """Compact JSON in ASCII."""
    return json.dumps(data, separators=(",", ":"))


def refuse_same(output: PathLike, bank: PathLike) -> None:
    """Keeps an output from taking the bank's place."""
    if os.path.exists(output) and os.path.samefile(output, bank):
        raise BankError(f"{os.fspath(output)} is the bank itself, and would be lost")


class Record(NamedTuple):
    """A proved puzzle. The last three fields are JSON."""

    id: str
    game: str
    variant: str
    level: str
    key: str
    puzzle: str
    solution: str
    grade: str

    @property
    def puzzle_key(self) -> str:
        """The ``canonical_key``, without the day that a repeated puzzle's key has."""
        return self.key.partition("@")[0]


class Row(NamedTuple):
    """A record in its slot."""

    position: int
    day: str | None
    attempt: int
    replaced: str | None
    record: Record
    seal: str
    """The ``digest`` when the record was proved."""
    checker: str
    """The fingerprint of the code that proved it."""

    @classmethod
    def from_columns(cls, columns: Sequence[Any]) -> Self:
        """A row of the table ``entries``."""
        position, day, attempt, replaced, *record, seal, checker = columns
        return cls(position, day, attempt, replaced, Record(*record), seal, checker)

    def digest(self) -> str:
        """A hash of the content."""
        text = "\n".join(map(str, (*self[:4], *self.record)))
        return hashlib.sha256(text.encode()).hexdigest()[:32]


class Store:
    """An open bank file. What is written is kept at the next ``commit``."""

    plan: Plan

    def __init__(self, path: PathLike, plan: Plan | None = None) -> None:
        """Opens a bank. With a plan, it is locked for a build, and made if it is not there."""
        self.path = Path(path)
        # Python's error says why a file cannot be opened, and SQLite's does not. A file that is
        # there is left alone, since closing it would drop this process's other locks on it.
        if not (self.path.is_file() and os.access(self.path, os.R_OK)):
            self.path.open("ab" if plan else "rb").close()
        if self.path.stat().st_size == 1:  # SQLite would take it for empty, and write over it.
            raise self._foreign()
        self._committed = time.monotonic()
        with self._errors():
            self._db = sqlite3.connect(
                self.path.resolve(), timeout=_LOCK_SECONDS, isolation_level=None
            )
        try:
            if plan:
                self._claim(plan)
            self.plan = self._stored_plan()
        except BaseException:
            self._db.close()
            raise

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_details: object) -> None:
        self.close()

    def close(self) -> None:
        """Closes the file, and drops what was not committed."""
        self._db.close()

    @contextmanager
    def _errors(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.Error as error:
            name = getattr(error, "sqlite_errorname", "")
            if name.startswith("SQLITE_READONLY"):
                raise ReadOnly(f"{self.path} cannot be written to") from None
            if name == "SQLITE_BUSY":
                raise BankError(f"{self.path} is in use: is a build running?") from None
            if name == "SQLITE_NOTADB":
                raise self._foreign() from None
            raise BankError(f"{self.path}: {error}") from None

    def _foreign(self) -> BankError:
        return BankError(f"{self.path} is not a puzzle bank")

    def query(self, sql: str, *values: object) -> list[Any]:
        """All the rows of a statement."""
        with self._errors():
            return self._db.execute(sql, values).fetchall()

    def value(self, sql: str, *values: object) -> Any:
        """The first value that a statement gives, or None."""
        return rows[0][0] if (rows := self.query(sql, *values)) else None

    def write(self, sql: str, *values: object) -> None:
        """A statement inside the current transaction."""
        if not self._db.in_transaction:
            self.query("BEGIN IMMEDIATE")
        self.query(sql, *values)

    def commit(self, *, if_due: bool = False) -> None:
        """Keeps what was written. ``if_due`` spares the disk by waiting half a second."""
        if if_due and time.monotonic() - self._committed < _COMMIT_SECONDS:
            return
        if self._db.in_transaction:
            self.query("COMMIT")
        self._committed = time.monotonic()

    def _claim(self, plan: Plan) -> None:
        self.query("PRAGMA locking_mode = EXCLUSIVE")
        self.query("BEGIN EXCLUSIVE")
        if self.path.stat().st_size == 0:
            for statement in _SCHEMA:
                self.write(statement)
            self.write("INSERT INTO plan VALUES (?)", to_json(plan._stored()))
            self.write(f"PRAGMA user_version = {plan._format}")
        self.commit()

    def adopt(self, plan: Plan) -> None:
        """Makes a plan the bank's own."""
        self.write("UPDATE plan SET json = ? WHERE rowid = 1", to_json(plan._stored()))
        self.write(f"PRAGMA user_version = {plan._format}")
        self.commit()
        self.plan = plan

    def is_growing(self) -> bool:
        """Whether an extension has begun and not ended."""
        return bool(self.value("SELECT count(*) > 1 FROM plan"))

    @contextmanager
    def growing(self, plan: Plan) -> Iterator[None]:
        """Lets a longer plan be filled. Until that is done, readers see the bank as it was.

        The work of an extension that was cut off is kept, unless it was towards other slots.
        """
        layout = to_json([block.stored() for block in plan._blocks])
        if self.value("SELECT json FROM plan WHERE rowid = 2") != layout:
            for table in ("entries", "waiting"):
                self.write(f"DELETE FROM {table} WHERE position >= ?", self.plan.size)
            self.write("REPLACE INTO plan (rowid, json) VALUES (2, ?)", layout)
            self.commit()
        self.plan = plan
        yield
        self.write("DELETE FROM plan WHERE rowid = 2")
        self.adopt(plan)

    def _stored_plan(self) -> Plan:
        if self.value("PRAGMA application_id") != _APPLICATION:
            raise self._foreign()
        if (version := self.value("PRAGMA user_version")) > FORMAT:
            raise BankError(
                f"{self.path} has format {version}, which is newer than this version reads; upgrade"
            )
        try:
            plan = Plan._from_stored(json.loads(self.value("SELECT json FROM plan ORDER BY rowid")))
            plan._slot(plan.size - 1).candidate()
        except (ArithmeticError, LookupError, TypeError, ValueError):
            raise BankError(f"{self.path} is damaged: its plan cannot be read") from None
        return plan

    def count(self) -> int:
        """How many of the plan's slots are filled."""
        sql = "SELECT count(*) FROM entries WHERE position BETWEEN 0 AND ?"
        return int(self.value(sql, self.plan.size - 1))

    def scan(self, table: str, span: range, condition: str, *values: object) -> Iterator[Any]:
        """A table's rows by position. No lock is held between pages, and writing is safe."""
        sql = (
            f"SELECT * FROM {table} WHERE position BETWEEN ? AND ? AND {condition} "
            f"ORDER BY position LIMIT {_PAGE}"
        )
        start = span.start
        while start < span.stop:
            yield from (page := self.query(sql, start, span.stop - 1, *values))
            start = page[-1][0] + 1 if len(page) == _PAGE else span.stop

    def rows(self, span: range, condition: str = "1", *values: object) -> Iterator[Row]:
        """The entries by position."""
        return map(Row.from_columns, self.scan("entries", span, condition, *values))

    def insert(self, row: Row) -> None:
        """Adds an entry, and seals it."""
        columns = (*row[:4], *row.record, row.digest(), row.checker)
        self.write(f"INSERT INTO entries VALUES ({', '.join('?' * len(columns))})", *columns)


class ReadOnly(BankError):
    """The file or its folder is protected."""
