import math
from datetime import date, timedelta

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import seedcore
from seedpuzzles import nonogram
from seedpuzzles.nonogram import _engine, checker


def noise(shape, percent, key):
    random = seedcore.Random(f"{key}\n")
    cells = [random.below(100) < percent for _ in range(math.prod(shape))]
    return np.array(cells, np.int8).reshape(shape)


def ones(side):
    return nonogram.parse(np.eye(side, dtype=int))


@given(st.integers(2, 9), st.integers(2, 9), st.integers(20, 60), st.integers(), st.booleans())
def test_the_engine_and_the_checker_count_alike(height, width, percent, key, mismatched):
    board = nonogram.parse(noise((height, width), percent, key)).board()
    if mismatched:  # The totals still agree, and often nothing fits.
        board["rows"] = board["rows"][1:] + board["rows"][:1]
    puzzle = nonogram.from_dict({"game": "nonogram", "board": board})
    expected = checker.count(puzzle.rows, puzzle.columns, puzzle.to_numpy(), 300, 10**8)[0]
    assert nonogram.count(puzzle, 300) == expected


@pytest.mark.parametrize("key", range(6))
def test_counts_stay_exact_through_restarts(key):
    puzzle = nonogram.parse(noise((10, 10), 25, key))
    expected = checker.count(puzzle.rows, puzzle.columns, puzzle.to_numpy(), 10**6, 10**8)[0]
    assert nonogram.count(puzzle, None) == expected


def test_a_loose_random_grid_is_found_within_a_small_budget():
    assert nonogram.count(nonogram.parse(noise((30, 30), 35, 1)), budget=10**7) == 2


def test_single_cells_count_as_permutations():
    assert [nonogram.count(ones(side), None) for side in (1, 3, 7)] == [1, 6, 5040]
    assert nonogram.count(ones(200), budget=200_000) == 2


def test_the_largest_size_solves_and_hints():
    rows, columns = np.indices((200, 200))
    picture = ((rows * 7 + columns * 3) % 23 > 0).astype(int)
    puzzle = nonogram.parse(picture)
    assert (nonogram.solve(puzzle).to_numpy() == picture).all()
    ((row, col, value),) = nonogram.hint(puzzle).steps[0].places
    assert picture[row, col] == value


def test_failures_are_told_apart():
    with pytest.raises(seedcore.NoSolution):
        nonogram.solve("2x2:2//2/")
    with pytest.raises(seedcore.MultipleSolutions):
        nonogram.verify(ones(2))
    with pytest.raises(seedcore.BudgetExceeded):
        nonogram.count(ones(30), budget=100)


def test_an_array_of_pictures_is_a_batch():
    pictures = np.array([[[1, 0], [0, 1]], [[1, 1], [0, 1]]])
    assert nonogram.count_many(pictures).tolist() == [2, 1]
    assert (nonogram.solve_many(pictures[1:]) == pictures[1:]).all()


@pytest.mark.parametrize("variant", [name for name in nonogram.variants_of(1) if name != "emoji"])
def test_random_pictures_have_their_size_fill_and_level(variant):
    side = int(variant.partition("x")[0])
    for tier, level in enumerate(nonogram.variants[variant], 1):
        for puzzle in nonogram.generate_many(8, 1, variant=variant, level=level):
            grade = nonogram.grade(puzzle)
            assert puzzle.shape == (side, side)
            assert 55 <= 100 * sum(map(sum, puzzle.rows)) / side**2 <= 65
            assert tier == (4 if grade.techniques.get("forcing", 0) >= 10 else grade.tier)
            assert (grade.level, puzzle.name) == (level, None)


def test_emoji_dailies_do_not_repeat_until_the_level_is_used_up():
    keys, sides, total = set(), set(), 0
    for level in nonogram.variants["emoji"]:
        count = _engine.emoji_count(1, level)
        days = [date(2026, 12, 25) + timedelta(number) for number in range(count + 1)]
        *puzzles, again = (nonogram.daily(day, variant="emoji", level=level) for day in days)
        assert count >= 640
        assert again == puzzles[0]
        assert {grade.level for grade in nonogram.grade_many(puzzles)} == {level}
        assert all((p.to_numpy() >= 0).mean() <= 0.05 for p in puzzles)
        keys |= {nonogram.solve(puzzle).to_line() for puzzle in puzzles}
        sides |= {puzzle.shape[0] for puzzle in puzzles}
        total += count
    assert (len(keys), sides) == (total, set(range(10, 21)))


def test_an_emoji_has_a_name_that_a_player_does_not_see():
    puzzle = nonogram.generate("A7K3Q", variant="emoji")
    assert puzzle.name == nonogram.from_dict(puzzle.to_dict()).name == "musical note"
    assert puzzle.name not in puzzle.to_svg() + str(nonogram.start(puzzle).view())
    forged = nonogram.from_dict(ones(2).to_dict() | {"id": puzzle.id})
    with pytest.raises(seedcore.InvalidPuzzle, match="not that of its id"):
        _ = forged.name
