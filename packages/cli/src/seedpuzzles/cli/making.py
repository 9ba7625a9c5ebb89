"""The commands that read no input: games, generate and daily."""

import sys
from argparse import Namespace
from collections.abc import Iterable
from typing import Any

import attrs

import seedcore
from seedcore import Puzzle
from seedcore.arguments import listed
from seedcore.game import AnyGame
from seedcore.toolkit.requests import edition_of, passing
from seedpuzzles.cli.output import Output, UsageError, complain, to_json
from seedpuzzles.cli.tools import secret_in


def games(options: Namespace) -> bool:
    """List the installed games, with their editions, variants and levels."""
    if not seedcore.games():
        raise UsageError("no game is installed; install one, such as seedpuzzles-sudoku")
    with Output(options) as output:
        for game in map(seedcore.game, seedcore.games()):
            if output.format == "line":
                output.write(game.name)
            elif output.format == "json":
                offer = {"variants": dict(game.variants), "editions": game.editions}
                output.write(to_json({"game": game.name} | attrs.asdict(game.facts) | offer))
            else:
                output.write(_describe(game))
    return True


def _describe(game: AnyGame) -> str:
    """What the first edition lacks is marked with the edition that brings it."""
    first, width = min(game.editions), max(map(len, game.variants))
    editions = f"edition{'s' if len(game.editions) > 1 else ''} {listed(game.editions)}"
    lines = [f"{game.name}: {game.facts.title} ({editions})"]
    for variant, levels in game.variants.items():
        since = {level: edition_of(game, variant, level, None) for level in levels}
        words = [level if n == first else f"{level} (from {n})" for level, n in since.items()]
        if len(numbers := set(since.values())) == 1 and first not in numbers:
            words = [*levels, f"(all from {min(numbers)})"]
        lines.append(f"  {variant:<{width}}  {' '.join(words)}")
    return "\n".join(lines)


def kind_of(options: Namespace) -> dict[str, Any]:
    """The arguments that say what kind of puzzle to make."""
    taught = {} if options.technique is None else {"technique": options.technique}
    return {"level": options.level, "variant": options.variant} | passing(options.edition) | taught


def mention_newer(game: AnyGame, options: Namespace) -> None:
    """Tells a person who named no edition that there is a better one. A script hears nothing."""
    if options.edition is None and options.technique is None and sys.stderr.isatty():
        latest = max(game.editions)
        if latest > 1 and (used := edition_of(game, options.variant, options.level, None)) < latest:
            complain(f"this is edition {used}; for better puzzles, add --edition {latest}")


def _render(puzzle: Puzzle, form: str, number: int | None = None) -> str:
    if form == "line":
        return puzzle.to_line()
    if form == "json":
        return to_json(puzzle.to_dict() | ({} if number is None else {"number": number}))
    if form == "text":
        title = str(puzzle.id) + ("" if number is None else f", daily number {number}")
        return f"# {title}\n{puzzle.to_text()}"
    return puzzle.to_svg()


def generate(options: Namespace) -> bool:
    """Make a puzzle from a code, or a batch of them."""
    game = seedcore.game(options.game)
    seed = options.seed if options.code is None else options.code
    kind = kind_of(options)
    puzzles: Iterable[Puzzle]
    if options.count is not None:
        puzzles = game.generate_many(
            options.count,
            seed,
            start=options.start or 0,
            distinct=options.distinct,
            workers=options.workers,
            **kind,
        )
    elif options.start is not None or options.distinct:
        raise UsageError("--start and --distinct are for a batch: give -n too")
    else:
        puzzles = [game.generate(seed, **kind)]
    with Output(options, options.count) as output:
        for puzzle in puzzles:
            output.write(_render(puzzle, output.format))
    mention_newer(game, options)
    return True


def daily(options: Namespace) -> bool:
    """Make the puzzle of a day."""
    if options.day and options.named_day:
        raise UsageError("give the day once")
    game: AnyGame = seedcore.game(options.game)
    puzzle = game.daily(
        options.named_day if options.day is None else options.day,
        tz=options.tz,
        secret=secret_in(options.secret_env),
        **kind_of(options),
    )
    number = seedcore.daily_number(puzzle.day, options.first_day) if options.first_day else None
    with Output(options) as output:
        output.write(_render(puzzle, output.format, number))
    mention_newer(game, options)
    return True
