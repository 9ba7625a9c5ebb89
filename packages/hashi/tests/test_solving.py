from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import seedcore
from seedcore.testing import recorded
from seedpuzzles import hashi
from seedpuzzles.hashi import checker
from seedpuzzles.hashi.spans import numbers_of, spans_of, totals

HOOK = "3.4\n...\n1.2"
HOOK_MOVES = ["r1c1.right=2", "r1c1.bottom=1", "r1c3.bottom=2"]


def rules_broken(text, moves):
    return [fault.rule for fault in hashi.check(text, moves).faults]


@st.composite
def small_boards(draw):
    """Islands that may touch, numbered from bridges that may cross or leave them apart."""
    places = draw(st.sets(st.tuples(st.integers(0, 3), st.integers(0, 3)), min_size=5, max_size=7))
    rows = ["".join("1" if (r, c) in places else "." for c in range(4)) for r in range(4)]
    built = totals({span: draw(st.sampled_from([1, 1, 2, 0])) for span in spans_of(rows)})
    return ["".join(str(built.get((r, c)) or ".") for c in range(4)) for r in range(4)]


@settings(max_examples=60, deadline=None, derandomize=True)
@given(small_boards().filter(spans_of))
def test_the_counter_the_checker_and_the_rules_agree(rows):
    puzzle, numbers = hashi.parse(rows), numbers_of(rows)
    options = (
        dict(zip(puzzle.spans, ns, strict=True))
        for ns in product(range(3), repeat=len(puzzle.spans))
    )
    answers = [
        [f"{s.name}={n}" for s, n in one.items()] for one in options if totals(one) == numbers
    ]
    right = sum(hashi.check(puzzle, answer).solved for answer in answers)
    assert hashi.count(puzzle, limit=100) == checker.count(rows, 100, 10**6)[0] == right


def test_the_corpus():
    rows = recorded.rows("hashi/published.jsonl")
    for row in rows[::4]:
        recorded.check_answers(row)
    puzzles = list(map(hashi.from_dict, rows))
    assert list(hashi.count_many(puzzles)) == [row["solutions"] for row in rows]
    tiers = [grade.tier for grade in hashi.grade_many(puzzles)]
    assert max(tiers) == 4
    assert sum(tier < 4 for tier in tiers) >= 0.6 * len(tiers)


def test_crosses_are_not_needed_to_win():
    assert hashi.start(HOOK, HOOK_MOVES).solved
    assert not hashi.check(HOOK, HOOK_MOVES[:2]).complete


def test_one_bridge_of_two_is_no_mistake_but_two_of_one_is():
    assert hashi.coach(hashi.start(HOOK, ["r1c1.right=1"])).technique != "mistake"
    lesson = hashi.coach(hashi.start(HOOK, ["r1c1.bottom=2"]))
    assert lesson.moves == ("r1c1.bottom=.",)
    assert lesson.text == (
        "The double bridge between r1c1 and r3c1 is wrong. The 1 at r3c1 has 2 bridges. "
        "Erase the double bridge."
    )
    lesson = hashi.coach(hashi.start(HOOK, ["r1c1.right=1"]), ["r1c1.right=2"])
    assert (lesson.technique, lesson.moves) == ("mistake", ("r1c1.right=2",))


def test_each_rule_is_named_when_it_is_broken():
    assert rules_broken(".2.\n2.2\n.2.", ["r1c2.bottom=1", "r2c1.right=1"]) == ["crossing"]
    assert rules_broken(HOOK, ["r3c1.right=2"]) == ["too many"]
    assert rules_broken(HOOK, ["r1c3.bottom=0"]) == ["too few"]
    assert rules_broken("2.2\n...\n2.2", ["r1c1.right=2"]) == ["cut off"]
    assert rules_broken("2.2\n...\n2.2", ["r1c1.right=2", "r3c1.right=2"]) == ["cut off"]


@pytest.mark.parametrize("variant", ["7x30", "30x7", "8x9", "20x20"])
def test_generated_islands_never_touch(variant):
    puzzle = hashi.generate("A7K3Q", variant=variant, level="hard")
    assert f"{puzzle.width}x{puzzle.height}" == variant
    assert all(span.sea() for span in puzzle.spans)
    assert hashi.grade(puzzle).level == "hard"


@pytest.mark.parametrize("variant", ["6x6", "31x30", "09x9"])
def test_other_sizes_are_refused(variant):
    with pytest.raises(seedcore.Unsupported, match="from 7 to 30"):
        hashi.generate("A7K3Q", variant=variant)


def test_a_board_of_50_by_50_is_solved_and_checked():
    """A comb of doubles: one column, and a row of islands from each island in it."""
    rows = [row for n in "4" + "6" * 23 + "4" for row in (f"{n}{'.4' * 23}.2.", "." * 50)]
    puzzle = hashi.parse(rows)
    assert len(numbers_of(rows)) == 625
    assert hashi.count(puzzle, limit=2) == checker.count(rows, 2, 10**6)[0] > 0


def test_a_side_without_a_neighbour_takes_no_move():
    with pytest.raises(seedcore.UnreadableMove, match="r1c1 has no neighbour on its top side"):
        hashi.start(HOOK, ["r1c1.top=1"])
    with pytest.raises(seedcore.UnreadableMove, match="no island at r2c2"):
        hashi.start(HOOK, ["r2c2.top=1"])
