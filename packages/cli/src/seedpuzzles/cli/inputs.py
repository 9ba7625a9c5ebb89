"""Puzzles from files, standard input or the command line itself."""

import inspect
import io
import os
import re
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext
from typing import IO, Any, NamedTuple

from seedcore import PuzzleError, reading
from seedcore.game import AnyGame
from seedpuzzles.cli.output import UsageError


class Item(NamedTuple):
    """A puzzle, or the error in its place, and where it came from."""

    source: str
    line: int
    puzzle: Any

    def complaint(self, error: PuzzleError) -> str:
        """A message with the item's place. A reader's error has its line already."""
        line = "" if error is self.puzzle else f"line {self.line}: "
        return f"{self.source}: {line}{error}"


def open_input(name: str) -> tuple[str, AbstractContextManager[IO[bytes]]]:
    """What to call an input, and its bytes. What names no file, nor looks like one, is text."""
    if name == "-":
        if sys.stdin is None or sys.stdin.isatty():
            raise UsageError("give a file or a puzzle, or pipe puzzles in")
        return "stdin", nullcontext(sys.stdin.buffer)
    looks_like_a_path = re.fullmatch(r"[^?=\n]*\.[a-z]{2}[a-z0-9]{0,8}|[a-z/_-]{1,60}", name)
    if os.path.lexists(name) or looks_like_a_path:
        return name, open(name, "rb")
    return "argument", io.BytesIO(os.fsencode(name))


def read_option(name: str | None) -> bytes | None:
    """The bytes of an option that is a file or the text itself, if it was given."""
    if name is None:
        return None
    with open_input(name)[1] as file:
        return file.read(reading.MAX_RECORD)


def add_reading_options(parser: ArgumentParser) -> None:
    """Adds the options that ``Inputs`` passes to a game's ``scan``."""
    explained = "in each row, column and region, for grids that do not say; 1 for Queens"
    parser.add_argument("--stars", type=int, metavar="N", help=explained)


def given_to(
    game: AnyGame, verb: Callable[..., object], options: Namespace | None, *names: str
) -> dict[str, Any]:
    """Those of some options that were given, as a verb's arguments. It must take each of them."""
    given = {name: value for name in names if (value := getattr(options, name, None)) is not None}
    for name in given:
        if name not in inspect.signature(verb).parameters:
            raise UsageError(f"{game.name} takes no --{name.replace('_', '-')}")
    return given


class Inputs:
    """The items of several inputs, read as they are needed."""

    def __init__(
        self, game: AnyGame, names: Sequence[str], options: Namespace | None = None
    ) -> None:
        self._game, self._names = game, names or ["-"]
        self._settings = given_to(game, game.scan, options, "stars")
        self._lines: dict[str, int] | None = None

    def __iter__(self) -> Iterator[Item]:
        for name in self._names:
            try:
                source, opened = open_input(name)
                with opened as file:
                    for line, puzzle in self._game.scan(file, **self._settings):
                        yield Item(source, line, puzzle)
            except OSError as error:
                yield Item(name, 0, PuzzleError(error.strerror))

    def share(self, item: Item) -> float:
        """The share of all lines that come up to an item, or 0 if an input is a stream."""
        if self._lines is None:
            files = self._names if all(map(os.path.isfile, self._names)) else []
            self._lines = {name: _count_lines(name) for name in files}
        if item.source not in self._lines:
            return 0
        earlier = self._names[: self._names.index(item.source)]
        return (sum(self._lines[name] for name in earlier) + item.line) / sum(self._lines.values())


def _count_lines(name: str) -> int:
    if not os.access(name, os.R_OK):
        return 1
    with open(name, "rb") as file:
        return 1 + sum(block.count(b"\n") for block in iter(lambda: file.read(2**20), b""))
