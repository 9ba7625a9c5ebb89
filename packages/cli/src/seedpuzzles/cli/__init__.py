"""The ``seedpuzzles`` command."""

from seedpuzzles.cli.app import main

__version__ = "0.1.0"
__all__ = ["main"]
