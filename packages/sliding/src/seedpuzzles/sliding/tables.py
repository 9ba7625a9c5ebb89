"""The large tables, which only 4x4 boards beyond the generated lengths need."""

import threading
from functools import cache as once
from pathlib import Path

from seedcore import batch
from seedpuzzles.sliding import _engine, cache

# Other bytes need a new version in the name, so that releases can share a folder.
FILE = "sliding-4x4-v1.tables"
CHECKSUM = "92a0917e4c6d3ad264028a7a8cdd5ed6e9521e8a871b3f6095149c3c4b59564b"

_lock = threading.Lock()


@once
def _load() -> tuple[_engine.LargeTables, Path | None]:
    data, path = cache.load(FILE, CHECKSUM, _engine.build_large_tables)
    return _engine.LargeTables(data), path


def _ready() -> tuple[_engine.LargeTables, Path | None]:
    def in_turn() -> tuple[_engine.LargeTables, Path | None]:
        with _lock:
            return _load()

    return _load() if _load.cache_info().currsize else batch.aside(in_turn, finish=True)


def large() -> _engine.LargeTables:
    """The tables: read or built on first use, by one thread for all."""
    return _ready()[0]


def prepare() -> Path | None:
    """Reads or builds the large tables now. Gives their file, or None if none can be written."""
    return _ready()[1]
