"""Which packages a command or a run of tests needs, judged before anything is installed."""

import mmap
import os
import re
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from tooling.folders import ROOT, games, manifests
from tooling.selection import Selection

CORE, CLI = ROOT / "packages" / "seedcore", ROOT / "packages" / "cli"

_WITH_EVERY_GAME = ("games", "serve")
_EXTRA_BY_WORD = {"png": "png", "verify": "check"}
_HELP = {"-h", "--help"}
_ID = r"\.[\w-]+\.[\w-]+\.\d+\."  # What follows the game in a puzzle's id.


class Needs(NamedTuple):
    """Our packages with their extras, and dependency groups of the root's pyproject.toml."""

    packages: dict[Path, list[str]]
    groups: Sequence[str] = ()

    def requirements(self) -> str:
        """The packages, as a requirements file that uv reads in the root."""
        return "".join(
            f"-e ./packages/{package.name}" + (f"[{','.join(extras)}]\n" if extras else "\n")
            for package, extras in sorted(self.packages.items())
        )

    def group_options(self) -> list[str]:
        """The groups, as arguments of uv."""
        return [f"--group={group}" for group in self.groups]


def _whole(packages: Iterable[Path]) -> dict[Path, list[str]]:
    """With all of their extras."""
    projects = {package: manifests()[package]["project"] for package in packages}
    return {one: list(projects[one].get("optional-dependencies", {})) for one in projects}


def everything(*groups: str) -> Needs:
    """Every package and extra, the development tools, and any further groups."""
    return Needs(_whole(manifests()), ("dev", *groups))


def of_tests(selection: Selection) -> Needs:
    """A game's tests need that game alone. All other tests may use every game and tool."""
    if selection.only_games:
        return Needs(_whole([CORE, *selection.packages]), ["test"])
    return everything()


def _tools() -> dict[str, Path]:
    """The commands that packages add to ``seedpuzzles``."""
    return {
        command: package
        for package, manifest in manifests().items()
        for command in manifest["project"].get("entry-points", {}).get("seedpuzzles.commands", {})
    }


def _games_named(values: Iterable[str]) -> set[str]:
    """The games that arguments name: outright, in a list with commas or in an id."""
    parts = [part.strip().lower() for value in values for part in value.split(",")]
    return {
        game
        for game in games()
        if any(re.match(rf"{re.escape(game)}($|{_ID})", part) for part in parts)
    }


def _games_inside(file: Path) -> set[str]:
    """The games of a plan, a bank or a JSON file: in ids, or as the value of ``game``."""
    names = "|".join(map(re.escape, games()))
    pattern = re.compile(rf"""game["']?\s*[=:]\s*["']?({names})\b|({names}){_ID}""".encode(), re.I)
    try:
        with (
            file.open("rb") as stream,
            mmap.mmap(stream.fileno(), 0, access=mmap.ACCESS_READ) as data,
        ):
            return {(key or in_id).decode().lower() for key, in_id in pattern.findall(data)}
    except (OSError, ValueError):  # It is empty or unreadable, which the command will report.
        return set()


def _keys_inside(file: Path) -> list[str]:
    is_toml = file.suffix == ".toml" and os.access(file, os.R_OK) and file.is_file()
    return re.findall(r"(?m)^\s*(\w+)\s*=", file.read_text("latin-1")) if is_toml else []


def _games_of_tool(values: Sequence[str]) -> set[str]:
    """A tool may take its games from a file. A pipe or a file that shows none may hold any."""
    found, reads = _games_named(values), "-" in values
    for value in filter(os.path.exists, values):
        if os.path.isfile(value):
            found |= _games_inside(Path(value))
        reads = reads or not os.path.isdir(value)
    return found or (set(games()) if reads else set())


def of_command(arguments: Sequence[str]) -> Needs:
    """What ``seedpuzzles`` needs for these arguments. A tool comes with all of its extras."""
    command, tools = arguments[0] if arguments else "--help", _tools()
    values = [one.partition("=")[2] if one.startswith("--") else one for one in arguments[1:]]
    packages: dict[Path, list[str]] = {CORE: [], CLI: []}
    if command in _HELP:  # It lists the tools that are installed.
        return Needs(packages | {package: [] for package in tools.values()})
    if command in tools:  # An option or a key may name a second tool, as `--bank FILE` does.
        named = {one.partition("=")[0].removeprefix("--") for one in arguments}
        named |= {key for value in values for key in _keys_inside(Path(value))}
        packages |= _whole(tools[name] for name in named & set(tools))
    if _HELP & set(arguments) or command == "--version":
        return Needs(packages)

    if command in _WITH_EVERY_GAME:
        wanted = set(games())
    else:
        wanted = _games_of_tool(values) if command in tools else _games_named(values)
    if not wanted and command not in tools:
        print(f"dev.py: it can build the games {', '.join(games())}", file=sys.stderr)
    words = set(re.findall("[a-z]+", " ".join(arguments).lower()))
    extras = {extra for word, extra in _EXTRA_BY_WORD.items() if word in words}
    for package, offered in _whole(games()[game].package for game in wanted).items():
        packages[package] = [extra for extra in offered if extra in extras or command in tools]
    return Needs(packages)
