"""The project's checks. ``python dev.py nox`` runs the quick ones, and ``-l`` lists them all.

Sessions run in the development environment that dev.py made.
"""

import os
import shutil
import subprocess
import sys
import tomllib
from functools import cache
from pathlib import Path
from typing import NoReturn

import nox

nox.options.default_venv_backend = "none"
nox.options.sessions = ["lint", "types", "rust", "tests", "docs", "web", "browser"]

ROOT = Path(__file__).parent
PACKAGES = sorted(path.parent for path in ROOT.glob("packages/*/pyproject.toml"))
UV = os.environ.get("UV", "uv")
PYTHON_WITH_PEERS = [UV, "run", "--all-packages", "--all-extras", "--group", "peers", "python"]


@nox.session
def lint(session: nox.Session) -> None:
    """ruff, on all Python."""
    session.run("ruff", "check")
    session.run("ruff", "format", "--check")


@nox.session
def types(session: nox.Session) -> None:
    """mypy --strict, on all Python but the tests."""
    sources = [path / "src" for path in (*PACKAGES, ROOT / "examples" / "jugs")]
    env = {"MYPYPATH": os.pathsep.join(map(str, sources))}
    modules = [f"seedpuzzles.{path.name}" for path in PACKAGES if path.name != "seedcore"]
    modules += ["jugs", "fuzz"]
    packages = [f"-p{name}" for name in ("seedcore", *modules, "benchmarks", "sweeps", "scripts")]
    files = ("noxfile", "dev", "docs.conf", "docs.pictures", "web.e2e.referee_host")
    session.run("mypy", *packages, *(f"-m{name}" for name in files), env=env)


@nox.session
def rust(session: nox.Session) -> None:
    """rustfmt, clippy and the Rust tests."""
    session.run("cargo", "fmt", "--all", "--check")
    for driver in ROOT.glob("benchmarks/peers/*/Cargo.toml"):
        session.run("cargo", "fmt", "--check", "--manifest-path", driver)
    session.run("cargo", "clippy", "--all-targets", "--all-features", "--", "-D", "warnings")
    session.run("cargo", "test", "--quiet", "--lib", "--tests")


@nox.session
def tests(session: nox.Session) -> None:
    """The Python tests. Arguments after -- go to pytest."""
    session.run("pytest", *(session.posargs or ["-q", "-n", "auto", "--dist", "worksteal"]))


@nox.session
def docs(session: nox.Session) -> None:
    """Builds the manual in docs/_build/html, and runs its examples."""
    for builder in ("html", "doctest"):
        session.run(
            "sphinx-build", "-M", builder, "docs", "docs/_build", "-W", "--keep-going", "-q"
        )


def _lacks(session: nox.Session, reason: str) -> NoReturn:
    """The Python packages need none of the browser's tools, so only CI insists on them."""
    (session.error if os.environ.get("SEEDPUZZLES_REQUIRE_WEB") else session.skip)(reason)


def _complaint(*command: str) -> str | None:
    """What a command says if it fails in web/."""
    done = subprocess.run(command, cwd=ROOT / "web", stderr=subprocess.PIPE, text=True, check=False)
    return (done.stderr.strip() or f"{command} failed") if done.returncode else None


@cache
def _web_lacks() -> str | None:
    """Installs the tools of web/, or says what cannot be had."""
    npm = shutil.which("npm")
    # The newest feature that the tools need, which came with Node 20.19 and 22.12.
    if not npm or _complaint("node", "-e", "process.exit(+!process.features.require_module)"):
        return "the browser package is not tested: that needs Node 20.19 or later, with npm"
    install = [npm, "install", "--no-audit", "--no-fund", "--loglevel=error"]
    subprocess.run(install, cwd=ROOT / "web", check=True)
    return _complaint(npm, "run", "--silent", "toolchain")


