"""The arguments of each subcommand."""

import argparse
import os
from collections.abc import Callable, Mapping, Sequence
from typing import NoReturn

import seedcore
from seedpuzzles.bench import baselines, datasets, programs
from seedpuzzles.bench.command import data, solvers
from seedpuzzles.bench.selection import DEFAULT_SEED
from seedpuzzles.cli.inputs import add_reading_options
from seedpuzzles.cli.tools import Parser, add_edition, overview

_EXAMPLES = """\
examples:
  seedpuzzles bench run sudoku --solver my_solver.py:solve --baseline engine,cpsat
  seedpuzzles bench run sudoku --command 'qqwing --solve --one-line' --stream --plot cactus.svg
  seedpuzzles bench cnf kakuro kakuro.10x10.hard.1.A7K3Q -o puzzle.cnf
  seedpuzzles bench dataset takuzu --train 8000 --test 1000 -o takuzu-data
"""


def _parser(run: Callable[[argparse.Namespace], bool], *, game: bool = True) -> Parser:
    parser = Parser(prog=f"seedpuzzles bench {run.__name__}", description=run.__doc__)
    parser.set_defaults(run=run)
    if game:
        parser.add_argument("game", type=str.lower, help="one that `seedpuzzles games` lists")
    return parser


def _add_selection(parser: Parser) -> None:
    parser.add_argument("--variant", help="default: the game's first")
    parser.add_argument("--level", action="append", help="one or more, with commas; default: all")
    seed = parser.add_mutually_exclusive_group()
    seed.add_argument("--code", help=f"default: {DEFAULT_SEED}")
    seed.add_argument("--seed", type=int, metavar="N", help="a number instead of a code")
    add_edition(parser, "the earliest that has the variant and level")
    parser.add_argument(
        "--workers",
        type=int,
        default=os.cpu_count() or 1,
        metavar="N",
        help="for making puzzles; default: all cores",
    )


def _add_suite(parser: Parser) -> None:
    parser.add_argument(
        "-n", "--count", type=int, metavar="N", help="of each level (default: 100), or of a file"
    )
    _add_selection(parser)
    for name, what in (("unsolvable", "no solution"), ("ambiguous", "several solutions")):
        parser.add_argument(
            f"--{name}", type=int, metavar="N", help=f"puzzles with {what}; default: a fifth of -n"
        )
    source = parser.add_mutually_exclusive_group()
    source.add_argument("--file", help="your own puzzles instead; - for stdin")
    source.add_argument("--bank", metavar="FILE", help="a bank's puzzles instead")


def _add_report_outputs(parser: Parser) -> None:
    parser.add_argument("--json", metavar="FILE", help="write every trial; - for stdout")
    parser.add_argument("--plot", metavar="FILE", help="a cactus plot: .svg, .png or .pdf")


def _run() -> Parser:
    parser = _parser(solvers.run)
    for option, metavar, text in (
        ("--solver", "[NAME=]FILE.py:FUNCTION", "a Python callable; MODULE:FUNCTION too"),
        ("--command", "[NAME=]COMMAND", "a program that reads stdin, or the file {}"),
    ):
        parser.add_argument(option, action="append", default=[], metavar=metavar, help=text)
    parser.add_argument(
        "--input", choices=programs.INPUTS, help="how commands get a puzzle; default: line"
    )
    parser.add_argument(
        "--stream", action="store_true", help="commands stay running: a line in, a line out"
    )
    parser.add_argument(
        "--baseline",
        action="append",
        metavar="NAME",
        help=f"{', '.join(baselines.NAMES)} or none, with commas; default: engine",
    )
    parser.add_argument("--task", choices=("solve", "count"), default="solve")
    parser.add_argument(
        "--time-limit", type=float, default=10, metavar="SECONDS", help="a puzzle; default: 10"
    )
    parser.add_argument(
        "--warm-up", type=float, metavar="SECONDS", help="for an untimed puzzle; default: the limit"
    )
    _add_suite(parser)
    _add_report_outputs(parser)
    return parser


def _parsers() -> dict[str, Parser]:
    report, suite = _parser(solvers.report, game=False), _parser(solvers.suite)
    report.add_argument("file", help="what `run --json` wrote")
    _add_report_outputs(report)

    _add_suite(suite)
    suite.set_defaults(formats=("text", "line", "json"))
    suite.add_argument("--format", choices=("text", "line", "json"), type=str.lower)
    suite.add_argument("-o", "--output", metavar="FILE")

    cnf, dataset = _parser(data.cnf), _parser(data.dataset)
    cnf.add_argument("inputs", nargs="*", metavar="INPUT", help="a file, puzzle or id; or stdin")
    add_reading_options(cnf)
    cnf.add_argument("-o", "--output", metavar="FILE", help="{n} in it numbers the formulas")
    cnf.add_argument("--model", metavar="FILE", help="turn a SAT solver's output into the grid")

    for split in datasets.SPLITS:
        dataset.add_argument(f"--{split}", type=int, metavar="N", help=f"entries in {split}.jsonl")
    _add_selection(dataset)
    dataset.add_argument(
        "--order", choices=("levels", "effort"), type=str.lower, help="default: levels in turn"
    )
    dataset.add_argument("--no-steps", action="store_true", help="leave out the ladder's steps")
    dataset.add_argument("-o", "--output", metavar="FOLDER", required=True)

    score = _parser(data.score, game=False)
    score.add_argument("entries", help="a file that `dataset` wrote")
    score.add_argument("replies", help='JSON Lines, in the same order: text, or {"response": text}')
    parsers = (_run(), report, suite, cnf, dataset, score)
    return {parser.get_default("run").__name__: parser for parser in parsers}


def dispatch(arguments: Sequence[str]) -> bool:
    """Runs a subcommand. Before a game's name, ``run`` may be left out."""
    parsers = _parsers()
    first = arguments[0] if arguments else "--help"
    if first in parsers or first.lower() in seedcore.games():
        name, rest = (first, arguments[1:]) if first in parsers else ("run", arguments)
        options = parsers[name].parse_intermixed_args(rest)
        return bool(options.run(options))
    return _explain(first, parsers)


def _explain(first: str, parsers: Mapping[str, Parser]) -> NoReturn:
    """Answers a first argument that is no subcommand, with the help or an error."""
    commands = {name: parser.description for name, parser in parsers.items()}
    parser = overview("seedpuzzles bench", "Tools for researchers.", commands, _EXAMPLES)
    parser.parse_args([first])
    parser.error(f"{first!r} is no command")
