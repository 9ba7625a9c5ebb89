"""Adds the golden puzzles of a new game or edition to its ``tests/golden.jsonl``.

A row that is there keeps its text and its place.
"""

from pathlib import Path

import seedcore
from seedcore.testing import golden
from tooling.folders import games
from tooling.generate import json_lines
from tooling.samples import file_of


def text(name: str, path: Path) -> str:
    """The file, followed by the rows that it lacks."""
    game = seedcore.game(name)
    old, kept = (path.read_text("utf-8"), golden.read(path)) if path.exists() else ("", {})
    return old + json_lines(golden.row(game, one) for one in golden.ids(game) if one not in kept)


def files() -> dict[Path, str]:
    """A file in each game's folder."""
    paths = {name: file_of(name, "golden.jsonl") for name in games()}
    return {path: text(name, path) for name, path in paths.items()}
