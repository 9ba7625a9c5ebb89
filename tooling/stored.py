"""Writes samples of what users store to a new folder: ``python -m tooling.stored tests/stored/2``.

Tests hold every later release to them, so a folder that was released is never written again.
"""

import argparse
import json
import shutil
from collections.abc import Iterator
from itertools import count
from pathlib import Path
from typing import Any

import seedcore
from seedcore import Attempt, HintPolicy, Puzzle
from seedpuzzles import bank
from tooling.folders import ROOT, games
from tooling.generate import json_lines
from tooling.samples import samples_of

START = 1_798_200_000
"""When each attempt begins. Its clock gains a second at every reading."""

WRITERS = ("to_line", "to_text", "to_puzzlink", "to_tatham", "to_non", "to_xml")

FOLDERS = sorted(
    (path.parent for path in ROOT.glob("tests/stored/*/games.jsonl")), key=lambda at: int(at.name)
)
"""One for each released format, oldest first."""


def _puzzles(name: str) -> Iterator[Puzzle]:
    """A daily of the game, then the kinds that have more to store, or no id."""
    game, stored = seedcore.game(name), samples_of(name).stored
    variant = stored.variant or next(iter(game.variants))
    yield game.daily("2026-12-25", variant=variant, level=game.variants[variant][:2][-1])
    yield from stored.puzzles()


def _sample(puzzle: Puzzle) -> dict[str, Any]:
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
    texts |= samples_of(puzzle.game).stored.texts(puzzle)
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


def rows_of(name: str) -> list[dict[str, Any]]:
    """A game's samples, as they would be stored today."""
    return [_sample(puzzle) for puzzle in _puzzles(name)]


def _write_bank(folder: Path, plan: Path) -> None:
    """A plan, its bank, and each export that a program reads."""
    shutil.copy(plan, folder / "plan.toml")
    bank.build(folder / "plan.toml", folder / "bank.db")
    with bank.Bank.open(folder / "bank.db") as built:
        for ending in ("jsonl", "csv", "parquet"):
            built.export(folder / f"export.{ending}")
        built.export(folder / "site", format="site")
        (folder / "stats.json").write_text(f"{json.dumps(built.stats().to_dict())}\n", newline="\n")


def main() -> None:
    """Fills the folder that the command line names."""
    parser = argparse.ArgumentParser(prog="python -m tooling.stored", description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument(
        "--plan",
        type=Path,
        default=FOLDERS[-1] / "plan.toml",
        help="a small plan that uses every key; by default, that of the last format",
    )
    options = parser.parse_args()
    folder = options.folder
    if not options.plan.is_file():
        parser.error(f"there is no plan at {options.plan}")
    if folder.exists():
        parser.error(f"{folder} exists, and samples are never rewritten: name a new folder")
    text = json_lines(row for name in games() for row in rows_of(name))
    folder.mkdir(parents=True)
    (folder / "games.jsonl").write_text(text, "utf-8", newline="\n")
    _write_bank(folder, options.plan)


if __name__ == "__main__":
    main()
