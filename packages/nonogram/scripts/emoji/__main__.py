"""Rewrites edition 1's emoji file from the npm package and from ``picks.txt``.

Rebuild the engine afterwards. Any change to the file changes the puzzles of ids, so after a release
it needs a new edition.
"""

import argparse
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np

from packages.nonogram.scripts.emoji import art, sheets
from packages.nonogram.scripts.emoji.lists import DATA, in_rounds, listed
from seedcore.arguments import LARGEST
from seedpuzzles import nonogram
from seedpuzzles.nonogram import Puzzle, _engine

OUTPUT = DATA / "emoji.txt"
LEVELS = nonogram.variants["emoji"]
WANTED = 720
"""Pictures a level, before those of ``drops.txt`` go."""
MOST_FLIPS = 3
GIVEN_PERCENT = 5


class Entry(NamedTuple):
    """A puzzle and its picture."""

    name: str
    puzzle: Puzzle
    cells: bytes

    @property
    def side(self) -> int:
        """The number of rows, and of columns."""
        return self.puzzle.shape[0]

    def to_line(self, level: str) -> str:
        """A line of the file, as ``emoji.rs`` describes it."""
        bits = "".join(map(str, self.cells)) + "0" * (-len(self.cells) % 4)
        digits = f"{int(bits, 2):0{len(bits) // 4}x}"
        givens = [str(at) for at, cell in enumerate("".join(self.puzzle.givens)) if cell != "."]
        fields = level, str(self.side), digits, " ".join(givens), self.name.replace("-", " ")
        return "\t".join(fields) + "\n"


def candidates() -> Iterator[Entry]:
    """The picks that a few flips make line-solvable, without turned or mirrored twins."""
    seen = set()
    for name, side in listed("picks.txt"):
        if packed := _engine.repaired(side, art.bitmap(name, side), MOST_FLIPS, LARGEST):
            puzzle = Puzzle(packed)
            if (key := puzzle.canonical_key()) not in seen:
                seen.add(key)
                yield Entry(name, puzzle, nonogram.solve(puzzle).to_numpy().tobytes())


def eased(entries: list[Entry], level: str) -> Iterator[Entry]:
    """Those of some harder pictures that given cells bring down to a level."""
    for entry in entries:
        most = len(entry.cells) * GIVEN_PERCENT // 100
        packed = _engine.eased(entry.side, entry.cells, LEVELS.index(level) + 1, most)
        if packed and nonogram.grade(Puzzle(packed)).level == level:
            yield entry._replace(puzzle=Puzzle(packed))


def choose() -> dict[str, list[Entry]]:
    """Each level's pictures, in the order of its dailies. No picture is in two levels."""
    graded: dict[str, list[Entry]] = {level: [] for level in LEVELS}
    for entry in candidates():
        graded[nonogram.grade(entry.puzzle).level].append(entry)
    chosen: dict[str, list[Entry]] = {}
    spare: list[Entry] = []
    for level in reversed(LEVELS):
        own = in_rounds(graded[level])
        helped = eased(spare, level)
        while len(own) < WANTED and (extra := next(helped, None)):
            own.append(extra)
        chosen[level], spare = in_rounds(own[:WANTED]), own[WANTED:]
    dropped = set(listed("drops.txt"))
    return {
        level: [entry for entry in chosen[level] if (entry.name, entry.side) not in dropped]
        for level in LEVELS
    }


def main() -> None:
    """Writes the file, and prints each level's counts."""
    parser = argparse.ArgumentParser(
        prog="python -m packages.nonogram.scripts.emoji", description=__doc__
    )
    parser.add_argument("--sheets", type=Path, metavar="FOLDER", help="also draw contact sheets")
    folder = parser.parse_args().sheets
    chosen = choose()
    lines = [entry.to_line(level) for level in LEVELS for entry in chosen[level]]
    OUTPUT.write_text("".join(lines), "utf-8", newline="\n")
    for level, entries in chosen.items():
        names = len({entry.name for entry in entries})
        helped = sum("givens" in entry.puzzle.board() for entry in entries)
        print(f"{level}: {len(entries)} pictures of {names} emoji, {helped} with given cells")
    if folder:
        shown = sorted((e.name, e.side, e.cells) for entries in chosen.values() for e in entries)
        grids = [(f"{n} {name}", np.reshape(list(cells), (n, n))) for name, n, cells in shown]
        sheets.write(grids, folder)


main()
