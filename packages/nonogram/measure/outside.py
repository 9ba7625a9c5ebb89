"""What edition 2's ladder makes of puzzles that have one solution, which single lines do not reach.

They are made from Noto Emoji, which needs npm, and from random pictures.
"""

import argparse
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import count, islice
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from packages.nonogram.scripts.emoji import art
from seedcore import BudgetExceeded, Random
from seedpuzzles import nonogram
from seedpuzzles.nonogram import Puzzle, _engine
from tooling.sweeps import require

Picture: TypeAlias = NDArray[Any]

SIDES = (15, 20, 25, 30, 40, 50)
HARDEST = ("edge logic", "two-line contradiction", "contradiction", "nested contradiction", "guess")
COUNTING_BUDGET = 2_000_000
"""A picture whose solutions cannot be counted within this is passed over."""


def emoji() -> Iterator[Picture]:
    """Each emoji but those with a skin tone, at each side, in a shuffled order of emoji."""
    names = sorted(name for name in art.icons() if "skin-tone" not in name)
    Random("outside\n").shuffle(names)
    for name in names:
        for side in SIDES:
            yield np.frombuffer(art.bitmap(name, side), np.uint8).reshape(side, side)


def noise() -> Iterator[Picture]:
    """The highest 35 to 50% of noise. Blur grows with the side, or too few would be unique."""
    random = np.random.default_rng(0)
    for turn in count():
        side = SIDES[turn % len(SIDES)]
        heights = random.random((side, side))
        for _ in range(random.integers(2) + (side - 10) // 6):
            padded = np.pad(heights, 1, "edge")
            padded = padded[:-2] + 2 * padded[1:-1] + padded[2:]
            heights = padded[:, :-2] + 2 * padded[:, 1:-1] + padded[:, 2:]
        yield (heights > np.quantile(heights, random.uniform(0.5, 0.65))).astype(np.uint8)


def past_lines(pictures: Iterable[Picture]) -> Iterator[Puzzle]:
    """The puzzles of those pictures that are unique, and that line solving does not finish."""
    for picture in pictures:
        if not _engine.repaired(len(picture), picture.tobytes(), 0, COUNTING_BUDGET):
            puzzle = nonogram.parse(picture)
            with suppress(BudgetExceeded):
                if nonogram.count(puzzle, budget=COUNTING_BUDGET) == 1:
                    yield puzzle


def main() -> None:
    """Prints how many puzzles have each technique as their hardest."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=300, help="puzzles from each source")
    wanted = parser.parse_args().count
    for source in (emoji, noise):
        puzzles = list(islice(past_lines(source()), wanted))
        hardest = Counter(list(nonogram.grade(one, edition=2).techniques)[-1] for one in puzzles)
        sides = Counter(puzzle.shape[0] for puzzle in puzzles)
        print(f"{source.__name__}: {len(puzzles)} puzzles, by side {dict(sorted(sides.items()))}")
        print(f"  hardest step: { ({name: hardest[name] for name in HARDEST}) }", flush=True)
        require(100 * hardest["guess"] <= len(puzzles), "more than 1% end in a guess")


if __name__ == "__main__":
    main()
