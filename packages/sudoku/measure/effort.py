"""Fits the rates of the model of effort to players' times, and cross-validates the fit."""

import csv
from dataclasses import replace
from itertools import product
from typing import Any

import numpy as np
from numpy.typing import NDArray

from seedcore.grid.effort import EffortModel
from seedpuzzles import sudoku
from seedpuzzles.sudoku.game import Sudoku
from tooling.benchmarks import support
from tooling.ranks import spearman
from tooling.sweeps import require

FOLDS = 10
TARGET = 0.68
SHIPPED = Sudoku._effort_model


def _models() -> list[EffortModel]:
    """The grid that is searched. Only the ratios of the rates matter, so tier 2 stays at 60."""
    upper_tiers = ((60, 60, 60), (30, 15, 8), (15, 4, 2))
    return [
        replace(
            SHIPPED,
            by_tier=(120, 60, *upper),
            by_technique={"naked single": naked},
            in_box=in_box,
        )
        for upper, naked, in_box in product(upper_tiers, (6, 12, 24, 60), (1, 2, 4))
    ]


def main() -> None:
    """Prints the figures of the manual, and fails if the cross-validated one is too low."""
    with support.corpus("sudoku/human-times.csv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    puzzles = [sudoku.parse(row["puzzle"]) for row in rows]
    seconds = np.array([float(row["mean_seconds"]) for row in rows])
    edition, budget = sudoku.editions[-1], sudoku.default_budget
    tiers = sudoku.techniques_of(edition)

    def efforts(model: EffortModel) -> NDArray[Any]:
        return np.array([model.effort(puzzle, edition, tiers, budget) for puzzle in puzzles])

    tried = {str(model): efforts(model) for model in _models()}
    held_out = np.zeros(len(puzzles))
    for fold in range(FOLDS):
        rest = np.arange(len(puzzles)) % FOLDS != fold
        fits = {name: spearman(one[rest], seconds[rest]) for name, one in tried.items()}
        best = tried[max(fits, key=fits.__getitem__)]
        held_out[~rest] = best[~rest] * np.median(seconds[rest] / best[rest])
    validated, shipped = spearman(held_out, seconds), efforts(SHIPPED)
    print("best on all:", max(tried, key=lambda name: spearman(tried[name], seconds)))
    print(f"Spearman, cross-validated: {validated:.3f}")
    print(f"Spearman, as shipped: {spearman(shipped, seconds):.3f}")
    scores = [sudoku.grade(puzzle).score for puzzle in puzzles]
    print(f"Spearman of the score: {spearman(scores, seconds):.3f}")
    print(f"median of time over effort: {np.median(seconds / shipped):.2f}")
    print(f"median error: {np.median(np.abs(shipped / seconds - 1)):.0%}")
    require(validated >= TARGET, f"the model predicts times worse than {TARGET}")


if __name__ == "__main__":
    main()
