"""What the names after ``python dev.py test`` stand for."""

import sys
import tomllib
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from tooling import folders

PARTS = ("tests", "docs", "web")
"""Folders of the root: the tests across packages, the manual's examples, the browser package."""


class Selection(NamedTuple):
    """The tests to run."""

    packages: list[Path]
    games: list[str]
    parts: list[str]

    @property
    def only_games(self) -> bool:
        """Whether nothing else was named."""
        theirs = {folders.games()[game].package for game in self.games}
        return not self.parts and theirs == set(self.packages)

    def crates(self) -> list[str]:
        """The names of the packages' Rust crates."""
        files = [file for package in self.packages for file in package.glob("rust/Cargo.toml")]
        return [tomllib.loads(file.read_text("utf-8"))["package"]["name"] for file in files]

    def pytest_arguments(self) -> list[str]:
        """The folders of tests, less the tests of a game that only shares a package."""
        paths = [f"packages/{package.name}/tests" for package in self.packages]
        paths += ["tests"] if "tests" in self.parts else []
        others = [
            f"not {game.name}"
            for game in folders.games().values()
            if self.only_games and game.package in self.packages and game.name not in self.games
        ]
        return paths + (["-k", " and ".join(others)] if others else [])


def select(names: Sequence[str]) -> Selection:
    """Takes game ids, folders of packages/ and ``PARTS``. With no name, it selects everything."""
    games, packages = folders.games(), {package.name: package for package in folders.manifests()}
    known = [*sorted({*games, *packages}), *PARTS]
    chosen = {Path(name).name.lower() for name in names} or set(known)
    if unknown := chosen - set(known):
        sys.exit(f"there are no tests named {min(unknown)!r}; the names are {', '.join(known)}")
    ids = [name for name, game in games.items() if chosen & {name, game.package.name}]
    named = {packages[name] for name in chosen & set(packages)}
    return Selection(
        sorted(named | {games[name].package for name in ids}),
        ids,
        [part for part in PARTS if part in chosen],
    )
