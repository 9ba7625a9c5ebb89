"""Checks over many seeds, too long for every commit. Each ``measure/sweep.py`` is a program."""

import argparse
import re
import sys
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping
from pathlib import Path
from typing import Any

import seedcore
from seedcore import Grade, Puzzle

_PAGE = Path(__file__).parents[2] / "docs" / "trust.md"


def require(condition: bool, failure: str) -> None:
    """Ends the sweep with a failure unless the condition holds."""
    if not condition:
        sys.exit(f"FAILED: {failure}")


def game_names(parser: argparse.ArgumentParser, chosen: list[str]) -> list[str]:
    """The games on a command line, or all of them."""
    try:
        return [seedcore.game(name).name for name in chosen or seedcore.games()]
    except seedcore.Unsupported as error:
        parser.error(str(error))


def publish(header: str, row: str, page: Path = _PAGE) -> None:
    """Puts a row in the manual's table with that header, in the place of its game's old row."""
    text = page.read_text("utf-8")
    table = re.search(rf"^{re.escape(header)}\n.*\n((?:\|.*\n)*)", text, re.MULTILINE)
    if table is None:
        sys.exit(f"{page} has no table that starts with {header}")
    by_game = {line.split("|")[1]: f"{line}\n" for line in (*table[1].splitlines(), row)}
    rows = "".join(by_game[game] for game in sorted(by_game))
    page.write_text(text[: table.start(1)] + rows + text[table.end(1) :], "utf-8", newline="\n")


def checked(
    name: str, variant: str, level: str, count: int, edition: int = 1
) -> Iterator[tuple[Puzzle, Grade]]:
    """Puzzles that have passed the independent checker and grade as asked."""
    game = seedcore.game(name)
    made = game.generate_many(
        count, "SWEEP", variant=variant, level=level, edition=edition, workers=2
    )
    for puzzle in made:
        try:
            game.verify(puzzle)
        except seedcore.PuzzleError as error:
            sys.exit(f"FAILED: {puzzle.id}: {error}")
        grade = game.grade(puzzle)
        require(grade.level == level, f"{puzzle.id} grades as {grade.level}")
        yield puzzle, grade


def histogram(counts: Counter[int]) -> str:
    """``value: times`` pairs in order."""
    return ", ".join(f"{value}: {times}" for value, times in sorted(counts.items()))


def every_level(
    name: str,
    measures: Mapping[str, Callable[[Any], int]] | None = None,
    edition: int = 1,
    rare: Collection[str] = (),
) -> None:
    """Checks uniqueness and level, that no puzzle repeats, and that every technique fires.

    The default variant gets 300 puzzles a level and the others 100. CP-SAT also counts ten of
    each. Each of the ``measures`` is a number about a puzzle, whose histogram is printed. The
    ``rare`` techniques, which serve outside puzzles, need not fire.
    """
    from seedpuzzles.bench import cpsat  # Slow to import, and most sweeps do without.

    game = seedcore.game(name)
    fired: Counter[str] = Counter()
    for number, (variant, levels) in enumerate(game.variants_of(edition).items()):
        for level in levels:
            puzzles = []
            for puzzle, grade in checked(name, variant, level, 100 if number else 300, edition):
                puzzles.append(puzzle)
                fired.update(grade.techniques.keys())
            for puzzle in puzzles[:10]:
                require(cpsat.count(puzzle)[0] == 1, f"CP-SAT disputes {puzzle.id}")
            different = len({puzzle.canonical_key() for puzzle in puzzles})
            require(number > 0 or different == len(puzzles), f"{variant} {level} repeats itself")
            print(f"{variant} {level}: {different} different of {len(puzzles)}")
            for what, measure in (measures or {}).items():
                print(f"  {what} {histogram(Counter(map(measure, puzzles)))}", flush=True)
    print(f"puzzles that use each technique: {dict(fired)}")
    idle = set(game.techniques_of(edition)) - {"guess", *fired, *rare}
    require(not idle, f"these techniques never fire: {sorted(idle)}")
