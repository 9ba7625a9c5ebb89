"""Finds or installs the Rust whose rustfmt and clippy judge the source."""

import os
import shutil
import subprocess

from tooling.environment import TOOLS, say
from tooling.pins import RUST

_CONDA = TOOLS / f"rust-{RUST}"


def _is_pinned(changes: dict[str, str]) -> bool:
    def version(*command: str) -> str:
        env = os.environ | changes | {"RUSTUP_AUTO_INSTALL": "0"}
        return subprocess.run(
            [*command, "--version"], env=env, capture_output=True, text=True
        ).stdout

    return (
        version("rustc").startswith(f"rustc {RUST} ")
        and version("cargo", "clippy").startswith(f"clippy 0.1.{RUST.split('.')[1]} ")
        and version("cargo", "fmt").startswith("rustfmt ")
    )


def toolchain() -> dict[str, str] | None:
    """The variables under which ``cargo`` is that Rust, or None if it cannot be had."""
    by_rustup = {"RUSTUP_TOOLCHAIN": RUST}
    by_conda = {"PATH": os.pathsep.join([str(_CONDA / "bin"), os.environ["PATH"]])}
    for changes in ({}, by_rustup, by_conda):
        if _is_pinned(changes):
            return changes
    rustup = ["rustup", "toolchain", "install", RUST, "--profile=minimal", "--no-self-update"]
    conda = ["micromamba", "create", "--yes", "--quiet", f"--prefix={_CONDA}"]
    for changes, install in (
        (by_rustup, [*rustup, "--component=rustfmt,clippy"]),
        (by_conda, [*conda, "--channel=conda-forge", f"rust={RUST}"]),
    ):
        if shutil.which(install[0]):
            say(f"installing Rust {RUST} with {install[0]}, for rustfmt and clippy")
            if subprocess.call(install) == 0 and _is_pinned(changes):
                return changes
    return None
