"""Golden puzzles, which pin what each id stands for.

``python -m seedcore.testing GAME FILE`` adds the rows that a game's file lacks, and keeps those
that it has. While an edition is not yet released, delete its rows to have them written anew.
"""

import json
import sys
from collections.abc import Iterator
from itertools import product
from pathlib import Path
from typing import Any

import seedcore
from seedcore.game import AnyGame

_SEEDS = ("A7K3Q", "2026-12-25")


def ids(game: AnyGame) -> Iterator[str]:
    """A code and a day for every variant, level and edition, and a code for each technique."""
    for edition in game.editions:
        for variant, levels in game.variants_of(edition).items():
            for level, seed in product(levels, _SEEDS):
                yield str(seedcore.PuzzleId(game.name, variant, level, edition, seed))
        for technique in game.teaches(edition=edition):
            yield str(game.generate(_SEEDS[0], edition=edition, technique=technique).id)


def row(game: AnyGame, puzzle_id: str) -> dict[str, Any]:
    """An id's board, grade and first hint, as JSON data."""
    puzzle = game.replay(puzzle_id)
    hint = game.hint(puzzle)
    return {
        "id": puzzle_id,
        "board": puzzle.board(),
        "grade": game.grade(puzzle).to_dict(steps=False),
        "hint": {"technique": hint.technique, "moves": list(hint.moves), "text": hint.text},
    }


def read(path: Path) -> dict[str, dict[str, Any]]:
    """A golden file's rows by id."""
    rows = map(json.loads, path.read_text("utf-8").splitlines())
    return {stored["id"]: stored for stored in rows}


def write(game: AnyGame, path: Path) -> None:
    """Writes a row for each of the game's golden ids. A row that is there stays as it is."""
    kept = read(path) if path.exists() else {}
    rows = (kept.get(name) or row(game, name) for name in ids(game))
    lines = [json.dumps(one, separators=(",", ":")) + "\n" for one in rows]
    path.write_text("".join(lines), "utf-8", newline="\n")


def main() -> None:
    """Writes the file that the command line names."""
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    try:
        write(seedcore.game(sys.argv[1]), Path(sys.argv[2]))
    except (seedcore.PuzzleError, OSError) as error:
        sys.exit(str(error))
