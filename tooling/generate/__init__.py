"""Writes whatever must list the games, from their folders.

Each module here has ``files()``, which gives the text that each of its files should have.
"""

import importlib
import json
import pkgutil
import re
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

MARK = "Written by python -m tooling.generate"
"""Stands in the first lines of a generated file, or above a generated part."""
END = "End of the generated part"

FIRST = "exports"
"""It writes the games' ``__init__.py``, without which no other module can import a game."""


def writers() -> list[str]:
    """The modules, in the order in which they must run."""
    names = [one.name for one in pkgutil.iter_modules(__path__) if not one.name.startswith("_")]
    return sorted(names, key=lambda name: name != FIRST)


def wanted(writer: str) -> dict[Path, str]:
    """A module's files, each with its right text."""
    return dict(importlib.import_module(f"{__name__}.{writer}").files())


def stale(files: Mapping[Path, str]) -> Iterator[tuple[Path, str]]:
    """Those that have another text, or are missing."""
    for path, text in files.items():
        if not path.exists() or path.read_text("utf-8") != text:
            yield path, text


def with_part(page: str, part: str) -> str:
    """A hand-written file's text, with new lines between its ``MARK`` and its ``END``."""
    found = re.search(rf"{re.escape(MARK)}.*\n((?:.*\n)*?).*{END}", page)
    if found is None:
        raise ValueError(f"the file needs a line with {MARK!r} and a later one with {END!r}")
    return page[: found.start(1)] + part + page[found.end(1) :]


def json_lines(rows: Iterable[object]) -> str:
    """Compact JSON, a line for each row."""
    return "".join(json.dumps(row, separators=(",", ":")) + "\n" for row in rows)
