import sys

import pytest

import seedcore
from seedpuzzles.bench import cpsat


@pytest.mark.parametrize("name", cpsat.GAMES)
def test_the_one_solution_is_the_engines(name):
    game = seedcore.game(name)
    puzzle = game.generate(1, level=next(iter(game.variants.values()))[-1])
    assert list(cpsat.solutions(puzzle)) == [game.solve(puzzle).rows]


def test_counting_stops_at_the_limit_and_times_each_solve():
    puzzle = seedcore.game("nonogram").parse("3x3:1/1/1/1/1/1")
    ticks = iter(range(100))
    count, seconds = cpsat.count(puzzle, 4, clock=lambda: next(ticks))
    assert (count, seconds.value) == (4, 4)
    assert cpsat.count(puzzle, 100)[0] == 6


def test_a_game_of_moves_is_refused():
    with pytest.raises(seedcore.Unsupported, match="typeslide has no CP-SAT model"):
        cpsat.count(seedcore.game("typeslide").generate(1, level="easy"))


def test_the_missing_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "ortools.sat.python.cp_model", None)
    with pytest.raises(seedcore.Unsupported, match="'cpsat' extra"):
        cpsat.count(seedcore.game("sudoku").generate(1))
