"""Writes whatever must list the games, from their folders.

Each module here has ``files()``, which gives the text that each of its files should have.
"""

import importlib
import pkgutil
from collections.abc import Iterator
from pathlib import Path


def wanted() -> Iterator[tuple[Path, str]]:
    """Each generated file and its text."""
    for module in pkgutil.iter_modules(__path__):
        if not module.name.startswith("_"):
            yield from importlib.import_module(f"{__name__}.{module.name}").files().items()


def stale() -> Iterator[tuple[Path, str]]:
    """Those that have another text, or are missing."""
    for path, text in wanted():
        if not path.exists() or path.read_text("utf-8") != text:
            yield path, text
