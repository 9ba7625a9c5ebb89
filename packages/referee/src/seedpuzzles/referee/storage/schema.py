"""Brings a database to the current format, whose version is its Alembic revision."""

import threading
import time
from pathlib import Path

from sqlalchemy import Connection, exc, inspect

from seedcore import Unsupported
from seedcore.errors import quoted

REVISION = "2"
VERSION_TABLE = "referee_version"
MIGRATIONS = Path(__file__).with_name("migrations")

_ADVISORY_LOCK = int.from_bytes(b"referee")
_ALEMBIC = threading.Lock()  # It keeps the running migration in a global.


def upgrade(connection: Connection) -> None:
    """Migrates in one transaction, which other starting processes wait for."""
    sqlite = connection.dialect.name == "sqlite"
    outdated = _is_outdated(connection)
    if sqlite:
        _use_write_ahead_log(connection)
    if not outdated:
        return
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    with _ALEMBIC:
        if sqlite:
            # SQLite alters a table by copying and dropping it, and the drop would cascade.
            connection.exec_driver_sql("PRAGMA foreign_keys = OFF")
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        else:
            connection.exec_driver_sql(
                "SET LOCAL statement_timeout = 0"
            )  # A migration may be long.
            connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_ADVISORY_LOCK})")
        command.upgrade(config, REVISION)
        connection.commit()
    if sqlite:
        connection.exec_driver_sql("PRAGMA foreign_keys = ON")


def _is_outdated(connection: Connection) -> bool:
    if not inspect(connection).has_table(VERSION_TABLE):
        return True
    found = connection.exec_driver_sql(f"SELECT version_num FROM {VERSION_TABLE}").scalar()
    if found not in [str(number) for number in range(1, int(REVISION) + 1)]:
        raise Unsupported(
            f"the database has format {quoted(found)}, and this version reads up to {REVISION}: "
            "upgrade seedpuzzles-referee"
        )
    return bool(found != REVISION)


def _use_write_ahead_log(connection: Connection) -> None:
    """SQLite does not wait for the lock that this needs, which another starter may hold."""
    for tries_left in reversed(range(100)):
        try:
            connection.exec_driver_sql("PRAGMA journal_mode = WAL").all()
            return
        except exc.OperationalError as error:
            if not tries_left or "locked" not in str(error.orig):
                raise
            time.sleep(0.05)
