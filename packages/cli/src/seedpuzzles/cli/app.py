"""The command's arguments, and how it ends."""

import argparse
import errno
import io
import os
import sys
from collections.abc import Callable, Mapping, Sequence
from typing import NoReturn

from seedcore import PuzzleError
from seedpuzzles.cli import (
    checking,
    coaching,
    making,
    odds,
    own_words,
    playing,
    signals,
    solving,
    tools,
)
from seedpuzzles.cli.inputs import add_reading_options
from seedpuzzles.cli.output import UsageError, complain, format_of
from seedpuzzles.cli.tools import Parser

FAILED, MISUSED, INTERRUPTED, PIPE_CLOSED = 1, 2, 130, 141

_EXAMPLES = """\
examples:
  seedpuzzles play sudoku --edition 2 --level easy
  seedpuzzles daily sudoku --edition 2 --level hard
  seedpuzzles generate sudoku --code A7K3Q -o puzzle.svg
  seedpuzzles generate sudoku -n 1000 --format line | seedpuzzles grade sudoku
"""


def _command(
    name: str, run: Callable[[argparse.Namespace], bool], formats: Sequence[str]
) -> argparse.ArgumentParser:
    """The parser of one command, whose first docstring line is its help."""
    parser = Parser(prog=f"seedpuzzles {name}", description=(run.__doc__ or "").split("\n")[0])
    parser.set_defaults(run=run, formats=formats)
    if run is not making.games:
        parser.add_argument("game", help="one of those that `seedpuzzles games` lists")
    if formats:
        explained = "default: by the ending of FILE, or text"
        parser.add_argument("--format", choices=formats, type=str.lower, help=explained)
        parser.add_argument("-o", "--output", metavar="FILE", help="{n} in it numbers the pictures")
    return parser


def _add_workers(parser: argparse.ArgumentParser) -> None:
    cores = os.cpu_count() or 1
    parser.add_argument(
        "--workers", type=int, default=cores, metavar="N", help="default: all cores"
    )


