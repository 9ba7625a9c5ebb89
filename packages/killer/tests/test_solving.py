from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import seedcore
from seedpuzzles import killer
from seedpuzzles.killer import checker


def board(*cages, box=(3, 3)):
    return killer.from_dict({"game": "killer", "board": {"box": box, "cages": cages}})


def texts(state, technique, **options):
    return [step.text for step in killer.deductions(state, technique, **options)]


def test_counts_that_are_known():
    assert killer.count(board(box=(2, 2)), None) == 288
    assert killer.count(board([3, [0, 1]], box=(2, 2)), None) == 288 // 6
    # r2c2 and r3c3 could both be 2 in a Sudoku, but not in one cage.
    assert killer.check(board([4, [5, 10]], box=(2, 2)), "r2c2=2 r3c3=2").faults[0].rule == "cage"
    with pytest.raises(seedcore.NoSolution):
        killer.solve(board([3, [0, 1]], [4, [2, 3]]))
    with pytest.raises(seedcore.MultipleSolutions):
        killer.grade(board())
    with pytest.raises(seedcore.BudgetExceeded):
        killer.count(board(), None, budget=1000)


@settings(max_examples=40)
@given(st.integers(0, 1000), st.randoms(use_true_random=False))
def test_the_counter_agrees_with_the_checker(seed, random):
    """On puzzles that have lost some cages, and may have had a sum changed."""
    cages = list(killer.generate(seed, variant="6x6").cages)
    random.shuffle(cages)
    (total, cells), *others = cages[random.randint(1, 5) :]
    changed = min(max(total + random.randint(-1, 1), 10), 11) if random.random() < 0.3 else total
    puzzle = board([changed, cells], *others, box=(2, 3))
    assert killer.count(puzzle, 5000) == checker.count((2, 3), puzzle.cages, 5000, 10**8)[0]


def test_the_checker_counts_grids_without_cages_and_with_impossible_sums():
    assert checker.count((2, 2), [], 1000, 10**6)[0] == 288
    assert checker.count((2, 2), [(3, [0, 1])], 1000, 10**6)[0] == 48
    assert checker.count((2, 2), [(3, [0, 1]), (4, [2, 3])], 2, 10**6)[0] == 0
    with pytest.raises(seedcore.BudgetExceeded):
        checker.count((3, 3), [], 10**6, 100)


def test_cage_combinations():
    assert texts(board([23, [0, 1, 9]]), "cage combinations") == [
        "The 23 cage at r1c1 allows only 6+8+9. "
        "Remove 1, 2, 3, 4, 5 and 7 from r1c1, r1c2 and r2c1."
    ]
    state = killer.start(board([12, [0, 1]]), "r1c1=5")
    assert texts(state, "cage combinations") == ["The 12 cage at r1c1 lacks 7, so put 7 in r1c2."]
    removed = [(0, 0, 2), *((0, col, digit) for col in (0, 1) for digit in range(3, 10))]
    assert texts(board([3, [0, 1]]), "cage combinations", removed=removed) == [
        "The 3 cage at r1c1 allows only 1+2, and not every order fits. Remove 1 from r1c2."
    ]


def test_the_rule_of_45_gives_an_innie_and_an_outie():
    puzzle = board([20, [0, 1, 2, 3]], [18, [4, 5, 6, 7]], [9, [8, 17]])
    assert texts(puzzle, "rule of 45") == [
        "In row 1, the digits add up to 45 and the whole cages to 38, which leaves 7 for r1c9. "
        "Put 7 in r1c9.",
        "The cages that cover row 1 add up to 47, and the digits there to 45, which leaves 2 for "
        "r2c9. Put 2 in r2c9.",
    ]


def test_outies_that_do_not_see_each_other_may_repeat():
    puzzle = board([20, [0, 1, 2, 3, 9]], [27, [4, 5, 6, 7, 8, 17]])
    assert killer.deductions(puzzle, "rule of 45") == []  # Row 2 cannot hold two ones.
    puzzle = board([20, [9, 10, 11, 12, 0]], [27, [13, 14, 15, 16, 17, 26]])
    (step,) = killer.deductions(puzzle, "rule of 45")
    assert set(step.removes) == {(*cell, n) for cell in ((0, 0), (2, 8)) for n in range(2, 10)}


