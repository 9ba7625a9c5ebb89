"""The make command, for games that build a puzzle from a user's words.

Such a game has ``make(words, level=, seed=)``, where ``words`` is text: that of a file, or the
arguments with commas between them. It may take ``size``, ``title``, ``blocked`` and
``drop_clashes``, and its puzzles may have ``par`` and ``to_link``.
"""

import difflib
import os
import re
import warnings
from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import seedcore
from seedcore import PuzzleError, word_lists
from seedpuzzles.cli.inputs import given_to, open_input
from seedpuzzles.cli.output import Output, UsageError, complain, to_json

_PATH = re.compile(r"[^,;\n]*[/\\][^,;\n]*")
_WITH_AN_ENDING = re.compile(r"[^\s,;]*[^\W_]\.\w{1,5}")
_ONE_WORD = re.compile(r"[\w.-]+")


def _is_file(argument: str, all_are_there: bool) -> bool:
    """Whether an argument is meant as a file. Among words, ``cat`` is a word wherever it is run."""
    if argument == "-" or word_lists.is_file_name(argument) or all_are_there:
        return True
    is_path = _PATH.fullmatch(argument) and (" " not in argument or os.path.exists(argument))
    return bool(is_path) or ("." in argument and os.path.isfile(argument))


def _near(argument: str) -> str | None:
    """The file in this folder whose name an argument nearly is."""
    names = (
        [name for name in os.listdir() if os.path.isfile(name)] if os.access(".", os.R_OK) else []
    )
    spellings = {name.lower(): name for name in names}
    if "." not in argument:
        lists = filter(word_lists.is_file_name, names)
        spellings |= {Path(name).stem.lower(): name for name in lists}
    close = difflib.get_close_matches(argument.lower(), spellings, 1, 0.8)
    return spellings[close[0]] if close else None


def _refuse_mistyped(argument: str, is_alone: bool) -> None:
    """One word makes no puzzle worth having, so a lone one is more likely a file's name."""
    has_ending = _WITH_AN_ENDING.fullmatch(argument)
    if not (has_ending or (is_alone and _ONE_WORD.fullmatch(argument))):
        return
    near = _near(argument)
    if near or (has_ending and is_alone):
        guess = f"did you mean {near}? " if near else ""
        raise UsageError(
            f"there is no file {argument}; {guess}If it is a word, put a comma after it"
        )
    if is_alone:
        complain(f"there is no file {argument}, so that is the only word")


def _read(name: str) -> str:
    source, opened = open_input(name) if name == "-" else (name, open(name, "rb"))  # noqa: SIM115
    with opened as file:
        try:
            return word_lists.text_of(file) or ""
        except PuzzleError as error:
            raise error.at(source) from None


def _text(arguments: Sequence[str], *, may_be_one: bool = False) -> str:
    """The list that some words and files make together."""
    if arguments.count("-") > 1:
        raise UsageError("standard input can be read only once")
    is_alone, all_are_there = len(arguments) == 1, all(map(os.path.isfile, arguments))
    parts = []
    for argument in arguments:
        if not _is_file(argument, all_are_there):
            _refuse_mistyped(argument, is_alone and not may_be_one)
            parts.append(argument)
        elif is_alone:
            return _read(argument)
        else:
            words, notes = word_lists.read(_read(argument))
            parts += words
            for note in notes:
                complain(f"{argument}: {note}")
    return ",".join(parts)


def _build(options: Namespace, level: str) -> Any:
    game = seedcore.game(options.game)
    build = getattr(game, "make", None)
    if build is None:
        raise UsageError(f"{game.name} cannot make a puzzle from words; use generate")
    extras = given_to(game, build, options, "size", "title", "blocked", "drop_clashes")
    if "blocked" in extras:
        if options.blocked == "-" and "-" in options.words:
            raise UsageError("standard input can be read only once")
        extras["blocked"] = _text([options.blocked], may_be_one=True)
    seed = options.seed if options.code is None else options.code
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always", word_lists.ListWarning)
        puzzle = build(_text(options.words), level=level, seed=seed, **extras)
    for warning in caught:
        complain(str(warning.message))
    return puzzle


def make(options: Namespace) -> bool:
    """Make a puzzle from your own words."""
    default = seedcore.game(options.game).facts.default_level
    asked = (default if options.level is None else options.level).strip().lower()
    puzzle = _build(options, asked)
    facts, comments = {"level": puzzle.level}, [puzzle.level]
    if hasattr(puzzle, "par"):
        facts["par"], comments = puzzle.par, [f"par {puzzle.par}, {puzzle.level}"]
    if hasattr(puzzle, "to_link"):
        facts["link"] = puzzle.to_link(options.base)
        comments.append(f"link: {facts['link']}")
    elif options.base:
        raise UsageError(f"{puzzle.game} has no links, and takes no --base")
    inputs = [name for name in (*options.words, options.blocked or "") if os.path.isfile(name)]
    with Output(options, inputs=inputs) as output:
        if output.format == "text":
            # As comments, so that the other commands read this output as one puzzle.
            output.write("\n# ".join([puzzle.to_text(), *comments]))
        elif output.format == "json":
            output.write(to_json(puzzle.to_dict() | facts))
        elif output.format == "line":
            output.write(facts.get("link") or puzzle.to_line())
        else:
            output.write(puzzle.to_svg())
    if puzzle.level != asked:
        complain(f"these words gave no {asked} puzzle; this is the closest, and is {puzzle.level}")
    return True
