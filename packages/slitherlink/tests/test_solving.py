import statistics

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import seedcore
from seedcore import Attempt
from seedpuzzles import slitherlink
from seedpuzzles.slitherlink import checker

LEVELS = slitherlink.variants["7x7"]


@pytest.mark.parametrize(
    ("clues", "solutions"),
    [
        ([".."] * 2, 13),
        (["..."] * 3, 213),
        (["...."] * 4, 9349),
        (["00", "00"], 0),
        (["4.", ".."], 1),
        (["4..", "..4"], 0),
    ],
)
def test_loops_are_counted(clues, solutions):
    assert slitherlink.count(slitherlink.parse({"clues": clues}), None) == solutions
    assert checker.count(clues, 20, 10**6)[0] == min(solutions, 20)


def test_a_ring_round_two_3s_may_be_the_answer():
    puzzle = slitherlink.parse(["0110", "1331", "0110"])
    assert "r2c2.right=0" in slitherlink.solve(puzzle).moves
    assert not slitherlink.deductions(puzzle, "neighbouring 3s")


@settings(max_examples=80, derandomize=True, database=None, deadline=None)
@given(st.lists(st.text("....0112233", min_size=4, max_size=4), min_size=2, max_size=4))
def test_the_engine_and_the_checker_agree(clues):
    puzzle = slitherlink.parse({"clues": clues})
    assert slitherlink.count(puzzle, 8) == checker.count(clues, 8, 10**6)[0]


def test_the_largest_grid_and_the_budget():
    blank = slitherlink.parse(["." * 60] * 60)
    assert slitherlink.count(blank) == 2
    with pytest.raises(seedcore.BudgetExceeded):
        slitherlink.count(blank, None, budget=10_000)


@pytest.mark.parametrize(
    ("typed", "complete", "texts"),
    [
        ("from r1c1 rdrurddllluu", True, []),
        ("from r1c1 rdrurddlllu", False, []),
        ("r3c1 tr", False, ["The 1 in r3c1 has too many lines."]),
        ("r1c2 tb x", False, ["The 3 in r1c2 cannot get all its lines."]),
        ("r2c1 tr, r2c2 t", False, ["The loop branches at the top right corner of r2c1."]),
        (
            "r2c1 t, r1c1-r2c1 l x",
            False,
            ["The line at the top left corner of r2c1 has no way to go on."],
        ),
        (
            "r2c2 trbl, r1c1 t",
            False,
            ["The loop round r2c2 is closed, and leaves other lines out."],
        ),
    ],
)
def test_check_names_the_broken_rule_and_needs_no_cross(typed, complete, texts):
    attempt = Attempt(slitherlink.parse(["333", "...", "111"]))
    attempt.play(typed)
    check = slitherlink.check(attempt.puzzle, attempt.state)
    assert (check.complete, [fault.text for fault in check.faults]) == (complete, texts)
    assert attempt.state.solved == (complete and not texts)


def test_a_closed_loop_must_meet_every_clue_and_be_the_only_one():
    def faults(answer):
        return [
            fault.text
            for fault in slitherlink.check(slitherlink.parse(["...", "...", "..1"]), answer).faults
        ]

    square = "r1c1.t=1 r1c1.r=1 r1c1.b=1 r1c1.l=1"
    assert faults(square) == ["The loop is closed, but the 1 in r3c3 has too few lines."]
    assert faults("100\n000\n110") == ["The loop round r1c1 is closed, and leaves other lines out."]
    assert "There is no loop." in faults("000\n000\n000")


@pytest.mark.parametrize("variant", ["5x5", "9x6", "5x14"])
@pytest.mark.parametrize("level", LEVELS)
def test_clues_are_symmetric_and_the_loop_winds_everywhere(variant, level):
    for puzzle in slitherlink.generate_many(4, "TEST", variant=variant, level=level):
        shown, loop = (
            [clue != "." for clue in "".join(puzzle.clues)],
            slitherlink.solve(puzzle).to_numpy() == 1,
        )
        assert f"{len(puzzle.clues[0])}x{len(puzzle.clues)}" == variant
        assert slitherlink.grade(puzzle).level == level
        assert shown == shown[::-1]
        assert all(border.any() for border in (loop[0], loop[-1], loop[:, 0], loop[:, -1]))
        assert loop.sum() >= 0.7 * loop[::2, ::2].size


@pytest.mark.parametrize("variant", ["4x4", "31x5"])
def test_other_sizes_are_refused(variant):
    with pytest.raises(seedcore.Unsupported, match="sides from 5 to 30"):
        slitherlink.generate(1, variant=variant)


def test_effort_rises_with_the_level():
    batches = (slitherlink.generate_many(9, "TEST", level=level) for level in LEVELS)
    efforts = [statistics.median(map(slitherlink.effort, batch)) for batch in batches]
    assert efforts == sorted(set(efforts))


def test_the_coach_passes_over_crosses_that_lead_to_no_line():
    puzzle = slitherlink.generate("A7K3Q", level="easy")
    lines = [move for move in slitherlink.solve(puzzle).moves if move.endswith("=1")]
    state, lessons = slitherlink.start(puzzle, lines[:-1]), 0
    while not state.solved:
        state, lessons = state.play_all(slitherlink.coach(state).moves), lessons + 1
    assert lessons <= 4
