"""Probabilities against ms_toollib, no-guess boards against the checker, and the player's wins."""

import math
import time
from collections import Counter
from itertools import chain
from typing import cast

import ms_toollib  # type: ignore[import-not-found, import-untyped, unused-ignore]

from seedcore import Random
from seedpuzzles import minesweeper
from tooling.sweeps import checked, require

from .benchmark import EXPERT_MINES, expert_positions, for_ms_toollib


def probabilities(count: int) -> None:
    """Compares every covered cell of Expert positions."""
    worst = 0.0
    for rows in expert_positions(count):
        ours = minesweeper.probabilities(rows, EXPERT_MINES)
        theirs, _ = ms_toollib.cal_probability_onboard(for_ms_toollib(rows), EXPERT_MINES)
        for symbol, one, other in zip("".join(rows), chain(*ours), chain(*theirs), strict=True):
            require(symbol != "?" or abs(one - other) < 1e-9, f"ms_toollib differs on {rows}")
            worst = max(worst, abs(one - other) if symbol == "?" else 0)
    print(f"{count} Expert positions: the largest difference from ms_toollib is {worst:.1e}")


def no_guess(variant: str, level: str, count: int) -> None:
    """The checker proves each click of the player, and hints win from a random first cell."""
    hardest: Counter[str | None] = Counter()
    random = Random(f"{variant} {level}")
    for puzzle, grade in checked("minesweeper", variant, level, count):
        hardest[cast("minesweeper.Grade", grade).hardest] += 1
        state = minesweeper.start(minesweeper.parse(puzzle))
        row, col = random.below(state.puzzle.height), random.below(state.puzzle.width)
        state = state.play(f"open r{row + 1}c{col + 1}")
        while not state.solved:
            hint = minesweeper.hint(state)
            require(
                hint.technique != "guess", f"{puzzle.id} needs a guess after {state.history[0]}"
            )
            state = state.play_all(hint.moves)
    print(f"{variant} {level}: {count} boards proved; hardest deduction {dict(hardest)}")


def densest() -> None:
    """Lays no-guess boards at the limit of density, on many shapes and from random cells."""
    random, sides = Random("densest"), (4, 5, 6, 7, 9, 12, 16, 30)
    shapes = [(w, h, 50) for w in sides for h in sides if w >= h] + [(100, 4, 20), (100, 100, 1)]
    for width, height, count in shapes:
        variant = f"no-guess-{width}x{height}-{(width * height - 9) * 2 // 5}"
        for puzzle in minesweeper.generate_many(count, "SWEEP", variant=variant):
            row, col = random.below(height), random.below(width)
            rows = "\n".join(minesweeper.layout(puzzle, (row, col)))
            solution = minesweeper.solve(f"start=r{row + 1}c{col + 1}\n{rows}")
            require(not solution.guesses, f"{puzzle.id} needs a guess")
    print(
        f"{sum(shape[2] for shape in shapes)} boards of {len(shapes)} shapes at the density limit"
    )


def wins(level: str, count: int, least: float) -> None:
    """Plays classic games."""
    start = time.process_time()
    puzzles = minesweeper.generate_many(count, "SWEEP", level=level)
    share = sum(minesweeper.solve(puzzle).won for puzzle in puzzles) / count
    error, seconds = math.sqrt(share * (1 - share) / count), time.process_time() - start
    print(
        f"{level}: won {share:.2%} ± {error:.2%} of {count}, {1000 * seconds / count:.2g} ms a game"
    )
    require(share >= least, f"the player wins less than {least:.0%}")


if __name__ == "__main__":
    probabilities(1000)
    for level, count in (("beginner", 1000), ("intermediate", 300), ("expert", 200)):
        no_guess("no-guess", level, count)
    no_guess("no-guess-30x16-170", "custom", 20)
    densest()
    for level, least in (("beginner", 0.96), ("intermediate", 0.88), ("expert", 0.53)):
        wins(level, 10_000, least)
