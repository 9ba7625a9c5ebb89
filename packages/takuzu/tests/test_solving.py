import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import seedcore
from seedpuzzles import takuzu
from seedpuzzles.takuzu import checker

MOST_GIVENS = {"easy": 22, "medium": 18, "hard": 16, "expert": 15}


def grid(*rows, heading=""):
    size = len(rows[0])
    return takuzu.parse("\n".join([heading, *rows, *["." * size] * (size - len(rows))]))


@pytest.mark.parametrize(
    ("empty", "grids"),
    [("2x2:e", 2), ("4x4:q", 90), ("4x4u:q", 72), ("6x6:zl", 11222), ("6x6u:zl", 4140)],
)
def test_full_grids_are_counted(empty, grids):
    puzzle = takuzu.parse(empty)
    assert takuzu.count(puzzle, None) == grids
    assert checker.count(puzzle.to_numpy(), puzzle.distinct_lines, 10**6, 10**6)[0] == grids


@settings(max_examples=150, derandomize=True, database=None, deadline=None)
@given(st.sampled_from([(4, 6), (6, 4), (6, 6), (6, 8)]), st.booleans(), st.integers())
def test_the_engine_and_the_checker_agree(shape, distinct, seed):
    random, (height, width) = seedcore.Random(f"{seed}\n"), shape
    rows = [[random.choice("01........") for _ in range(width)] for _ in range(height)]
    try:
        puzzle = takuzu.from_dict(
            {"game": "takuzu", "board": {"givens": rows, "distinct_lines": distinct}}
        )
    except seedcore.InvalidPuzzle:
        return
    assert takuzu.count(puzzle, 200) == checker.count(puzzle.to_numpy(), distinct, 200, 10**6)[0]


def test_the_largest_grid_and_one_with_too_few_different_lines():
    assert takuzu.count(["." * 32] * 32, budget=100_000) == 2
    assert takuzu.count(["." * 6] * 16, budget=10) == 0
    with pytest.raises(seedcore.BudgetExceeded):
        takuzu.count(["." * 8] * 8, None, budget=1000)


@pytest.mark.parametrize(
    ("technique", "rows", "text"),
    [
        ("pair", [".11..."], "r1c2 and r1c3 are a pair of 1s, so put 0 in r1c1 and r1c4."),
        ("sandwich", ["0.0..."], "A 0 between r1c1 and r1c3 would make three, so put 1 in r1c2."),
        ("balance", ["1.10.1"], "All the 1s of row 1 are in, so put 0 in r1c2 and r1c5."),
        (
            "line analysis",
            ["1....1"],
            "The gaps in row 1 take 3 more 0s and one more 1. Every way to fit them without three "
            "alike together has 0 in r1c2 and r1c5.",
        ),
        (
            "no twin lines",
            ["101010", "10..10"],
            "Every way to finish row 2 without copying row 1 has 0 in r2c3; 1 in r2c4.",
        ),
    ],
)
def test_each_technique_on_a_known_position(technique, rows, text):
    assert takuzu.deductions(grid(*rows), technique)[0].text == text


def test_twin_lines_are_no_reason_where_they_are_allowed():
    puzzle = grid("101010", "10..10", heading="twins allowed")
    assert takuzu.deductions(puzzle, "no twin lines") == []


@pytest.mark.parametrize(
    ("answer", "rule", "cells"),
    [
        (["000...", "......"], "three in a row", 3),
        (["11.1.1", "......"], "unbalanced", 4),
        (["101010", "101010"], "twin lines", 12),
    ],
)
def test_check_names_the_rule(answer, rule, cells):
    (fault,) = takuzu.check(grid("......"), answer + ["......"] * 4).faults
    assert (fault.rule, len(fault.cells)) == (rule, cells)


@pytest.mark.parametrize("level", MOST_GIVENS)
def test_generated_puzzles_are_sparse_and_hints_stay_within_the_level(level):
    random, fired = seedcore.Random(level), set()
    for puzzle in takuzu.generate_many(25, "TEST", level=level):
        grade, moves = takuzu.grade(puzzle), list(takuzu.solve(puzzle).moves)
        assert (grade.level, puzzle.distinct_lines) == (level, True)
        assert puzzle.clues <= MOST_GIVENS[level]
        random.shuffle(moves)
        for count in (1, 3, 8, 20):
            assert takuzu.hint(takuzu.start(puzzle, moves[:count])).tier <= grade.tier
        fired |= set(grade.techniques)
    top = {"easy": 1, "medium": 2, "hard": 4, "expert": 5}[level]
    assert fired == {name for name, tier in takuzu.techniques_of(1).items() if tier <= top}


def test_a_puzzle_beyond_the_ladder_says_so():
    grade = takuzu.grade("14x14u:aBBiEQADbalGFabEccDgIFHeAbkcSCApcaKbb")
    assert (grade.level, grade.tier, grade.guesses > 0) == ("beyond", 6, True)
