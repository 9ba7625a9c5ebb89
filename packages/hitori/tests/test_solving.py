import statistics

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import seedcore
from seedcore.toolkit import toolkit_of
from seedpuzzles import hitori
from seedpuzzles.hitori import checker

LEVELS = ["easy", "medium", "hard", "expert"]


def shading(puzzle):
    return [move for move in hitori.solve(puzzle).moves if move.endswith("=1")]


@pytest.mark.parametrize(
    ("rows", "solutions"),
    [
        # Nothing shaded, or any one cell.
        ([[1, 2], [2, 1]], 5),
        # Either twin, but nothing more.
        ([[1, 1], [2, 3]], 2),
        ([[1, 1], [1, 2]], 1),
        ([[1, 1], [1, 1]], 0),
        # The repeats leave one way, and either cell of column 3 may be shaded as well.
        ([[1, 1, 2], [1, 3, 4]], 3),
    ],
)
def test_a_cell_without_a_twin_may_be_shaded(rows, solutions):
    assert hitori.count(rows, None) == checker.count(rows, 99, 10**6)[0] == solutions


def test_no_technique_circles_a_cell_for_having_no_twin():
    puzzle = hitori.parse([[1, 1, 2], [1, 3, 4]])
    techniques = set(hitori.techniques) - {"guess"}
    steps = [step for one in techniques for step in hitori.deductions(puzzle, one)]
    assert {mark for step in steps for mark in step.places} == {(0, 0, 1), (0, 1, 0), (1, 0, 0)}
    with pytest.raises(seedcore.MultipleSolutions):
        hitori.grade(puzzle)


@settings(max_examples=50, derandomize=True, database=None, deadline=None)
@given(st.sampled_from(["4x4", "7x5", "9x9"]), st.integers(0, 999))
def test_the_engine_and_the_checker_agree_on_damaged_puzzles(variant, seed):
    puzzle, random = (
        hitori.generate(seed, variant=variant, level="hard"),
        seedcore.Random(f"{seed}"),
    )
    board = puzzle.board()
    for _ in range(3):
        random.choice(toolkit_of("hitori").spoilers)(board, puzzle, random)
    assert hitori.count(board, 20) == checker.count(board["numbers"], 20, 10**6)[0]


def test_the_largest_grid_and_the_budget():
    blank = hitori.parse([[None] * 60] * 60)
    assert hitori.count(blank) == 2
    with pytest.raises(seedcore.BudgetExceeded):
        hitori.count(blank, None, budget=1000)


def test_shading_alone_wins_and_only_when_it_is_whole():
    puzzle = hitori.generate("A7K3Q", level="hard")
    moves = shading(puzzle)
    assert hitori.start(puzzle, moves).solved
    for missing in moves:
        check = hitori.check(puzzle, [move for move in moves if move != missing])
        assert (check.complete, check.faults) == (False, ())


@pytest.mark.parametrize(
    ("marks", "texts"),
    [
        (["1..", "...", "..."], []),
        (["11.", "...", "..."], ["The shaded cells r1c1 and r1c2 share a side."]),
        (["0.0", "...", "..."], ["1 is white more than once in row 1, at r1c1 and r1c3."]),
        ([".1.", "1..", "..."], ["The shaded cells cut r1c1 off from other white cells."]),
    ],
)
def test_check_names_the_broken_rule(marks, texts):
    faults = hitori.check(hitori.parse("1 2 1\n2 3 1\n3 1 2"), marks).faults
    assert [fault.text for fault in faults] == texts


@pytest.mark.parametrize("variant", ["4x4", "4x20", "13x5"])
def test_sizes_that_are_not_listed(variant):
    width, height = map(int, variant.split("x"))
    for level in LEVELS:
        for puzzle in hitori.generate_many(5, "TEST", variant=variant, level=level):
            assert (puzzle.shape, hitori.grade(puzzle).level) == ((height, width), level)
            assert puzzle.to_numpy().max() <= max(width, height)


@pytest.mark.parametrize("variant", ["3x8", "21x21"])
def test_other_sizes_are_refused_with_the_range(variant):
    with pytest.raises(seedcore.Unsupported, match="sides from 4 to 20"):
        hitori.generate(1, variant=variant)


def test_a_hard_puzzle_needs_its_tier_again_and_again():
    for puzzle in hitori.generate_many(20, "TEST", variant="10x10", level="hard"):
        assert sum(step.tier == 3 for step in hitori.grade(puzzle).steps) >= 5


def test_effort_rises_with_the_level():
    batches = (hitori.generate_many(15, "TEST", level=level) for level in LEVELS)
    efforts = [statistics.median(map(hitori.effort, batch)) for batch in batches]
    assert efforts == sorted(set(efforts))
