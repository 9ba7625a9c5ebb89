"""Holds the untracked Cargo.lock to the pinned versions of other people's crates."""

import subprocess
import sys
import tomllib
from graphlib import TopologicalSorter
from pathlib import Path

from tooling import pins
from tooling.folders import ROOT


def cargo(*arguments: str, root: Path = ROOT) -> None:
    """Runs a Cargo command that changes the lock file."""
    if subprocess.call(["cargo", "--quiet", *arguments], cwd=root, stdin=subprocess.DEVNULL):
        sys.exit("Cargo cannot lock the crates. If a Cargo.toml has changed: python dev.py pins")


def locked(root: Path = ROOT) -> dict[str, str]:
    """The version of each outside crate in Cargo.lock, ahead of the crates that it uses."""
    crates = tomllib.loads((root / "Cargo.lock").read_text("utf-8"))["package"]
    uses = {one["name"]: [n.split()[0] for n in one.get("dependencies", ())] for one in crates}
    versions = {one["name"]: one["version"] for one in crates if "source" in one}
    order = reversed([*TopologicalSorter(uses).static_order()])
    return {name: versions[name] for name in order if name in versions}


def hold(root: Path = ROOT, file: Path = pins.CRATES) -> None:
    """Moves each crate to its pin. Users go first, as a new release may need new dependencies."""
    if not (root / "Cargo.lock").exists():
        cargo("generate-lockfile", root=root)
    wanted, found = pins.read(file), locked(root)
    for name in list(found):
        if name in found and wanted.get(name, found[name]) != found[name]:
            cargo("update", f"{name}@{found[name]}", "--precise", wanted[name], root=root)
            found = locked(root)
