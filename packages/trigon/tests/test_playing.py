import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import seedcore
from seedpuzzles import trigon
from seedpuzzles.trigon import checker

TREE = trigon.parse("3:....6/...454/...035/...367/.3854212/..9.6.7")
SOLUTION = trigon.solve(TREE)


def faults(answer, puzzle=TREE):
    return [(fault.rule, fault.cells, fault.text) for fault in trigon.check(puzzle, answer).faults]


def test_either_triangle_names_a_shared_edge():
    start = trigon.start(TREE)
    one, other = start.play("R2C4r = 3"), start.play("r2c5.left=3")
    assert one.rows == other.rows
    assert one.rows[1] == "#########.3.3.....######"
    assert one.history == other.history == ("r2c4.right=3",)
    assert one.play("r2c5.left=.").rows == start.rows
    assert len(start.legal_moves()) == 4 * len(SOLUTION.moves) == 4 * 39


@pytest.mark.parametrize(
    ("move", "message"),
    [
        ("r1c5=3", "left, right or flat side"),
        ("r1c1.left=3", "no triangle at r1c1"),
        ("r0c0.flat=3", "no triangle at r0c0"),
        ("r1c5.left=4", "r1c5.left takes a digit from 0 to 3, not 4"),
        ("r1c5.left=255", "not 255"),
    ],
)
def test_bad_moves_are_named(move, message):
    with pytest.raises(seedcore.IllegalMove, match=message):
        trigon.start(TREE).play(move)


def test_each_rule_is_named_with_its_triangles():
    assert faults("r1c5.left=3 r1c5.right=2") == [
        ("exposed edges", ((0, 4),), "r1c5 has two exposed edges, which must hold the same digit.")
    ]
    assert faults("r1c5.left=1 r1c5.right=1 r1c5.flat=1") == [
        ("wrong sum", ((0, 4),), "The sides of r1c5 add up to 3, not 6.")
    ]
    assert [fault[:2] for fault in faults("r3c4.left=1")] == [("sum out of reach", ((2, 3),))]
    twice = [f"{place}.{side}=2" for place in ("r1c5", "r6c5") for side in "lrf"]
    assert faults(twice) == [
        ("repeated triple", ((0, 4), (5, 4)), "222 is used more than once, in r1c5 and r6c5.")
    ]


def test_a_grid_may_write_a_shared_edge_once_but_not_two_ways():
    sides = [[None] * 3 for _ in range(20)]
    sides[0][2] = 0
    assert trigon.start(TREE, sides).history == ("r1c5.flat=0",)
    assert faults(sides) == []
    sides[2][2] = 1
    assert [fault[:2] for fault in faults(sides)] == [("shared edge", ((0, 4), (1, 4)))]
    with pytest.raises(seedcore.InvalidPuzzle, match="are one edge"):
        trigon.start(TREE, sides)


def test_givens_cannot_change():
    puzzle = trigon.parse(TREE.to_line() + ":r2c5.flat=0")
    assert puzzle.givens == [(0, 4, "flat", 0)]
    assert len(trigon.solve(puzzle).moves) == 38
    with pytest.raises(seedcore.IllegalMove, match=r"r2c5\.flat is given"):
        trigon.start(puzzle).play("r2c5.flat=1")
    assert [fault[1:] for fault in faults("r2c5.flat=1", puzzle)] == [
        (((1, 4),), "The flat side of r2c5 is fixed by the puzzle and cannot change.")
    ]


def test_hints_speak_of_triangles_and_sides():
    hint = trigon.hint(TREE)
    assert (hint.moves, hint.cells) == (("r3c4.left=0",), ((2, 3),))
    assert hint.text == "The 0 at r3c4 can only be 000, with 0 on its left side."
    wrong = trigon.hint(trigon.start(TREE, "r3c4.flat=1"))
    assert (wrong.moves, wrong.cells) == (("r2c4.flat=.",), ((1, 3), (2, 3)))
    assert wrong.text == (
        "The 1 on the flat side of r2c4 is wrong: "
        "The sides of r3c4 add up to 1 so far, and cannot come to 0. Erase it."
    )
    assert (
        "lato piatto of r2c4" in trigon.phrases.translate(wrong, {"term:flat": "lato piatto"}).text
    )


def test_finished_triangles_are_crossed_off():
    state = trigon.start(TREE, "r3c4l=0 r3c4r=0 r3c4f=0 r1c5l=3")
    assert state.used == state.view()["used"] == ["000"]
    assert "sum  0:[000]\nsum  1: 001\n" in state.to_text()
    assert trigon.start(TREE, SOLUTION).used == list(TREE.triples)


def test_deductions_lists_every_instance():
    steps = trigon.deductions(TREE, "only combination")
    assert {(2, 9, 0), (2, 10, 0), (2, 11, 0), (5, 6, 3)} <= {m for s in steps for m in s.places}
    truth = SOLUTION.to_numpy()
    pencilled = trigon.deductions(TREE, "pencilled step")
    assert len(pencilled) > 10
    assert all(truth[r, c] != digit for step in pencilled for r, c, digit in step.removes)


@settings(max_examples=40)
@given(st.integers(0, 10**6), st.integers(0, 19), st.integers(0, 19))
def test_the_engine_and_the_checker_agree_when_two_sums_are_swapped(seed, one, other):
    board = trigon.generate(seed).board()
    a, b = board["triangles"][one], board["triangles"][other]
    a[2], b[2] = b[2], a[2]
    puzzle = trigon.from_dict({"game": "trigon", "board": board})
    assert trigon.count(puzzle, 500) == checker.count(board, 500, 10**6)[0]


def test_a_declared_guess_names_its_side():
    args = {"value": ("numbers", [2]), "triangle": ("cells", [(1, 3)])}
    args["side"] = ("terms", [("flat", 0)])
    step = trigon.phrases.step(("guess", 5, "guess", [(1, 3)], [], [(1, 11, 2)], [], args, []))
    assert step.text.endswith("the flat side of r2c4 is 2.")
