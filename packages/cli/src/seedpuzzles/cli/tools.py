"""Commands that other packages add, through the ``seedpuzzles.commands`` entry point.

The entry is a function that takes the arguments after the command's name and tells whether all went
well. Its first docstring line is its help. A ``PuzzleError``, ``UsageError`` or ``OSError`` that it
raises becomes one line on standard error. ``--help`` loads every entry, so its module imports
little at the top.
"""

import argparse
import os
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NoReturn, TypeAlias

from seedcore import Unsupported
from seedcore.editions import Choice
from seedcore.toolkit.requests import read_edition
from seedpuzzles.cli.output import UsageError

Tool: TypeAlias = Callable[[Sequence[str]], bool]

_PACKAGES = {"bank": "bank", "bench": "bench", "book": "book", "serve": "referee"}


class Parser(argparse.ArgumentParser):
    """A parser whose complaints are one line long."""

    def error(self, message: str) -> NoReturn:
        """Raises ``UsageError``."""
        raise UsageError(f"{message} (see {self.prog} --help)")


def overview(prog: str, purpose: str, commands: Mapping[str, object], examples: str) -> Parser:
    """The parser for a first argument that is no command. Its help lists those that are."""
    width = max(map(len, commands)) + 1
    summary = "".join(f"  {name:<{width}} {line}\n" for name, line in commands.items())
    parser = Parser(
        prog=prog,
        usage=f"{prog} COMMAND [GAME] [options]",
        description=f"{purpose}\n\ncommands:\n{summary}",
        epilog=examples,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("command", choices=commands, metavar="COMMAND", help="each has a --help")
    return parser


def _entries() -> dict[str, Any]:
    from importlib.metadata import entry_points

    return {entry.name: entry for entry in entry_points(group="seedpuzzles.commands")}


def find(name: str) -> Tool | None:
    """The installed tool of that name."""
    if entry := _entries().get(name):
        tool: Tool = entry.load()
        return tool
    if name in _PACKAGES:
        raise UsageError(f"`{name}` comes with packages/{_PACKAGES[name]}, which is not installed")
    return None


def summaries() -> dict[str, str]:
    """Each installed tool's line of help."""
    entries = sorted(_entries().items())
    return {name: (entry.load().__doc__ or "").split("\n")[0] for name, entry in entries}


def add_edition(parser: argparse.ArgumentParser, default: str) -> None:
    """Adds ``--edition``, which is None unless it is given. ``default`` says what that means."""

    def read(text: str) -> Choice:
        try:
            return read_edition(text)
        except Unsupported as error:
            raise argparse.ArgumentTypeError(str(error)) from None

    explained = f"a number, or latest; default: {default}"
    parser.add_argument("--edition", type=read, metavar="N", help=explained)


def secret_in(variable: str | None) -> str | None:
    """The value of ``--secret-env``'s variable. A secret in an argument would show in ``ps``."""
    if variable is not None and variable not in os.environ:
        raise UsageError(f"the environment variable {variable} is not set")
    return None if variable is None else os.environ[variable]
