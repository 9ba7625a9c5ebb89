"""Finds the ``measure/`` folders, which hold the benchmark and the sweep of a game or a tool.

A package of several games has a subfolder for each. A folder may also hold ``settings.toml``.
"""

import argparse
import tomllib
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from tooling.folders import ROOT, games, manifests


class Measure(NamedTuple):
    """One such folder, which need not exist."""

    name: str
    """That of its package or subfolder, and of its page in docs/performance."""
    folder: Path
    game: str | None = None

    def module(self, stem: str) -> str:
        """The name under which one of its files is imported."""
        return ".".join((*self.folder.relative_to(ROOT).parts, stem))


def _of_package(package: Path) -> Iterator[Measure]:
    own = [game for game in games().values() if game.package == package]
    if len(own) > 1:
        for game in own:
            yield Measure(game.source.name, package / "measure" / game.source.name, game.name)
    else:
        yield Measure(package.name, package / "measure", own[0].name if own else None)


@cache
def everything() -> list[Measure]:
    """Those of the packages, and that of the browser package."""
    return [one for package in (*manifests(), ROOT / "web") for one in _of_package(package)]


def find(game: str) -> Measure:
    """A game's, by its id. Another party's game gets one that does not exist."""
    absent = Measure(game, ROOT / "packages" / game / "measure", game)
    return next((one for one in everything() if one.game == game), absent)


def chosen(parser: argparse.ArgumentParser, names: list[str], stem: str) -> list[Measure]:
    """Those that have the file ``stem``: all, or by game id, folder or package."""
    known = [one for one in everything() if (one.folder / f"{stem}.py").exists()]
    picked: list[Measure] = []
    for name in names:
        package = ROOT / "packages" / name
        found = [
            one for one in known if name in (one.name, one.game) or package in one.folder.parents
        ]
        if not found:
            parser.error(f"{name} has no {stem}; these do: {', '.join(one.name for one in known)}")
        picked += found
    return picked or known


def settings(measure: Measure) -> dict[str, Any]:
    """What its ``settings.toml`` says."""
    file = measure.folder / "settings.toml"
    return tomllib.loads(file.read_text("utf-8")) if file.exists() else {}
