"""Connections and transactions that behave alike on SQLite and PostgreSQL."""

import math
import os
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, Table, create_engine, event, exc, make_url
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.pool import StaticPool

from seedcore import Unsupported
from seedcore.extras import need
from seedpuzzles.referee.errors import Unavailable
from seedpuzzles.referee.storage import schema

_PATIENCE = 10.0
"""Seconds to wait for a connection, a lock or a query."""
_OLDEST_SQLITE = (3, 35)
"""The first with RETURNING."""


class Database:
    """An open database, migrated to the current format."""

    def __init__(self, where: str | os.PathLike[str]) -> None:
        url = _url(where)
        self._sqlite = url.get_backend_name() == "sqlite"
        # SQLite has one writer, and waits for it by sleeping. Threads queue here instead.
        self._writer = threading.Lock() if self._sqlite else None
        # In memory there is only one connection.
        self._reader = self._writer if url.database in (None, "", ":memory:") else None
        self.engine = _sqlite(url) if self._sqlite else _postgresql(url)
        try:
            with self.engine.connect() as connection:
                schema.upgrade(connection)
        except BaseException as error:
            self.close()
            if not isinstance(error, exc.DBAPIError):
                raise
            place = url.database if self._sqlite else url.set(query={})  # Which hides a password.
            cause = str(error.orig).splitlines()[0]
            raise Unavailable(f"cannot open the database {place}: {cause}") from error

    def close(self) -> None:
        """Closes the connections."""
        self.engine.dispose()

    @contextmanager
    def read(self) -> Iterator[Connection]:
        """A connection for queries."""
        with _outages(), _holding(self._reader), self.engine.connect() as connection:
            yield connection

    @contextmanager
    def write(self) -> Iterator[Connection]:
        """A transaction that is on disk when the block ends, or is undone if it raises.

        On SQLite it excludes all other writers. On PostgreSQL, rows must be locked one by one.
        """
        with _outages(), _holding(self._writer), self.engine.begin() as connection:
            if self._sqlite:
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection

    def insert(self, table: Table) -> sqlite.Insert | postgresql.Insert:
        """An INSERT that can say what to do on a conflict."""
        return sqlite.insert(table) if self._sqlite else postgresql.insert(table)


@contextmanager
def _holding(lock: "threading.Lock | None") -> Iterator[None]:
    if lock and not lock.acquire(timeout=_PATIENCE):
        raise Unavailable("the database is busy; try again")
    try:
        yield
    finally:
        if lock:
            lock.release()


@contextmanager
def _outages() -> Iterator[None]:
    try:
        yield
    except (exc.OperationalError, exc.TimeoutError) as error:
        raise Unavailable("the database cannot be reached; try again") from error


def _url(where: str | os.PathLike[str]) -> URL:
    if not isinstance(where, str) or "://" not in where:
        if not (path := os.fspath(where)):
            raise Unsupported("the database's path is empty")
        return URL.create("sqlite", database=path)
    try:
        url = make_url(where)
    except (exc.ArgumentError, ValueError):
        raise Unsupported("the database's URL cannot be read") from None
    if url.drivername in ("postgres", "postgresql", "postgresql+psycopg"):
        return url.set(drivername="postgresql+psycopg")
    if url.drivername != "sqlite":
        raise Unsupported(f"a database is a path, sqlite:// or postgresql://, not {url.drivername}")
    return url


def _sqlite(url: URL) -> Engine:
    if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
        found, oldest = (
            ".".join(map(str, v)) for v in (sqlite3.sqlite_version_info, _OLDEST_SQLITE)
        )
        raise Unsupported(
            f"the referee needs SQLite {oldest} or later, and this Python has {found}: "
            "use a newer Python, or PostgreSQL"
        )
    pool: dict[str, Any] = {"pool_size": 16, "pool_timeout": _PATIENCE, "pool_use_lifo": True}
    if url.database in (None, "", ":memory:"):
        pool = {"poolclass": StaticPool}
    else:
        # It will hold addresses and answers. SQLite itself reports a path that cannot be made.
        with suppress(OSError):
            Path(str(url.database)).touch(0o600, exist_ok=False)
    options = {"timeout": _PATIENCE, "isolation_level": None, "check_same_thread": False}
    engine = create_engine(url, connect_args=options, hide_parameters=True, **pool)

    @event.listens_for(engine, "connect")
    def prepare(connection: sqlite3.Connection, _: object) -> None:
        for setting in ("synchronous = FULL", "foreign_keys = ON", "secure_delete = ON"):
            connection.execute(f"PRAGMA {setting}")

    return engine


def _postgresql(url: URL) -> Engine:
    need("psycopg", "postgres", "seedpuzzles-referee")
    # A host that vanishes sends no error, so TCP must give up too.
    timeouts = {"connect_timeout": math.ceil(_PATIENCE), "tcp_user_timeout": int(1000 * _PATIENCE)}
    engine = create_engine(
        url,
        connect_args={name: value for name, value in timeouts.items() if name not in url.query},
        isolation_level="READ COMMITTED",
        hide_parameters=True,
        pool_pre_ping=True,
        pool_size=10,
        max_overflow=0,
        pool_timeout=_PATIENCE,
    )

    @event.listens_for(engine, "connect")
    def prepare(connection: Any, _: object) -> None:
        connection.execute(f"SET statement_timeout = {int(1000 * _PATIENCE)}")
        connection.commit()

    return engine
