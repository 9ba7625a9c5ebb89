"""Pins each edition of each game by a digest of many puzzles, in its ``tests/digests.txt``.

A line is an edition's number and its digest. One that is there is never written again.
"""

import hashlib
import json
from pathlib import Path

import seedcore
from seedcore.testing.lessons import follow
from tooling.folders import games
from tooling.generate import MARK
from tooling.samples import file_of

SEEDS = 100
"""For each level of an edition's first variant."""
COACHED = 3
"""Of those, how many have their lessons pinned too, in an edition whose generator follows them."""


def digest(name: str, edition: int) -> str:
    """Of the puzzles that the game makes today."""
    game, total = seedcore.game(name), hashlib.sha256()
    variant, levels = next(iter(game.variants_of(edition).items()))
    is_fair = game.facts.kind == "deduction" and game.teaches(edition=edition)
    for level in levels:
        for seed in range(SEEDS):
            puzzle = game.generate(seed, variant=variant, level=level, edition=edition)
            total.update(json.dumps(puzzle.board(), sort_keys=True).encode())
            for _, _, lesson in (
                follow(game, game.start(puzzle)) if is_fair and seed < COACHED else ()
            ):
                shape = lesson.technique, lesson.moves, lesson.removes, len(lesson.frames)
                total.update(json.dumps(shape).encode())
    return total.hexdigest()[:16]


def _lines(name: str) -> list[str]:
    path = file_of(name, "digests.txt")
    heading = f"# {MARK}, which adds a line for each edition and changes none."
    return path.read_text("utf-8").splitlines() if path.exists() else [heading]


def pinned(name: str) -> dict[int, str]:
    """The stored digests, by edition."""
    pairs = (line.split() for line in _lines(name) if not line.startswith("#"))
    return {int(edition): value for edition, value in pairs}


def text(name: str) -> str:
    """The game's file, with a line for each edition that has none."""
    new = [edition for edition in seedcore.game(name).editions if edition not in pinned(name)]
    added = [f"{edition} {digest(name, edition)}" for edition in new]
    return "".join(f"{line}\n" for line in (*_lines(name), *added))


def files() -> dict[Path, str]:
    """A file in each game's folder."""
    return {file_of(name, "digests.txt"): text(name) for name in games()}
