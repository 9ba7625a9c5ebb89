"""Writes the README's table of games, and the games' part of the API reference."""

import inspect
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import seedcore
from seedcore.grid import GridGame
from tooling.folders import ROOT, GameFolder, games
from tooling.generate import with_part


def _row(folder: GameFolder) -> str:
    game = seedcore.game(folder.name)
    link = f"[{game.facts.title}](docs/games/{folder.source.name}.md)"
    variants = ", ".join(game.variants)
    return f"| {link} | `{folder.package.name}` | {game.facts.pitch} | {variants} |\n"


def _own_names(game: Any, described: set[type]) -> list[str]:
    """The classes that a game's package defines, and the functions that other games lack."""
    values = {name: getattr(game, name) for name in game.__all__}
    classes = [
        name
        for name, value in values.items()
        if isinstance(value, type)
        and not value.__module__.startswith("seedcore")
        and not issubclass(value, seedcore.Game)
        and value not in described  # Sphinx refuses a class twice, and two games may share one.
    ]
    described.update(values[name] for name in classes)
    verbs = [n for n, one in values.items() if inspect.isroutine(one) and not hasattr(GridGame, n)]
    return classes + verbs


def _sections(folders: list[GameFolder]) -> Iterator[str]:
    described: set[type] = set()
    for folder in folders:
        game = seedcore.game(folder.name)
        members = ", ".join(_own_names(game, described))
        directive = f".. automodule:: {folder.module}\n   :members: {members}"
        yield f"### {game.facts.title}\n\n```{{eval-rst}}\n{directive}\n```\n\n"


def files() -> dict[Path, str]:
    """Both pages, with the games in the order of their titles."""
    folders = sorted(games().values(), key=lambda one: seedcore.game(one.name).facts.title)
    head = "| Game | In `packages/` | In short | Variants, the default first |\n|---|---|---|---|\n"
    parts = {
        ROOT / "README.md": f"\n{head}{''.join(map(_row, folders))}\n",
        ROOT / "docs/reference.md": f"\n{''.join(_sections(folders))}",
    }
    return {path: with_part(path.read_text("utf-8"), part) for path, part in parts.items()}
