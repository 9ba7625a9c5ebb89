"""Writes samples of what users store to a new folder: ``python -m scripts.stored tests/stored/2``.

Tests hold every later release to them, so a folder that was released is never written again.
"""

import argparse
import json
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from typing import Any

import seedcore
from seedcore import Attempt, HintPolicy, Puzzle
from seedpuzzles import bank, minesweeper, sudoku, typeslide, wordsearch

START = 1_798_200_000
"""When each attempt begins. Its clock gains a second at every reading."""

WRITERS = ("to_line", "to_text", "to_puzzlink", "to_tatham", "to_non", "to_xml")

_SMALL = {
    "kakuro": "6x6",
    "killer": "6x6",
    "minesweeper": "no-guess",
    "nonogram": "5x5",
    "skyscrapers": "4x4",
    "starbattle": "5x5-1",
    "takuzu": "6x6",
    "wordsearch": "10x10",
}

_PLAN = """\
format = 1
title = "=Caffè & <puzzles>"
seed = "A7K3Q"

[days]
first = 2026-12-25
last = 2026-12-25
number_one = 2026-10-21

[[puzzles]]
game = "sudoku"
variant = "4x4"
edition = 1
levels = ["easy"]
pool = 1
fallback = "6x6"

[[puzzles]]
game = "lightsout"
variant = "3x3"
levels = ["easy"]
daily = false
pool = 1
"""


def puzzles() -> Iterator[Puzzle]:
    """A daily of each game, then the kinds that have more to store, or no id."""
    for name in seedcore.games():
        game = seedcore.game(name)
        variant = _SMALL.get(name, next(iter(game.variants)))
        yield game.daily("2026-12-25", variant=variant, level=game.variants[variant][1])
    yield sudoku.daily("2026-12-25", variant="4x4", secret="the secret of the sample")
    yield minesweeper.parse("..*..\n..*..\n..*..\n..*..\n..*..")
    yield typeslide.make(["CAT", "DOG", "SUN"], level="hard", seed=1)
    yield wordsearch.make(["ёлка", "снег", "санки", "мороз"], seed=1, title="Зима")


def sample(puzzle: Puzzle) -> dict[str, Any]:
    """Everything that can be stored of one puzzle, with a move played and another undone."""
    game: Any = seedcore.game(puzzle.game)
    solution, ticks = game.solve(puzzle), count(START)
    first, second = solution.moves[:2]
    attempt = Attempt(puzzle, clock=lambda: next(ticks), hints=HintPolicy(gated=True))
    attempt.play(first)
    hint = attempt.hint()
    attempt.note(second)
    attempt.play(second)
    attempt.undo()
    attempt.pause()
    state, save = attempt.state, attempt.save()
    attempt.give_up()
    assert attempt.outcome is not None
    texts = {name: getattr(puzzle, name)() for name in WRITERS if hasattr(puzzle, name)}
    if isinstance(puzzle, typeslide.Puzzle):
        texts["to_link"] = puzzle.to_link("https://example.org/play")
    if isinstance(puzzle, minesweeper.Puzzle) and puzzle.seed is None:
        texts["to_mbf"] = puzzle.to_mbf().hex()
    return {
        "puzzle": puzzle.to_dict(),
        "key": puzzle.canonical_key(),
        "texts": texts,
        "state": state.to_dict(),
        "view": state.view(),
        "hint": hint.to_dict(),
        "solution": solution.to_dict(),
        "grade": game.grade(puzzle).to_dict(steps=False),
        "attempt": save,
        "outcome": attempt.outcome.to_dict(),
    }


def write_bank(folder: Path) -> None:
    """A plan with every key, its bank, and each export that a program reads."""
    (folder / "plan.toml").write_text(_PLAN, "utf-8", newline="\n")
    bank.build(folder / "plan.toml", folder / "bank.db")
    with bank.Bank.open(folder / "bank.db") as built:
        for ending in ("jsonl", "csv", "parquet"):
            built.export(folder / f"export.{ending}")
        built.export(folder / "site", format="site")
        (folder / "stats.json").write_text(f"{json.dumps(built.stats().to_dict())}\n", newline="\n")


def main() -> None:
    """Fills the folder that the command line names."""
    parser = argparse.ArgumentParser(prog="python -m scripts.stored", description=__doc__)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    if folder.exists():
        parser.error(f"{folder} exists, and samples are never rewritten: name a new folder")
    lines = [json.dumps(sample(puzzle), separators=(",", ":")) + "\n" for puzzle in puzzles()]
    folder.mkdir(parents=True)
    (folder / "games.jsonl").write_text("".join(lines), "utf-8", newline="\n")
    write_bank(folder)


if __name__ == "__main__":
    main()
