"""Rewrites edition 2's list of emoji from edition 1's pictures and ``unclear.txt``.

Rebuild the engine afterwards. Any change to the list changes the puzzles of ids, so after a release
it needs a new edition.
"""

import argparse
import math
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np

from packages.nonogram.scripts.emoji import sheets
from packages.nonogram.scripts.emoji.lists import DATA, in_rounds, listed
from seedpuzzles import nonogram
from seedpuzzles.nonogram import Puzzle

LEVELS = nonogram.variants["emoji"]
SHORTEST_SIDE = 5
EASY_CELLS = 256
"""A larger easy picture is mostly solid, and takes as long to fill in as a medium one to solve."""


class Entry(NamedTuple):
    """A cropped picture, with its side before cropping and its line's index in edition 1's file."""

    name: str
    side: int
    line: int
    puzzle: Puzzle


def candidates() -> Iterator[Entry]:
    """The clear pictures, without those that cropping makes twins or slivers."""
    unclear, seen = set(listed("unclear.txt")), set()
    for line, text in enumerate((DATA / "emoji.txt").read_text("utf-8").splitlines()):
        _, size, digits, _, name = text.split("\t")
        side = int(size)
        bits = f"{int(digits, 16):0{4 * len(digits)}b}"[: side * side]
        cells = np.reshape(list(map(int, bits)), (side, side))
        rows, columns = cells.nonzero()
        puzzle = nonogram.parse(cells[min(rows) : max(rows) + 1, min(columns) : max(columns) + 1])
        is_clear = (name.replace(" ", "-"), side) not in unclear
        if is_clear and min(puzzle.shape) >= SHORTEST_SIDE and puzzle.canonical_key() not in seen:
            seen.add(puzzle.canonical_key())
            yield Entry(name, side, line, puzzle)


def main() -> None:
    """Writes the list, and prints each level's counts."""
    parser = argparse.ArgumentParser(
        prog="python -m packages.nonogram.scripts.emoji.cropped", description=__doc__
    )
    parser.add_argument("--sheets", type=Path, metavar="FOLDER", help="also draw contact sheets")
    folder, entries = parser.parse_args().sheets, list(candidates())
    graded: dict[str, list[Entry]] = {level: [] for level in LEVELS}
    for entry in entries:
        level = nonogram.grade(entry.puzzle, edition=2).level
        if level != "easy" or math.prod(entry.puzzle.shape) <= EASY_CELLS:
            graded[level].append(entry)
    lines = []
    for level, own in graded.items():
        lines.append(f"{level}\t{' '.join(str(entry.line) for entry in in_rounds(own))}\n")
        print(f"{level}: {len(own)} pictures of {len({entry.name for entry in own})} emoji")
    (DATA / "cropped.txt").write_text("".join(lines), "utf-8", newline="\n")
    if folder:
        kept = sorted(entry for own in graded.values() for entry in own)
        shown = ((f"{e.side} {e.name}", nonogram.solve(e.puzzle).to_numpy()) for e in kept)
        sheets.write(list(shown), folder)


if __name__ == "__main__":
    main()
