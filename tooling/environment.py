"""The development environment in ``.venv``. Packages are added when needed, and never removed."""

import json
import os
import shutil
import subprocess
import sys
import venv
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache, partial
from importlib.util import find_spec
from pathlib import Path

from tooling import pins
from tooling.folders import ROOT, manifests
from tooling.needs import Needs
from tooling.pins import crates

VENV, TOOLS = ROOT / ".venv", ROOT / ".tools"

_PROGRAMS = "Scripts" if os.name == "nt" else "bin"


def say(message: str) -> None:
    """Tells what is going on, apart from the command's own output."""
    print(f"dev.py: {message}", file=sys.stderr, flush=True)


def _call(*command: str | Path, given: str = "") -> str:
    """The output of a step, which reads ``given`` and not the command's standard input."""
    # Each build gets an interpreter of its own, for which Cargo would compile PyO3 again.
    env = os.environ | {"MATURIN_PEP517_USE_BASE_PYTHON": "true"}
    done = subprocess.run(
        command, cwd=ROOT, env=env, input=given, stdout=subprocess.PIPE, text=True
    )
    if done.returncode:
        sys.exit(f"dev.py: {Path(command[0]).name} failed, so the environment is not ready")
    return done.stdout


@cache
def uv() -> str:
    """The pinned uv: the one on the PATH if it is that version, or else one in ``.tools``."""
    version, folder = pins.read(pins.PYTHON)["uv"], TOOLS / "uv"
    for found in (shutil.which("uv", path=folder / _PROGRAMS), shutil.which("uv")):
        if found and _call(found, "--version").split()[1] == version:
            return found
    say(f"installing uv {version} in .tools/")
    has_pip = find_spec("pip") is not None  # Giving the folder its own takes seconds.
    venv.create(folder, with_pip=not has_pip, clear=True, symlinks=os.name == "posix")
    pip: list[str | Path] = [sys.executable if has_pip else folder / _PROGRAMS / "python", "-mpip"]
    _call(*pip, "--python", folder, "install", "--quiet", f"uv=={version}")
    return str(folder / _PROGRAMS / "uv")


@contextmanager
def _alone() -> Iterator[None]:
    """Makes the two ends of ``dev.py ... | dev.py ...`` take turns, except on Windows."""
    TOOLS.mkdir(exist_ok=True)
    with (TOOLS / "lock").open("w") as file:
        if sys.platform != "win32":
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX)
        yield


def _listed(names: Sequence[str], most: int) -> str:
    return ", ".join(names[:most]) + (f" and {len(names) - most} more" if names[most:] else "")


def provide(needs: Needs) -> None:
    """Installs what is missing, and rebuilds each needed engine whose Rust has changed."""
    pinned = pins.PYTHON.relative_to(ROOT).as_posix()
    # On standard input, as uv reinstalls a folder that is named on its command line every time.
    options = ["--requirements=-", *needs.group_options(), "--python=.venv", "--quiet"]
    options += [f"--constraints={pinned}", f"--build-constraints={pinned}"]
    engines = {
        manifests()[package]["project"]["name"]: package.name
        for package in needs.packages
        if "maturin" in manifests()[package].get("tool", {})
    }
    with _alone():
        if not shutil.which("python", path=VENV / _PROGRAMS):
            _call(uv(), "venv", "--quiet", "--clear", "--python", sys.executable, VENV)
        install = partial(_call, uv(), "pip", "install", *options, given=needs.requirements())
        plan = json.loads(install("--dry-run", "--output-format=json"))
        names = sorted({change["name"] for change in plan["changes"]})
        built = [engines[name] for name in names if name in engines]
        if built and not shutil.which("cargo"):
            sys.exit("The engines are built with Rust, and cargo is not on the PATH: see rustup.rs")
        if others := [name for name in names if name not in engines]:
            say(f"installing {_listed(others, 8)} in .venv/")
        if built:
            say(f"compiling the Rust engine of {', '.join(built)}; later runs reuse it")
        if engines and shutil.which("cargo"):
            crates.hold()
        if names:
            install()


def run(command: Sequence[str]) -> int:
    """Runs a command with the environment's programs first on the PATH."""
    path = os.pathsep.join([str(VENV / _PROGRAMS), os.environ.get("PATH", os.defpath)])
    env = os.environ | {"PATH": path, "VIRTUAL_ENV": str(VENV), "UV": uv()}
    if not (program := shutil.which(command[0], path=path)):
        sys.exit(f"dev.py: there is no program {command[0]!r}; see python dev.py --help")
    if os.name == "posix":
        os.execve(program, [program, *command[1:]], env)
    return subprocess.call([program, *command[1:]], env=env)
