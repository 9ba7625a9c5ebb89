from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import seedcore
from seedpuzzles import starbattle
from seedpuzzles.starbattle import checker

# Each variant's smallest region that is not tiny, its largest, and the tiny ones of each level.
SIZES = {
    "8x8-1": (3, 16, [1, 1, 0, 0]),
    "5x5-1": (3, 10, [1, 1, 1]),
    "6x6-1": (3, 12, [1, 1, 0, 0]),
    "10x10-2": (5, 20, [2, 1, 0, 0]),
    "14x14-3": (8, 30, [3, 2, 0, 0]),
}


def board(stars, regions):
    return starbattle.from_dict(
        {"game": "starbattle", "board": {"stars": stars, "regions": regions}}
    )


def stripes(size, stars):
    return board(stars, [[row] * size for row in range(size)])


@pytest.mark.parametrize(
    ("size", "stars", "ways"),
    [(1, 1, 1), (3, 1, 0), (4, 1, 2), (7, 1, 646), (7, 2, 0), (8, 2, 2), (9, 2, 664), (12, 3, 2)],
)
def test_both_counters_find_every_placement_when_regions_are_rows(size, stars, ways):
    puzzle = stripes(size, stars)
    assert starbattle.count(puzzle, None) == ways
    assert checker.count(puzzle.regions, stars, 10**6, 10**7)[0] == ways


@pytest.mark.parametrize(("size", "stars"), [(11, 2), (15, 3), (16, 4), (25, 5)])
def test_each_width_of_set_finds_solutions(size, stars):
    assert starbattle.count(stripes(size, stars)) == 2


def test_searches_keep_to_their_budgets():
    with pytest.raises(seedcore.BudgetExceeded):
        starbattle.count(stripes(25, 4), None, budget=1000)
    with pytest.raises(seedcore.BudgetExceeded):
        starbattle.verify(stripes(10, 2), budget=3)


@settings(max_examples=40)
@given(st.integers(0, 5), st.lists(st.tuples(st.integers(0, 9), st.integers(0, 8)), max_size=12))
def test_the_counters_agree_when_borders_move(seed, cells):
    puzzle = starbattle.generate(seed, variant="10x10-2")
    for row, col in cells:
        regions = [list(line) for line in puzzle.regions]
        regions[row][col] = regions[row][col + 1]
        moved = seedcore.batch.attempt(lambda rows: board(2, rows), regions)
        puzzle = puzzle if isinstance(moved, seedcore.InvalidPuzzle) else moved
    assert starbattle.count(puzzle, 50) == checker.count(puzzle.regions, 2, 50, 10**7)[0]


@pytest.mark.parametrize("variant", starbattle.variants_of(1))
def test_regions_keep_to_their_sizes(variant):
    small, largest, tiny = SIZES[variant]
    for level, most_tiny in zip(starbattle.variants[variant], tiny, strict=True):
        for puzzle in starbattle.generate_many(4, "SHAPE", variant=variant, level=level):
            sizes = Counter("".join(puzzle.regions)).values()
            assert max(sizes) <= largest
            assert sum(size < small for size in sizes) <= most_tiny
            assert level == "easy" or min(sizes) > 1


def test_every_technique_and_sentence_is_used_and_sound():
    techniques, phrases = set(), set()
    for puzzle in starbattle.generate_many(40, "USED", variant="10x10-2", level="expert"):
        truth = starbattle.solve(puzzle).rows
        for step in starbattle.grade(puzzle).steps:
            assert all(truth[row][col] == str(value) for row, col, value in step.places)
            techniques.add(step.technique)
            phrases |= {step.phrase, *(reason.phrase for reason in step.reasons)}
    assert techniques == set(starbattle.techniques_of(1)) - {"guess"}
    assert phrases >= {"squeeze: star", "squeeze: touch", "squeeze: fill", "lines in regions"}


@pytest.mark.parametrize("technique", [name for name in starbattle.techniques if name != "guess"])
def test_every_instance_is_sound_in_an_untidy_position(technique):
    found = 0
    for seed in range(6):
        puzzle = starbattle.generate(seed, variant="10x10-2", level="hard", edition=2)
        solution, random = starbattle.solve(puzzle), seedcore.Random(technique)
        state = starbattle.start(
            puzzle, [move for move in solution.moves if random.below(8) < seed + 2]
        )
        for step in [] if state.solved else starbattle.deductions(state, technique):
            assert all(solution.rows[row][col] == str(value) for row, col, value in step.places)
            found += 1
    assert found


def crossed(state, technique):
    steps = starbattle.deductions(state, technique)
    return {f"r{row + 1}c{col + 1}={value}" for step in steps for row, col, value in step.places}


def test_worked_deductions():
    puzzle = starbattle.parse(["AABBB", "CCCBB", "CCCDD", "EEEDD", "EEEDD"])
    assert crossed(puzzle, "region inside one line") == {"r1c3=0", "r1c4=0", "r1c5=0"}
    assert {"r2c1=0", "r2c2=0"} <= crossed(puzzle, "no room")
    # A and B lie in the first two rows, and use them up.
    assert {"r2c1=0", "r2c2=0", "r2c3=0"} <= crossed(puzzle, "n regions in n lines")
    three = starbattle.start(stripes(9, 2), [f"r1c{col}=0" for col in range(4, 10)])
    assert crossed(three, "last cells left") == {"r1c1=1", "r1c3=1"}
    # Two rows of 8 cells take 4 stars, one a block: r2c7 and r2c8 are all that is left of one.
    block = starbattle.start(stripes(8, 2), "r1c7=0 r1c8=0")
    assert {"r3c7=0", "r3c8=0"} <= crossed(block, "two-line squeeze")


def test_5x5_has_no_expert_level():
    with pytest.raises(seedcore.Unsupported, match=r"5x5-1 \(easy, medium, hard\)"):
        starbattle.generate(1, variant="5x5-1", level="expert")