def _add_limits(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--budget", type=int, metavar="NODES", help="for each puzzle")
    parser.add_argument("--seconds", type=float, metavar="S", help="the time for each puzzle")


def _commands() -> dict[str, argparse.ArgumentParser]:
    words, pictures = ("text", "line", "json"), ("text", "line", "json", "svg", "png")
    commands = {
        name: _command(name, run, formats)
        for name, run, formats in (
            ("games", making.games, words),
            ("rules", solving.rules, words),
            ("generate", making.generate, pictures),
            ("daily", making.daily, pictures),
            ("make", own_words.make, pictures),
            ("solve", solving.solve, pictures),
            ("count", solving.count, words),
            ("grade", solving.grade, words),
            ("hint", solving.hint, pictures),
            ("coach", coaching.coach, pictures),
            ("play", playing.play, ()),
            ("check", checking.check, words),
            ("odds", odds.odds, ("text", "json")),
        )
    }
    generate, daily, make = commands["generate"], commands["daily"], commands["make"]
    play = commands["play"]
    for parser in (generate, daily, play):
        parser.add_argument("--level", help="default: the game's own, usually medium")
        parser.add_argument("--variant", help="default: the game's first")
        tools.add_edition(parser, "the earliest that has the variant and level")
        parser.add_argument("--technique", help="needs this and nothing harder, such as x-wing")
    for parser in (generate, make, play):
        seed = parser.add_mutually_exclusive_group()
        seed.add_argument("--code", help="such as A7K3Q; default: a fresh one")
        seed.add_argument("--seed", type=int, metavar="N", help="a number instead of a code")
    generate.add_argument("-n", "--count", type=int, metavar="N", help="a batch from the seed")
    generate.add_argument("--start", type=int, metavar="I", help="the batch's first item")
    generate.add_argument("--distinct", action="store_true", help="pass over repeats")
    _add_workers(generate)

    daily.add_argument("day", nargs="?", help="YYYY-MM-DD; default: today")
    daily.add_argument("--day", dest="named_day", metavar="DAY", help="the same, as an option")
    daily.add_argument("--tz", default="UTC", help="whose today: UTC, local or Europe/Rome")
    daily.add_argument("--first-day", metavar="DAY", help="number the dailies from this day")
    daily.add_argument("--secret-env", metavar="NAME", help="the variable that holds a secret")

    play.add_argument("puzzle", nargs="?", help="a file, puzzle or id; default: a new one")
    play.add_argument("--daily", action="store_true", help="today's puzzle, by UTC")
    play.add_argument("--save", metavar="FILE", help="keep the game here, or go on with it")

    make.add_argument(
        "words",
        nargs="+",
        metavar="WORD",
        help="or a phrase in quotes, a file of words, or - for stdin",
    )
    make.add_argument("--level", help="default: the game's own, usually medium")
    make.add_argument("--base", default="", metavar="URL", help="the page that the link opens")
    make.add_argument("--size", metavar="WxH", help="of the grid; default: what suits the words")
    make.add_argument("--title", metavar="TEXT", help="shown above the grid")
    make.add_argument(
        "--blocked", metavar="WORD,...", help="what the filler may not spell, or a file"
    )
    make.add_argument(
        "--drop-clashes",
        action="store_true",
        default=None,
        help="leave out words that cannot be hidden",
    )

    commands["rules"].add_argument(
        "inputs", nargs="*", metavar="INPUT", help="a file, puzzle or id, for its own particulars"
    )
    commands["rules"].set_defaults(workers=1, seconds=None)
    for name in ("solve", "count", "grade", "hint", "coach"):
        commands[name].add_argument(
            "inputs", nargs="*", metavar="INPUT", help="a file, puzzle or id; default: stdin"
        )
        _add_limits(commands[name])
        _add_workers(commands[name])
    for name in ("grade", "hint", "coach"):
        tools.add_edition(commands[name], "that of the puzzle's id, or else 1")
    for name in ("rules", "solve", "count", "grade", "hint", "coach", "play", "check"):
        add_reading_options(commands[name])
    commands["count"].add_argument("--limit", type=int, default=2, metavar="N", help="default: 2")
    commands["grade"].add_argument("--steps", action="store_true", help="explain every step")
    coach = commands["coach"]
    for parser in (commands["hint"], coach):
        parser.add_argument("--entries", metavar="ANSWER", help="the player's grid or moves")
        parser.add_argument("--peek", action="store_true", help="use the face-down cards")
    coach.add_argument(
        "--removed", metavar="MOVES", help="what the player has ruled out, or a file"
    )
    coach.add_argument("--theme", default="light", choices=("light", "dark", "print"))

    check = commands["check"]
    check.add_argument("puzzles", nargs="?", default="-", help="a file, puzzle or id")
    check.add_argument("answers", nargs="?", help="a file or answer; default: the grid as it is")

    view = commands["odds"]
    view.add_argument("view", nargs="?", default="-", help="a file or rows; default: stdin")
    view.add_argument("--mines", type=int, metavar="N", help="the total, unless the view has it")
    _add_limits(view)
    return commands


def _run(arguments: Sequence[str]) -> bool:
    commands = _commands()
    name = arguments[0] if arguments else "--help"
    if name in commands:
        # Subparsers cannot take options between the game and its files, so each stands alone.
        options = commands[name].parse_intermixed_args(arguments[1:])
        if options.formats:
            format_of(options)  # A wrong name for the output shows before any work is done.
        return bool(options.run(options))
    if tool := tools.find(name):
        return tool(arguments[1:])
    return _explain(name, {name: parser.description for name, parser in commands.items()})


def _explain(argument: str, commands: Mapping[str, object]) -> NoReturn:
    """Answers a first argument that is no command: with the help, the version or an error."""
    purpose = "Seeded puzzles, with solutions, grades and hints."
    parser = tools.overview("seedpuzzles", purpose, {**commands, **tools.summaries()}, _EXAMPLES)
    if argument == "--version":
        from seedpuzzles.cli import __version__

        parser.add_argument("--version", action="version", version=__version__)
    parser.parse_args([argument])
    parser.error(f"{argument!r} is no command")


def _is_closed_pipe(error: OSError) -> bool:
    """Windows reports one as an invalid argument, as it does a bad name for a file."""
    on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename
    return isinstance(error, BrokenPipeError) or on_windows


def main(arguments: Sequence[str] | None = None) -> int:
    """Runs the command. Gives 1 if any input failed, and 2 if it could not run at all."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        # Results are UTF-8. Windows would write all else to a pipe in its code page, or fail to.
        sys.stdout.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        with signals.tidying_up():
            return 0 if _run(sys.argv[1:] if arguments is None else arguments) else FAILED
    except (PuzzleError, UsageError) as error:
        complain(str(error))
    except OSError as error:
        if _is_closed_pipe(error):
            # Python flushes again as it exits, and would report the closed pipe.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            return PIPE_CLOSED
        complain(f"{error.filename}: {error.strerror}" if error.filename else str(error))
    except KeyboardInterrupt:
        complain("interrupted")
        return INTERRUPTED
    return MISUSED
