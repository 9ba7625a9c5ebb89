"""The project's checks. ``python dev.py nox`` runs the quick ones, and ``-l`` lists them all.

Sessions run in the development environment that dev.py made.
"""

import os
import shutil
import subprocess
import sys
from functools import cache
from pathlib import Path
from typing import NoReturn

import nox

sys.path.insert(0, str(Path(__file__).parent))

from tooling import environment, measures, needs, pins
from tooling.folders import ROOT, manifests
from tooling.pins.rust import toolchain
from tooling.selection import select

nox.options.default_venv_backend = "none"
nox.options.sessions = ["choose-tests", "linters"]

PYTEST = ["-q", "-n", "auto", "--dist", "worksteal"]
# Besides the packages' sources and tooling/.
TYPED = (
    "*.py",
    "docs/*.py",
    "web/e2e/*.py",
    "web/measure/*.py",
    "packages/*/measure/**/*.py",
    "packages/*/scripts/**/*.py",
    "packages/*/tests/samples*.py",
    "packages/*/tests/fuzzing*.py",
)


@nox.session(name="choose-tests")
def choose_tests(session: nox.Session) -> None:
    """Queues the tests of the games, packages or folders named after --, or all tests."""
    chosen = select(session.posargs)
    if crates := chosen.crates():
        session.notify("rust", crates if session.posargs else [])
    if arguments := chosen.pytest_arguments():
        session.notify("tests", [*PYTEST, *arguments])
    if "docs" in chosen.parts:
        session.notify("examples", [])
    if chosen.games or "web" in chosen.parts:
        for name in ("web", "browser"):
            session.notify(name, [] if "web" in chosen.parts else chosen.games)


@nox.session(requires=["lint", "types", "clippy", "eslint", "docs"])
def linters(session: nox.Session) -> None:
    """Every linter, formatter and type checker, and the manual's build."""


@nox.session
def lint(session: nox.Session) -> None:
    """ruff, on all Python."""
    session.run("ruff", "check")
    session.run("ruff", "format", "--check")


@nox.session
def types(session: nox.Session) -> None:
    """mypy --strict, on all Python but the tests."""
    sources = [path / "src" for path in (*manifests(), ROOT / "examples" / "jugs")]
    env = {"MYPYPATH": os.pathsep.join(map(str, sources))}
    packages = [f"seedpuzzles.{path.name}" for path in manifests() if path != needs.CORE]
    packages += ["seedcore", "jugs", "tooling"]
    files = (file.relative_to(ROOT) for pattern in TYPED for file in sorted(ROOT.glob(pattern)))
    modules = [
        ".".join(file.with_suffix("").parts)
        for file in files
        if file.stem not in ("conftest", "__init__")
    ]
    arguments = [*(f"-p{name}" for name in packages), *(f"-m{name}" for name in modules)]
    session.run("mypy", *arguments, env=env, log=False)


@nox.session
def clippy(session: nox.Session) -> None:
    """rustfmt and clippy, of the pinned Rust."""
    if (env := toolchain()) is None:
        session.error(f"this needs Rust {pins.RUST} with rustfmt and clippy, rustup or micromamba")
    cargo = shutil.which("cargo", path=env.get("PATH")) or "cargo"
    session.run(cargo, "fmt", "--all", "--check", env=env)
    for driver in ROOT.glob("packages/*/measure/**/peers/*/Cargo.toml"):
        session.run(cargo, "fmt", "--check", "--manifest-path", driver, env=env)
    session.run(cargo, "clippy", "--all-targets", "--all-features", "--", "-D", "warnings", env=env)


@nox.session
def rust(session: nox.Session) -> None:
    """The Rust tests: of the crates named after --, or of all."""
    crates = [f"--package={name}" for name in session.posargs]
    session.run("cargo", "test", "--quiet", "--lib", "--tests", *crates)


