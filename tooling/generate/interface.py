"""Adds what is newly public to ``tests/interface.txt``."""

from pathlib import Path

from tooling import interface


def files() -> dict[Path, str]:
    """The list, which only grows."""
    return {interface.FILE: interface.text()}
