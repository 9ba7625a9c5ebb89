"""The packages and games of this repository, read from their manifests.

It imports only the standard library, as dev.py needs it before anything is installed.
"""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

ROOT = Path(__file__).resolve().parent.parent


class GameFolder(NamedTuple):
    """Where a game's files are. One package may hold several games."""

    name: str
    """The game's id."""
    module: str
    package: Path

    @property
    def source(self) -> Path:
        """The folder of its Python module."""
        return self.package.joinpath("src", *self.module.split("."))


@cache
def manifests() -> dict[Path, dict[str, Any]]:
    """Each package's folder and its ``pyproject.toml``."""
    files = sorted(ROOT.glob("packages/*/pyproject.toml"))
    return {file.parent: tomllib.loads(file.read_text("utf-8")) for file in files}


@cache
def games() -> dict[str, GameFolder]:
    """The games by id, sorted."""
    found = (
        GameFolder(name, module, package)
        for package, manifest in manifests().items()
        for name, module in manifest["project"]
        .get("entry-points", {})
        .get("seedcore.games", {})
        .items()
    )
    return {game.name: game for game in sorted(found)}
