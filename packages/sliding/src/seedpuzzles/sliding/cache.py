"""A file that saves a computation. It is never trusted, and never needed."""

import hashlib
import logging
import os
import sys
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path

from seedcore.files import Draft

_log = logging.getLogger("seedpuzzles.sliding")

_MAX_BYTES = 64 * 2**20


def folder() -> Path:
    """``SEEDPUZZLES_CACHE``, or else ``seedpuzzles`` in the platform's place for caches.

    Raises ``RuntimeError`` if that takes a home folder and there is none.
    """
    if chosen := os.environ.get("SEEDPUZZLES_CACHE"):
        return Path(chosen).expanduser()
    base = os.environ.get("LOCALAPPDATA" if sys.platform == "win32" else "XDG_CACHE_HOME", "")
    if os.path.isabs(base):
        return Path(base, "seedpuzzles")
    return (
        Path.home() / ("Library/Caches" if sys.platform == "darwin" else ".cache") / "seedpuzzles"
    )


def load(name: str, checksum: str, build: Callable[[], bytes]) -> tuple[bytes, Path | None]:
    """The bytes whose SHA-256 is ``checksum``, and the file that now holds them, if one can."""
    try:
        path = folder() / name
    except RuntimeError as error:
        _cannot_keep(name, error)
        return build(), None
    header = f"seedpuzzles {name} sha256:{checksum}\n".encode()
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                found, data = file.read(len(header)), file.read(_MAX_BYTES)
            if found == header and hashlib.sha256(data).hexdigest() == checksum:
                return data, path
            _log.warning("%s is damaged, and is being rebuilt", path)
    data = build()
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with closing(Draft(path)) as draft:  # Writers that race all write the same bytes.
            draft.file.write(header + data)
            draft.keep(same_mode=False)
    except OSError as error:
        _cannot_keep(name, error)
        return data, None
    return data, path


def _cannot_keep(name: str, error: Exception) -> None:
    _log.warning(
        "%s cannot be cached, so each process builds it; set SEEDPUZZLES_CACHE to a folder "
        "that can be written (%s)",
        name,
        error,
    )