def test_the_rule_of_45_on_several_houses():
    columns = ([total, [col, col + 9]] for col, total in enumerate([3, 5, 7, 9, 11, 13, 15, 17]))
    puzzle = board(*columns, [14, [8, 17, 26]])
    assert texts(puzzle, "rule of 45") == []
    assert texts(puzzle, "rule of 45 on several houses") == [
        "The cages that cover row 1 and row 2 add up to 94, and the digits there to 90, which "
        "leaves 4 for r3c9. Put 4 in r3c9.",
        "In row 1 and row 2, the digits add up to 90 and the whole cages to 80, which leaves 10 "
        "for r1c9 and r2c9. Not every candidate can be part of that sum. Remove 5 from r1c9 and "
        "r2c9.",
    ]


def test_a_cage_inside_a_house_works_both_ways():
    assert texts(board([8, [2, 3, 4]]), "cage inside a house") == [
        "The 8 cage at r1c3 must hold 1, and can do so only within row 1. "
        "Remove 1 from r1c1, r1c2, r1c6, r1c7, r1c8 and r1c9."
    ]
    removed = [(0, col, 9) for col in (0, 1, 4, 5, 6, 7, 8)]
    (text,) = texts(board([12, [2, 3]]), "cage inside a house", removed=removed)
    assert text.startswith(
        "Only the 12 cage at r1c3 has room for 9 in row 1, which leaves only 3+9"
    )


@pytest.mark.parametrize(
    ("moves", "rule", "text"),
    [
        (
            "r3c3=1 r4c4=1",
            "cage",
            "1 stands more than once in the 9 cage at r3c3, at r3c3 and r4c4.",
        ),
        ("r3c3=1 r3c4=2 r4c4=3", "sum", "The 9 cage at r3c3 adds up to 6."),
        ("r3c3=7", "sum", "The 9 cage at r3c3 cannot make its sum with 7 in it."),
        ("r1c1=4 r1c9=4", "row", "4 stands more than once in row 1, at r1c1 and r1c9."),
    ],
)
def test_check_names_the_broken_rule(moves, rule, text):
    faults = killer.check(board([9, [20, 21, 30]]), moves).faults
    assert [(fault.rule, fault.text) for fault in faults] == [(rule, text)]


def test_an_entry_leaves_the_candidates_of_its_cage():
    marks = killer.start(board([9, [20, 21, 30]]), "r3c3=1").candidates()
    assert ((3, 3, 1) in marks, (3, 4, 1) in marks) == (False, True)


@pytest.mark.parametrize("level", killer.variants["9x9"])
def test_cages_look_like_a_publishers(level):
    for puzzle in killer.generate_many(20, "SHAPE", level=level):
        shapes = {frozenset(cage.cells) for cage in puzzle.cages}
        sizes = Counter(map(len, shapes))
        assert sum(map(len, shapes)) == 81
        assert {frozenset(80 - cell for cell in shape) for shape in shapes} == shapes
        assert sizes[1] <= (3 if level == "easy" else 0)
        assert max(sizes) <= 6
        assert killer.parse(puzzle.to_tatham()) == puzzle


def test_every_technique_fires():
    grades = killer.grade_many(killer.generate_many(25, "EVERY", level="expert"))
    used = {name for grade in grades for name in grade.techniques}
    assert used == set(killer.techniques_of(1)) - {"guess"}


@pytest.mark.parametrize("level", ["medium", "hard", "expert"])
def test_an_entry_never_makes_the_next_hint_harder_than_the_puzzle(level):
    random = seedcore.Random(level)
    for puzzle in killer.generate_many(10, "EVEN", level=level):
        moves, tier = list(killer.solve(puzzle).moves), killer.grade(puzzle).tier
        for count in (2, 5, 10, 20):
            random.shuffle(moves)
            hint = killer.hint(killer.start(puzzle, moves[:count]))
            assert hint.tier <= tier
            assert set(hint.moves) <= set(moves[count:])
