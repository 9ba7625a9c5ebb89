from collections import Counter
from statistics import median

import pytest

from seedpuzzles import killer

LEVELS = killer.variants["9x9"]


def board(*cages):
    return killer.from_dict({"game": "killer", "board": {"box": [3, 3], "cages": cages}})


def steps(state, technique, removed=()):
    return killer.deductions(state, technique, removed=removed, edition=2)


def without(cell, digits):
    return [(*cell, digit) for digit in digits]


def test_a_required_digit_leaves_the_cells_that_see_all_its_places():
    (step,) = (
        step for step in steps(board([6, [2, 3, 12]]), "required digit") if step.removes[0][2] == 1
    )
    assert step.text == (
        "The 6 cage at r1c3 must hold 1, and has room for it only in r1c3, r1c4 and r2c4. "
        "No cell that shares a house with each of those is 1. "
        "Remove 1 from r1c5 and r1c6."
    )


def test_a_cage_makes_a_common_peer():
    removed = [(0, col, 5) for col in range(9) if col not in (2, 3)]
    (step,) = steps(board([15, [3, 12, 11]]), "common peer", removed)
    assert step.removes == ((1, 2, 5),)
    assert steps(board(), "common peer", removed) == []


def test_two_cages_make_a_killer_pair():
    found = steps(board([5, [2, 3]], [6, [5, 6]]), "killer pair")
    assert [step.text for step in found] == [
        "The 5 cage at r1c3 can only be 1+4 or 2+3. So it includes 1 or 2. "
        "The 6 cage at r1c6 can only be 1+5 or 2+4. So it includes 1 or 2. "
        "Both lie in row 1, so between them they use up its 1 and 2. "
        "Remove 1 and 2 from r1c1, r1c2, r1c5, r1c8 and r1c9."
    ]


def test_a_cage_blocks_a_combination_of_its_neighbour():
    removed = [mark for col in (5, 6) for mark in without((0, col), (3, 6, 7, 8, 9))]
    (step,) = steps(board([5, [2, 3]], [6, [5, 6]]), "blocked combination", removed)[:1]
    assert "cannot take both 2 and 4. That leaves 1+5." in step.text
    assert set(step.removes) == {(0, col, digit) for col in (5, 6) for digit in (2, 4)}


def test_four_innies_are_a_hidden_cage():
    puzzle = board([35, [0, 1, 2, 3, 4]])
    (step,) = steps(puzzle, "large innies and outies")
    assert set(step.removes) == {(0, col, digit) for col in range(5, 9) for digit in range(5, 10)}
    assert steps(puzzle, "rule of 45") == []


def test_innies_split_a_cage():
    state = killer.start(board([30, [0, 1, 2, 3, 4, 5]], [27, [7, 8, 16, 17]]), "r1c7=5")
    (step,) = steps(state, "cage splitting")
    assert "lie in the 27 cage at r1c8, which leaves 17 for r2c8 and r2c9." in step.text
    assert set(step.removes) == {(1, col, digit) for col in (7, 8) for digit in (1, 2, 3, 4, 6, 7)}


def test_an_innie_and_an_outie_limit_each_other():
    puzzle = board([22, [0, 1, 2, 3]], [30, [4, 5, 6, 7, 16]])
    found = [
        step for step in steps(puzzle, "innie-outie difference") if "in row 1 add" in step.text
    ]
    assert "the total of r2c8 is 52\N{MINUS SIGN}45 = 7 more than that of r1c9." in found[0].text
    assert [set(step.removes) for step in found] == [
        set(without((0, 8), range(3, 10))),
        set(without((1, 7), range(1, 8))),
    ]


@pytest.mark.parametrize("variant", ["9x9", "6x6"])
def test_puzzles_are_symmetric_need_no_contradiction_and_rise_in_effort(variant):
    efforts, symmetries = [], set()
    for level in LEVELS:
        puzzles = list(killer.generate_many(9, "SHAPE", variant=variant, level=level, edition=2))
        efforts.append(median(map(killer.effort, puzzles)))
        for puzzle in puzzles:
            last = puzzle.size - 1
            shapes = {frozenset(divmod(c, last + 1) for c in cage.cells) for cage in puzzle.cages}
            turned = {frozenset((last - row, last - col) for row, col in one) for one in shapes}
            mirrored = {frozenset((row, last - col) for row, col in one) for one in shapes}
            symmetries.add([turned, mirrored].index(shapes))
            sizes = Counter(map(len, shapes))
            assert sum(map(len, shapes)) == puzzle.size**2
            assert sizes[1] <= (2 if (variant, level) == ("9x9", "easy") else 0)
            assert max(sizes) <= 5
            assert killer.parse(puzzle.to_tatham()) == puzzle
            assert "contradiction" not in killer.grade(puzzle).techniques
    assert symmetries == ({0, 1} if variant == "9x9" else {0})
    assert efforts == sorted(set(efforts))


def test_effort_does_not_forget_a_sum_that_it_has_not_yet_used():
    """If it did, it would fall back on contradictions, and a hard puzzle would pass this budget."""
    puzzle = killer.generate("A7K3Q", level="hard")
    assert killer.effort(puzzle, budget=5000) == killer.effort(puzzle)
