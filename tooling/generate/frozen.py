"""Freezes what users can store of a game that no folder of ``tests/stored`` has.

The samples go to the game's ``tests/stored.jsonl``, which is never written again.
"""

import json
from pathlib import Path
from typing import Any

from tooling.folders import games
from tooling.generate import MARK, json_lines
from tooling.samples import file_of
from tooling.stored import FOLDERS, rows_of


def rows() -> list[dict[str, Any]]:
    """Every frozen sample: the released formats', and the later games' own."""
    paths = [folder / "games.jsonl" for folder in FOLDERS]
    paths += [path for name in games() if (path := file_of(name, "stored.jsonl")).exists()]
    found = (json.loads(line) for path in paths for line in path.read_text("utf-8").splitlines())
    return [row for row in found if "note" not in row]


def files() -> dict[Path, str]:
    """A file for each game that has no sample."""
    sampled = {row["puzzle"]["game"] for row in rows()}
    heading = {"note": f"{MARK}, once. Never edit it after the game's release."}
    return {
        file_of(name, "stored.jsonl"): json_lines([heading, *rows_of(name)])
        for name in games()
        if name not in sampled
    }
