"""A folder outside the checkout, in which packages are built and installed."""

import os
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from tooling.folders import ROOT
from tooling.wheels.packages import PACKAGES, Package

UV = os.environ.get("UV", "uv")

_UNOPTIMISED = {
    "CARGO_PROFILE_RELEASE_OPT_LEVEL": "0",
    "CARGO_PROFILE_RELEASE_LTO": "off",
    "CARGO_PROFILE_RELEASE_CODEGEN_UNITS": "16",
}


class Workshop:
    """Runs commands with one Cargo folder, so that other people's crates are compiled once."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        target = Path(os.environ.get("CARGO_TARGET_DIR", ROOT / "target")).resolve()
        checkout = ("PYTHONPATH", "MYPYPATH", "VIRTUAL_ENV")
        self._env = {name: value for name, value in os.environ.items() if name not in checkout} | {
            "CARGO_TARGET_DIR": str(target / "wheels"),
            # Otherwise each build has another interpreter, for which PyO3 is compiled again.
            "MATURIN_PEP517_USE_BASE_PYTHON": "true",
            # The usual cache would spare a build, and keep an unoptimised one for a real install.
            "UV_CACHE_DIR": str(folder / "cache"),
            "UV_PYTHON": sys.executable,
            "SEEDPUZZLES_CACHE": str(folder / "tables"),
        }

    def run(self, *command: str | Path, optimised: bool = True) -> str:
        """The output of a command, which must succeed."""
        env = self._env if optimised else self._env | _UNOPTIMISED
        done = subprocess.run(
            command, cwd=self.folder, env=env, stdout=subprocess.PIPE, encoding="utf-8", check=True
        )
        return done.stdout

    def forget_our_crates(self) -> None:
        """Cargo goes by the times of files, so it would take an sdist for what it built before."""
        names = ["seedcore", *(package.name for package in PACKAGES.values() if package.games)]
        chosen = [f"--package={name}" for name in names]
        self.run("cargo", "clean", "-q", "--release", f"--manifest-path={ROOT}/Cargo.toml", *chosen)

    def install(self, packages: Sequence[Package], route: str, built: Sequence[Package]) -> Path:
        """A new environment with these packages and what they need. Gives its folder of programs.

        None of ours can come from an index, where its name may be a stranger's: either it is
        pinned to its file, or the install is offline, on what the earlier ones have fetched.
        """
        env = self.folder / "env"
        self.run(UV, "venv", "--quiet", "--clear", env)
        if route == "git":
            url = f"git+{ROOT.as_uri()}#subdirectory=packages"
            wanted = ["--offline", *(f"{url}/{package.folder.name}" for package in packages)]
        else:
            files = {package.name: package.built(route).as_uri() for package in built}
            absent = (self.folder / "not-built.tar.gz").as_uri()
            pins = [f"{one.name} @ {files.get(one.name, absent)}\n" for one in PACKAGES.values()]
            (self.folder / "ours.txt").write_text("".join(pins), "utf-8")
            wanted = ["--constraints=ours.txt", *(files[package.name] for package in packages)]
        self.run(UV, "pip", "install", "--quiet", "--python", env, *wanted, optimised=False)
        return env / ("Scripts" if os.name == "nt" else "bin")
