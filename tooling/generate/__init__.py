"""Writes whatever must list the games, from their folders.

Each module here has ``files()``, which gives the text that each of its files should have.
"""

import importlib
import json
import pkgutil
from collections.abc import Iterable, Iterator
from pathlib import Path

MARK = "Written by python -m tooling.generate"
"""Stands in the first lines of a generated file, or above a generated part."""

FIRST = "exports"
"""It writes the games' ``__init__.py``, without which no other module can import a game."""


def writers() -> list[str]:
    """The modules, in the order in which they must run."""
    names = [one.name for one in pkgutil.iter_modules(__path__) if not one.name.startswith("_")]
    return sorted(names, key=lambda name: name != FIRST)


def stale(writer: str) -> Iterator[tuple[Path, str]]:
    """A module's files that have another text or are missing, each with its right text."""
    for path, text in importlib.import_module(f"{__name__}.{writer}").files().items():
        if not path.exists() or path.read_text("utf-8") != text:
            yield path, text


def json_lines(rows: Iterable[object]) -> str:
    """Compact JSON, a line for each row."""
    return "".join(json.dumps(row, separators=(",", ":")) + "\n" for row in rows)
