"""Lights Out's par against the checker, and the par of every solvable 5x5 board."""

import csv
from collections import Counter

import numpy as np

from seedcore import Random
from seedpuzzles import lightsout
from seedpuzzles.lightsout import _engine, checker
from tooling.benchmarks.support import corpus
from tooling.sweeps import checked, histogram, require


def levels() -> None:
    """Each level has pars of its own, above the last level's."""
    for variant, names in lightsout.variants.items():
        highest = 0
        for level in names:
            pars = Counter(len(g.steps) for _, g in checked("lightsout", variant, level, 500))
            require(min(pars) > highest, f"{variant} {level} overlaps the level below")
            highest = max(pars)
            print(f"{variant} {level}: par {histogram(pars)}", flush=True)


def shapes() -> None:
    """A random board of every shape up to 24x24."""
    random, solvable = Random("shapes"), 0
    for width in range(1, 25):
        for height in range(1, 25):
            puzzle = lightsout.parse(
                [[random.below(2) for _ in range(width)] for _ in range(height)]
            )
            par = None if lightsout.refute(puzzle) else puzzle.par
            require(par == checker.par(puzzle.lights), f"the checker disputes {puzzle.to_line()}")
            solvable += par is not None
    print(f"576 shapes agree with the checker; {solvable} of the boards are solvable", flush=True)


def census() -> None:
    """All 2**23 solvable 5x5 boards, against the counts on record."""
    with corpus("small/lightsout_distance_counts.tsv").open() as file:
        rows = [row for row in csv.DictReader(file, delimiter="\t") if row["n"] == "5"]
    dark, reached = lightsout.start("00000/" * 5), np.zeros(2**25, bool)
    reached[0] = True
    for move in dark.legal_moves():
        reached[np.flatnonzero(reached) ^ int("".join(dark.play(move).lights), 2)] = True
    line = [f"{bits:05b}" for bits in range(32)]
    tops = [f"{a}/{b}/" for a in line for b in line]
    bottoms = [f"{top}{last}" for top in tops for last in line]
    pars = Counter(
        len(_engine.solve(top + bottoms[bottom], 4)[0])
        for top, flags in zip(tops, reached.reshape(len(tops), -1), strict=True)
        for bottom in np.flatnonzero(flags).tolist()
    )
    print(f"5x5 boards by par: {histogram(pars)}")
    expected = {int(row["min_presses"]): int(row["boards"]) for row in rows}
    require(pars == expected, "the counts differ from those on record")


if __name__ == "__main__":
    levels()
    shapes()
    census()
