"""Sliding puzzles: levels against the checker, hints from far away, and the real cache."""

import os
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

from seedcore import Random
from seedpuzzles import sliding
from seedpuzzles.sliding import checker, tables
from tooling.sweeps import checked, histogram, require


def shuffled(size: int, random: Random) -> sliding.Puzzle:
    """Any solvable board, all equally likely."""
    tiles = list(range(size * size))
    while True:
        random.shuffle(tiles)
        if (puzzle := sliding.Puzzle(tiles)).solvable:
            return puzzle


def levels() -> None:
    """Every level's lengths, proved again by the checker."""
    for variant, names in sliding.variants.items():
        for level in names:
            lengths = Counter(grade.score for _, grade in checked("sliding", variant, level, 100))
            print(f"{variant} {level}: {histogram(lengths)}", flush=True)


def large_tables() -> None:
    """Routes that the large tables find, against the checker's search."""
    random, lengths = Random("large"), Counter[int]()
    while lengths.total() < 10:
        puzzle = shuffled(4, random)
        if 47 <= (moves := len(sliding.solve(puzzle).moves)) <= 50:
            shorter = checker.solvable_within(puzzle.tiles, moves - 1, 10**11)
            require(not shorter, f"{puzzle.to_line()} takes fewer than {moves} moves")
            lengths[moves] += 1
    print(f"shuffled 4x4 boards whose length the checker confirms: {histogram(lengths)}")


def hints() -> None:
    """Hints finish shuffled 5x5 boards, and no position comes twice."""
    random, lengths = Random("hints"), []
    for _ in range(50):
        state, seen = sliding.start(shuffled(5, random)), set()
        while not state.solved:
            require(state.tiles not in seen, f"hints loop on {state.puzzle.to_line()}")
            seen.add(state.tiles)
            state = state.play_all(sliding.hint(state).moves)
        lengths.append(len(seen))
    print(f"hints finish 50 shuffled 5x5 boards in {min(lengths)} to {max(lengths)} moves")


def racing() -> None:
    """Three processes build at once: with no file, then over a damaged one."""
    command = [sys.executable, "-c", "from seedpuzzles import sliding; assert sliding.prepare()"]
    good = sliding.prepare()
    with tempfile.TemporaryDirectory() as folder:
        path, env = Path(folder, tables.FILE), os.environ | {"SEEDPUZZLES_CACHE": folder}
        for _ in range(2):
            racers = [subprocess.Popen(command, env=env) for _ in range(3)]
            require([racer.wait() for racer in racers] == [0] * 3, "a process failed")
            require(os.listdir(folder) == [tables.FILE], "a draft was left behind")
            require(good is not None and path.read_bytes() == good.read_bytes(), "wrong tables")
            path.write_bytes(path.read_bytes()[:-1000] + bytes(1000))
    print("racing processes build and rebuild the same file")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as os.environ["SEEDPUZZLES_CACHE"]:
        levels()
        large_tables()
        hints()
        racing()
