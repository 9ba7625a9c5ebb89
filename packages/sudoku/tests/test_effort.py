import csv
import statistics

import pytest

import seedcore
from seedcore.testing import corpus
from seedpuzzles import sudoku
from tooling.ranks import spearman


def test_effort_follows_the_times_of_players():
    with corpus("sudoku/human-times.csv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    seconds = [float(row["mean_seconds"]) for row in rows]
    efforts = [sudoku.effort(row["puzzle"]) for row in rows]
    assert spearman(efforts, seconds) >= 0.68
    assert statistics.median(efforts) == pytest.approx(statistics.median(seconds), rel=0.1)


def test_a_full_grid_takes_no_time_and_one_gap_little():
    full = "".join(sudoku.solve(sudoku.generate(1)).rows)
    assert sudoku.effort(full) == 0
    assert 0 < sudoku.effort("." + full[1:]) < 10


def test_a_puzzle_beyond_the_ladder_takes_longer_than_a_hard_one():
    escargot = "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3.."
    assert sudoku.grade(escargot).guesses
    assert sudoku.effort(escargot) > sudoku.effort(sudoku.generate(1, level="hard"))


def test_effort_needs_one_solution_and_keeps_to_its_budget():
    with pytest.raises(seedcore.MultipleSolutions):
        sudoku.effort("." * 81)
    with pytest.raises(seedcore.BudgetExceeded):
        sudoku.effort(sudoku.generate(1, level="evil"), budget=10)