def _enter_web(session: nox.Session) -> None:
    if reason := _web_lacks():
        _lacks(session, reason)
    session.chdir(ROOT / "web")
    session.run("npm", "run", "--silent", "wasm")


@nox.session
def web(session: nox.Session) -> None:
    """Builds the engines as WebAssembly, then checks web/ and runs its tests in Node."""
    _enter_web(session)
    session.run("npm", "run", "--silent", "lint")
    session.run("npm", "test", "--silent")


@nox.session
def browser(session: nox.Session) -> None:
    """The tests of web/ in Chromium."""
    names = ("chromium", "chromium-browser", "google-chrome")
    if "CHROMIUM" not in os.environ and not any(map(shutil.which, names)):
        _lacks(session, "nothing is tested in a browser: install Chromium, or set CHROMIUM")
    _enter_web(session)
    session.run("npm", "run", "--silent", "e2e")


@nox.session
def bench(session: nox.Session) -> None:
    """Compares with peers: of the games named after --, or of all."""
    session.run(*PYTHON_WITH_PEERS, "-m", "benchmarks", *session.posargs)


@nox.session
def sweep(session: nox.Session) -> None:
    """Long checks over many seeds: of the games named after --, or of all."""
    names = {path.stem for path in ROOT.glob("sweeps/[a-z]*.py")} - {"seeds", "interrupts"}
    for name in session.posargs or sorted(names):
        session.run(*PYTHON_WITH_PEERS, "-m", f"sweeps.{name}")


@nox.session
def seeds(session: nox.Session) -> None:
    """Verifies thousands of puzzles of each level: of the games named after --, or of all."""
    session.run(sys.executable, "-m", "tooling.sweeps.seeds", *session.posargs)


@nox.session
def interrupts(session: nox.Session) -> None:
    """Sends Ctrl-C to every long call: of the games named after --, or of all. Needs Linux."""
    session.run(sys.executable, "-m", "sweeps.interrupts", *session.posargs)


@nox.session
def portability(session: nox.Session) -> None:
    """Makes the golden puzzles with SIMD off, with other hashes and on every Python at hand."""
    session.run(sys.executable, "-m", "scripts.portability")


@nox.session
def fuzz(session: nox.Session) -> None:
    """Fuzzes the readers with atheris: the targets named after --, or all. Needs Linux."""
    python = [UV, "run", "--all-packages", "--all-extras", "--group", "fuzz", "python"]
    session.run(*python, "-m", "fuzz", *session.posargs)


@nox.session
def census(session: nox.Session) -> None:
    """Checks that line solving finishes 24,976,511 of the 5x5 nonogram pictures."""
    session.run(sys.executable, "-m", "sweeps.nonogram", "--census")


@nox.session
def million(session: nox.Session) -> None:
    """Solves and replays FreeCell deals 1 to 1,000,000, and proves eight of them lost."""
    session.run(sys.executable, "-m", "sweeps.freecell", "--million")


@nox.session
def emoji(session: nox.Session) -> None:
    """Rewrites Nonogram's emoji pictures; needs npm. Never for a released edition."""
    session.run(sys.executable, "-m", "scripts.emoji", *session.posargs)


@nox.session
def golden(session: nox.Session) -> None:
    """Rewrites the golden puzzles of the packages named after --. Never for a released edition."""
    for name in session.posargs or session.error("name a package, as in: nox -s golden -- sudoku"):
        folder = ROOT / "packages" / name
        project = tomllib.loads((folder / "pyproject.toml").read_text())["project"]
        games = project["entry-points"]["seedcore.games"]
        for game in games:
            file = "golden.jsonl" if len(games) == 1 else f"golden-{game}.jsonl"
            session.run(sys.executable, "-m", "seedcore.testing", game, folder / "tests" / file)


@nox.session
def wheels(session: nox.Session) -> None:
    """Builds wheels and sdists in dist/, then tries each package alone, from them and from git."""
    session.run(sys.executable, "-m", "scripts.wheels", *session.posargs)