@nox.session
def tests(session: nox.Session) -> None:
    """The Python tests. Arguments after -- go to pytest."""
    session.run("pytest", *(session.posargs or PYTEST))


@nox.session
def heavy(session: nox.Session) -> None:
    """The Python tests that are too slow for every commit."""
    session.run("pytest", *PYTEST, "-m", "heavy", *session.posargs)


def _sphinx(session: nox.Session, builder: str) -> None:
    session.run("sphinx-build", "-M", builder, "docs", "docs/_build", "-W", "--keep-going", "-q")


@nox.session
def examples(session: nox.Session) -> None:
    """Runs the manual's examples."""
    _sphinx(session, "doctest")


@nox.session
def docs(session: nox.Session) -> None:
    """Builds the manual in docs/_build/html."""
    _sphinx(session, "html")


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


_built: set[tuple[str, ...]] = set()


def _build_wasm(session: nox.Session) -> None:
    """Builds the engines of the games named after --, and keeps the tests to those games."""
    _enter_web(session)
    if session.posargs:
        session.env["SEEDPUZZLES_GAMES"] = ",".join(session.posargs)
    if (games := tuple(session.posargs)) not in _built:
        session.run("npm", "run", "--silent", "wasm", "--", *games)
        _built.add(games)


@nox.session
def eslint(session: nox.Session) -> None:
    """tsc, ESLint and Prettier."""
    _enter_web(session)
    session.run("npm", "run", "--silent", "lint")


@nox.session
def web(session: nox.Session) -> None:
    """The tests of web/ in Node: of the games named after --, or all."""
    _build_wasm(session)
    session.run("npm", "test", "--silent")


@nox.session
def browser(session: nox.Session) -> None:
    """The tests of web/ in Chromium: of the games named after --, or all."""
    names = ("chromium", "chromium-browser", "google-chrome")
    if "CHROMIUM" not in os.environ and not any(map(shutil.which, names)):
        _lacks(session, "nothing is tested in a browser: install Chromium, or set CHROMIUM")
    _build_wasm(session)
    session.run("npm", "run", "--silent", "e2e")


@nox.session
def browsers(session: nox.Session) -> None:
    """The games named after --, or all and the referee, in Firefox and WebKitGTK. Needs Linux."""
    if reason := _web_lacks() or _complaint("node", "--import", "tsx", "scripts/programs.ts"):
        session.error(f"nothing was tested:\n{reason}")
    _build_wasm(session)
    session.run("npm", "run", "--silent", "browsers")


def _program(name: str, summary: str, *command: str, group: str | None = None) -> None:
    """Adds a session that runs ``python -m`` with the command and the arguments after --."""

    def run(session: nox.Session) -> None:
        if group:
            environment.provide(needs.everything(group))
        session.run(sys.executable, "-m", *command, *session.posargs)

    run.__doc__ = summary
    nox.session(name=name)(run)


_program("generate", "Rewrites the files that list the games.", "tooling.generate")
_program("bench", "Compares games and tools with peers.", "tooling.benchmarks", group="peers")
_program("sweep", "Long checks of games and tools.", "tooling.sweeps", group="peers")
_program("seeds", "Verifies thousands of puzzles of each level.", "tooling.sweeps.seeds")
_program("fairness", "Follows the coach through thousands of puzzles.", "tooling.sweeps.fairness")
_program("crosscheck", "Checks against other people's programs.", "tooling.sweeps.crosscheck")
_program(
    "interrupts",
    "Stops each search by Ctrl-C and by time. Needs Linux.",
    "tooling.interrupts",
)
_program("portability", "Remakes the golden puzzles in other settings.", "tooling.portability")
_program("fuzz", "Fuzzes the readers with atheris. Needs Linux.", "tooling.fuzz", group="fuzz")
_program("wheels", "Builds wheels and sdists in dist/, and tries them.", "tooling.wheels")
for measure in measures.everything():
    for name, target in measures.settings(measure).get("targets", {}).items():
        _program(name, target["help"], *target["run"])
