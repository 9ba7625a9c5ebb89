import pytest
from hypothesis import given
from hypothesis import strategies as st

import seedcore
from seedpuzzles import nonogram

PUZZLE = nonogram.parse(["11010", "00000", "10101", "01110"])


def first_row(picture, marks):
    """A position whose first row has these marks, and whose columns say nothing about it."""
    other = picture.translate(str.maketrans("01", "10"))
    return nonogram.start(nonogram.parse([picture, other]), [marks, "." * len(marks)])


def row_step(state, technique):
    steps = nonogram.deductions(state, technique)
    return next((s for s in steps if s.args["line"][1] == [("row", 1)]), None)


@pytest.mark.parametrize(
    ("technique", "picture", "before", "after"),
    [
        ("simple boxes", "0111101110", "..........", "..11...1.."),
        ("simple boxes", "0001110", "000....", "000.11."),
        ("finished line", "01100", ".11..", "01100"),
        ("finished line", "01010", "0.0.0", "01010"),
        ("split line", "0001110", "..0....", "..0.11."),
        ("simple spaces", "0001110", "..0....", "000...."),
        ("simple spaces", "100110000", "...11....", "..0110..."),
        ("forcing", "11110000", ".1......", ".111...."),
        ("out of reach", "00011000", "...1....", "00.1.000"),
        ("line analysis", "0010011", "..1....", ".01...."),
    ],
)
def test_each_technique_settles_its_cells(technique, picture, before, after):
    state = first_row(picture, before)
    moves = [f"r1c{col + 1}={value}" for _, col, value in row_step(state, technique).places]
    assert state.play_all(moves).rows[0] == after
    tiers = nonogram.techniques_of(1)
    easier = [name for name, tier in tiers.items() if tier < tiers[technique]]
    assert [name for name in easier if row_step(state, name)] == []


def test_a_hint_names_one_cell_and_its_line():
    hint = nonogram.hint(PUZZLE)
    assert (hint.moves, hint.cells) == (("r1c2=1",), tuple((0, col) for col in range(5)))
    assert hint.text == (
        "The clue of row 1 is 2 1. Slide it from one end to the other. The 2 stays between r1c1 "
        "and r1c3, and always covers the middle of that stretch. So fill r1c2."
    )


@given(st.integers(0, 10**6), st.sampled_from(["easy", "medium", "hard"]), st.integers(0, 50))
def test_no_correct_marks_make_a_puzzle_harder(seed, level, count):
    puzzle = nonogram.generate(seed, variant="10x10", level=level)
    moves = list(nonogram.solve(puzzle).moves)
    seedcore.Random(f"{seed}\n").shuffle(moves)
    helped = nonogram.parse(nonogram.start(puzzle, moves[:count]).to_text())
    assert nonogram.grade(helped).tier <= nonogram.grade(puzzle).tier


def test_a_puzzle_that_needs_search_is_beyond_and_its_hint_says_so():
    puzzle = nonogram.parse("5x5:1.1/1/1.1/2/1.1/2/1/1.1/1.1/2")
    grade = nonogram.grade(puzzle)
    assert (grade.level, grade.tier) == ("beyond", 5)
    assert "reveals part of the answer" in nonogram.hint(puzzle).text


@pytest.mark.parametrize(
    "answer",
    [
        "##.#.\n.....\n#.#.#\n.###.",
        "# my answer\n##x#x\nxxxxx\n#x#x#\nx###x",
        ["##.#.", ".....", "#.#.#", ".###."],
        "r1c1=1 r1c2=1 r1c4=1 r3c1=1 r3c3=1 r3c5=1 r4c2=1 r4c3=1 r4c4=1",
    ],
)
def test_crosses_are_optional(answer):
    assert nonogram.check(PUZZLE, answer).solved


def test_check_names_the_broken_lines():
    assert nonogram.check(PUZZLE, "r1c1=1").to_dict() == {
        "solved": False,
        "complete": False,
        "faults": [],
    }
    faults = nonogram.check(PUZZLE, ["11010", "00000", "10101", "00111"]).faults
    assert [(fault.rule, fault.text) for fault in faults] == [
        ("broken clue", "The marks in column 2 do not fit its clue, 1 1."),
        ("broken clue", "The marks in column 5 do not fit its clue, 1."),
    ]


def test_a_mistake_is_told_with_the_line_that_it_breaks():
    hint = nonogram.hint(nonogram.start(PUZZLE, "r2c1=1"))
    assert hint.moves == ("r2c1=.",)
    assert "The marks in row 2 do not fit its clue, 0." in hint.text
