"""Builds wheels and sdists in dist/, and tries them in clean environments outside the checkout.

The wheels are built from the sdists, fully optimised. To save time, the engines that the sdist and
git installs compile are not optimised. The git install takes the last commit, not the working tree.
"""

import argparse
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from tooling.wheels import consumer, contents
from tooling.wheels.packages import DIST, PACKAGES, Package
from tooling.wheels.workshop import UV, Workshop

HERE = Path(__file__).parent
TOOLS = [name for name, package in PACKAGES.items() if not package.games and name != "seedcore"]
EXAMPLE = "sudoku"
"""The game on which tools.py tries the tools."""


class Release:
    """The steps for some packages. One that fails is counted, and the others go on."""

    def __init__(self, workshop: Workshop, packages: Sequence[Package]) -> None:
        self.shop, self.packages = workshop, packages
        self.failures: list[str] = []

    @contextmanager
    def _step(self, name: str) -> Iterator[None]:
        start = time.monotonic()
        try:
            yield
        except subprocess.CalledProcessError as error:
            print(f"{error.stdout}{error}", file=sys.stderr)
            self.failures.append(name)
        outcome = "FAILED" if name in self.failures else "ok"
        print(f"{outcome:6} {time.monotonic() - start:4.0f} s  {name}", flush=True)

    def build(self) -> None:
        """Fills dist/, and looks into each archive."""
        shutil.rmtree(DIST, ignore_errors=True)
        self.shop.forget_our_crates()
        for package in self.packages:
            with self._step(name := f"{package.name} builds"):
                self.shop.run(UV, "build", "--quiet", "--out-dir", DIST, package.folder)
                archives = package.built("wheel"), package.built("sdist")
                if faults := list(contents.faults(package, *archives)):
                    print(*faults, sep="\n", file=sys.stderr)
                    self.failures.append(name)

    def try_games(self, route: str) -> None:
        """Installs each game alone, and plays its golden puzzles."""
        self.shop.forget_our_crates()
        for package in self.packages:
            if package.games:
                with self._step(f"{package.name} plays alone, from {route}"):
                    programs = self.shop.install([package], route, self.packages)
                    golden = sorted(package.folder.glob("tests/golden*.jsonl"))
                    self.shop.run(programs / "python", "-I", HERE / "play.py", *golden)

    def try_tools(self) -> None:
        """Installs each tool with one game, and gives it a job."""
        for package in self.packages:
            if (tool := package.folder.name) in TOOLS:
                with self._step(f"{package.name} works"):
                    wanted = [package, PACKAGES[EXAMPLE]]
                    programs = self.shop.install(wanted, "wheel", self.packages)
                    self.shop.run(programs / "python", "-I", HERE / "tools.py", tool)

    def try_types(self) -> None:
        """Has mypy read a program that uses all the wheels."""
        with self._step("mypy --strict sees every package's types"):
            programs = self.shop.install(self.packages, "wheel", self.packages)
            program = self.shop.folder / "consumer.py"
            program.write_text(consumer.program(self.packages), "utf-8")
            options = ["--strict", "--config-file=", f"--python-executable={programs / 'python'}"]
            self.shop.run(sys.executable, "-m", "mypy", "--pretty", *options, program)


def main() -> None:
    """Runs the steps for the packages that the command line names, and for what they need."""
    parser = argparse.ArgumentParser(prog="python -m tooling.wheels", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="PACKAGE", help="in packages/; default: all")
    parser.add_argument("--wheels-only", action="store_true", help="install from nothing else")
    options = parser.parse_args()
    names = {"seedcore", *(options.names or PACKAGES)}
    if unknown := names - set(PACKAGES):
        parser.error(f"{min(unknown)} is none of {', '.join(PACKAGES)}")
    if names & set(TOOLS):
        names |= {"cli", EXAMPLE}
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        workshop = Workshop(Path(folder).resolve())
        release = Release(workshop, [PACKAGES[name] for name in sorted(names)])
        release.build()
        if not release.failures:
            release.try_games("wheel")
            release.try_tools()
            release.try_types()
            for route in () if options.wheels_only else ("sdist", "git"):
                release.try_games(route)
    if release.failures:
        sys.exit("Failed: " + "; ".join(release.failures))


if __name__ == "__main__":
    main()
