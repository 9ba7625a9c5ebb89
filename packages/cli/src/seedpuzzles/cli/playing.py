"""The play command: which puzzle, where it is kept, and the lines that the player types."""

import io
import os
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import Any

import seedcore
from seedcore import Attempt, Puzzle, PuzzleError, endings, files, reading
from seedcore.editions import named
from seedcore.game import AnyGame
from seedpuzzles.cli.inputs import Inputs
from seedpuzzles.cli.making import kind_of, mention_newer
from seedpuzzles.cli.output import UsageError
from seedpuzzles.cli.session import Session, say

_CHOICES = ("level", "variant", "edition", "technique", "code", "seed")


def _chosen(options: Namespace) -> list[str]:
    """The options given that say which puzzle to make."""
    given = [f"--{name}" for name in _CHOICES if getattr(options, name) is not None]
    return [*given, "--daily"] if options.daily else given


def _puzzle(game: AnyGame, options: Namespace) -> Puzzle:
    if options.puzzle is not None:
        return _read_puzzle(game, options)
    if options.stars is not None:
        raise UsageError("--stars is for a puzzle that is read; for a new one, give --variant")
    kind = kind_of(options)
    seed = options.seed if options.code is None else options.code
    if options.daily and seed is not None:
        raise UsageError("the daily has no code or seed")
    puzzle: Puzzle = game.daily(**kind) if options.daily else game.generate(seed, **kind)
    mention_newer(game, options)
    return puzzle


def _read_puzzle(game: AnyGame, options: Namespace) -> Puzzle:
    if chosen := _chosen(options):
        raise UsageError(f"give a puzzle or {chosen[0]}, not both")
    if options.puzzle == "-":
        raise UsageError("the moves come from stdin, so the puzzle cannot")
    items = list(islice(Inputs(game, [options.puzzle], options), 2))
    for item in items:
        if isinstance(item.puzzle, PuzzleError):
            raise UsageError(item.complaint(item.puzzle))
    if len(items) != 1:
        raise UsageError(f"{options.puzzle} holds {'several puzzles' if items else 'no puzzle'}")
    puzzle: Puzzle = items[0].puzzle
    return puzzle


def _is_of_kind(game: AnyGame, puzzle: Puzzle, options: Namespace) -> bool:
    """Whether a puzzle has each of the level, variant, edition and technique that are named."""
    asked = {"level": options.level, "variant": options.variant}
    asked["edition"] = named(options.edition, game.name, game.editions)
    if options.technique is not None:
        asked["variant"] = game.generate(0, **kind_of(options)).variant
    return all(v is None or str(v).lower() == str(getattr(puzzle, k)) for k, v in asked.items())


def _attempt(game: AnyGame, options: Namespace) -> Attempt[Any]:
    """A saved game goes on, unless the options ask for another, which would replace it."""
    if options.save is None or not os.path.isfile(options.save):
        endings.require(options.save or "", "json")
        return Attempt(_puzzle(game, options))
    with open(options.save, "rb") as file:
        try:
            attempt: Attempt[Any] = Attempt.restore(file.read(reading.MAX_RECORD + 1))
        except PuzzleError as error:
            raise error.at(options.save) from None
    puzzle = attempt.puzzle
    if options.puzzle is None and not options.daily and options.code is options.seed is None:
        same = puzzle.game == game.name and _is_of_kind(game, puzzle, options)
    else:
        same = _puzzle(game, options) == puzzle
    if puzzle.game != game.name or not same:
        held = puzzle.id or f"a game of {puzzle.game}"
        raise UsageError(f"{options.save} holds {held}: name another file for another puzzle")
    attempt.resume()
    return attempt


def _keep(attempt: Attempt[Any], path: str | None) -> None:
    """The save is a paused one, so that time away is not counted, however the program ends."""
    if path is not None:
        attempt.pause()
        save = attempt.save()
        attempt.resume()
        with files.replacing(path) as file:
            file.write(f"{save}\n".encode())


def _lines() -> Iterator[str]:
    if sys.stdin is None:
        return
    if not sys.stdin.isatty():
        if isinstance(sys.stdin, io.TextIOWrapper):
            sys.stdin.reconfigure(encoding="utf-8-sig", errors="replace", newline=None)
        sys.stdout.flush()
        for line in sys.stdin:
            yield line
            sys.stdout.flush()
        return
    with suppress(ImportError):
        import readline  # noqa: F401  It gives ``input`` the arrow keys and a history.
    with suppress(EOFError):
        while True:
            yield input("> ")
    print()


def play(options: Namespace) -> bool:
    """Play a puzzle in the terminal."""
    attempt = _attempt(seedcore.game(options.game), options)
    _keep(attempt, options.save)
    session = Session(attempt)
    try:
        session.begin()
        for line in () if session.is_over else _lines():
            session.take(line)
            _keep(attempt, options.save)
            if session.is_over:
                break
    except KeyboardInterrupt:
        print()
    _keep(attempt, options.save)
    say(attempt.share_text())
    if options.save is not None and not attempt.finished:
        say(f"The game is saved in {options.save}.")
    return True
