import statistics

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import seedcore
from seedcore.attempt.typed import notation_of
from seedpuzzles import akari
from seedpuzzles.akari import checker

LEVELS = akari.variants["10x10"]


@pytest.mark.parametrize(
    ("walls", "solutions"),
    [
        (["....."] * 5, 120),
        (["....."] * 2, 20),
        (["...", ".4.", "..."], 1),
        (["...", ".0.", "..."], 2),
        (["#.", "0#"], 1),
        ([".0", "0."], 0),
        (["##", "#0"], 1),
    ],
)
def test_small_grids_are_counted(walls, solutions):
    assert akari.count(walls, None) == checker.count(walls, 1000, 10**6)[0] == solutions


@settings(max_examples=200, derandomize=True, database=None, deadline=None)
@given(st.integers(3, 8), st.integers(3, 8), st.integers())
def test_the_engine_and_the_checker_agree(height, width, seed):
    random = seedcore.Random(f"{seed}\n")
    walls = [
        "".join(random.choice("." * 18 + "##0112") for _ in range(width)) for _ in range(height)
    ]
    try:
        count = akari.count(walls, 20)
    except seedcore.InvalidPuzzle:
        count = 0
    assert count == checker.count(walls, 20, 10**6)[0]


def test_the_largest_grid_and_the_budget():
    assert akari.count(["." * 64] * 64) == 2
    with pytest.raises(seedcore.BudgetExceeded):
        akari.count(["." * 9] * 9, None, budget=1000)


def test_a_grid_of_50_cells_a_side_is_solved():
    piece = akari.generate(1, variant="24x24", level="hard").walls
    half = [f"{row}##{row}" for row in piece]
    puzzle = akari.parse([*half, "#" * 50, "#" * 50, *half])
    assert akari.grade(puzzle).level == "hard"
    assert akari.verify(puzzle)


@pytest.mark.parametrize(
    ("moves", "rules"),
    [
        ("r1c1=1 r3c3=1", ["too few bulbs"]),
        ("r1c1=1 r1c3=1 r3c2=1", ["lit bulb"]),
        ("r1c2=1 r2c1=1", ["too many bulbs"]),
        ("r1c1=0 r1c2=0 r1c3=0", ["dark cell"]),
        ("r1c2=1 r3c1=0", []),
    ],
)
def test_check_names_the_broken_rule(moves, rules):
    assert [fault.rule for fault in akari.check(["...", ".1.", "..."], moves).faults] == rules


def test_light_stops_at_a_wall_and_is_shown():
    state = akari.start(["..#.", "....", "#..."], ["r1c1=1", "r1c2=0", "r3c4=0"])
    assert state.lit == {(0, 0), (0, 1), (1, 0)}
    assert state.to_text() == "* . # .\n. . . .\n# . . -"
    assert "r1  * + # ." in notation_of(state).board(state)
    assert not {mark[:2] for mark in state.candidates()} & state.lit


@pytest.mark.parametrize("variant", ["5x5", "5x13", "12x7"])
@pytest.mark.parametrize("level", LEVELS)
def test_other_sizes_are_symmetric_and_of_their_level(variant, level):
    for puzzle in akari.generate_many(3, "TEST", variant=variant, level=level):
        shape = [cell == "." for cell in "".join(puzzle.walls)]
        assert "{1}x{0}".format(*puzzle.shape) == variant
        assert shape == shape[::-1]
        assert akari.grade(puzzle).level == level


@pytest.mark.parametrize("variant", ["4x5", "31x10", "07x7"])
def test_sizes_out_of_range_are_refused(variant):
    with pytest.raises(seedcore.Unsupported, match="from 5 to 30"):
        akari.generate(1, variant=variant)


def test_effort_rises_with_the_level():
    batches = (akari.generate_many(9, "TEST", level=level, variant="7x7") for level in LEVELS)
    efforts = [statistics.median(map(akari.effort, batch)) for batch in batches]
    assert efforts == sorted(set(efforts))


def test_every_deduction_on_offer_is_sound():
    """Even where a simpler technique applies, which the ladder would take first."""
    found = set()
    for puzzle in akari.generate_many(25, "TEST", level="hard", variant="7x7"):
        truth, moves = akari.solve(puzzle).to_numpy(), list(akari.solve(puzzle).moves)
        seedcore.Random(str(puzzle.id)).shuffle(moves)
        for state in (akari.start(puzzle, moves[:count]) for count in (0, 5, 12)):
            for technique in set(akari.techniques) - {"guess"}:
                for step in akari.deductions(state, technique):
                    assert all(truth[row, col] == value for row, col, value in step.places)
                    found.add(technique)
    assert found == set(akari.techniques) - {"guess"}
