"""Rewrites the lists of pinned Python packages and crates, after a manifest has changed."""

import argparse
import subprocess
import sys
from collections.abc import Sequence

from tooling import environment, needs, pins
from tooling.folders import ROOT, manifests
from tooling.pins import crates

_HEADER = "# Written by python dev.py pins.\n"


def _python(upgrade: bool) -> str:
    wanted = needs.everything("build", "fuzz", "peers")
    command = [environment.uv(), "pip", "compile", "--quiet", "--no-header", "--no-annotate"]
    # One version of each package for every system and Python, where that is possible.
    command += ["--universal", "--python-version=3.11", "--fork-strategy=fewest"]
    command += [f"--no-emit-package={one['project']['name']}" for one in manifests().values()]
    command += wanted.group_options()
    command += [f"--output-file={pins.PYTHON}", *(["--upgrade"] if upgrade else []), "-"]
    if subprocess.run(command, cwd=ROOT, input=wanted.requirements(), text=True).returncode:
        sys.exit("the pins are left as they were")
    return pins.PYTHON.read_text("utf-8")


def _crates(upgrade: bool) -> str:
    if not upgrade and not (ROOT / "Cargo.lock").exists():
        crates.hold()
    crates.cargo("update", *([] if upgrade else ["--workspace"]))
    return "".join(f"{name}=={version}\n" for name, version in sorted(crates.locked().items()))


def main(arguments: Sequence[str]) -> None:
    """Keeps each pin that the manifests still allow, unless it is told to upgrade."""
    parser = argparse.ArgumentParser(prog="python dev.py pins", description=__doc__)
    parser.add_argument("--upgrade", action="store_true", help="take the newest that are allowed")
    upgrade = parser.parse_args(arguments).upgrade
    for file, resolve in ((pins.PYTHON, _python), (pins.CRATES, _crates)):
        file.write_text(_HEADER + resolve(upgrade), "utf-8", newline="\n")
        print(f"wrote {file.relative_to(ROOT)}")
