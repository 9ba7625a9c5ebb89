import pytest

import seedcore
from seedpuzzles import kakuro

SMALL = kakuro.parse("https://puzz.link/p?kakuro/3/3/l30m07l4b38")
ANSWER = ["####", "#12#", "#341", "##52"]


def position(text, *moves):
    return kakuro.start(text.replace("/", "\n"), list(moves))


@pytest.mark.parametrize(
    ("technique", "state", "text"),
    [
        (
            "unique sums",
            kakuro.start(SMALL),
            "At r2c2, the 3 across can only be finished with 1 and 2, and the 4 down with 1 and 3. "
            "They share only 1.",
        ),
        (
            "last cell of a run",
            kakuro.start(SMALL, ["r2c2=1"]),
            "The rest of the 3 across adds up to 1, so r2c3 is 2.",
        ),
        (
            "naked single",
            position(r"# 4\ 10\ 14\ / \12 . . . / \16 . . .", "r2c3=1"),
            "At r2c2, the 4 down allows 1 and 3, but the 12 across already has 1. That leaves 3.",
        ),
        (
            "combination intersection",
            position(r"# 4\ 14\ / \12 . . / \6 . ."),
            "At r2c2, the 12 across allows 3, 4, 5, 7, 8 and 9, while the 4 down allows 1 and 3. "
            "They share only 3.",
        ),
        (
            "one place left",
            position(r"# 3\ 3\ 9\ / \7 . . . / \8 . . ."),
            "Whatever fits the empty cells of the 7 across from r2c2 (1+2+4) includes 4, "
            "and only r2c4 can take it.",
        ),
        (
            "naked pair",
            position(r"# 3\ 3\ 9\ / \8 . . . / \7 . . ."),
            "In the 8 across from r2c2, r2c2 and r2c3 can hold only 1 and 2. What remains must "
            "make 5 without those digits. Remove 1, 2, 3 and 4 from r2c4.",
        ),
        (
            "full run analysis",
            position(r"# 3\ 11\ / \6 . . / \8 . ."),
            "In the 6 across from r2c2, the candidates of r2c2 and r2c3 make 6 only as 1+5, 2+4. "
            "Remove 2 from r2c3.",
        ),
    ],
)
def test_a_technique_and_its_sentence(technique, state, text):
    assert text in [step.text for step in kakuro.deductions(state, technique)]


def test_a_contradiction_is_told_from_its_assumption_to_a_dead_end():
    for puzzle in kakuro.generate_many(10, "TEST", level="expert", variant="8x8"):
        steps = [step for step in kakuro.grade(puzzle).steps if step.technique == "contradiction"]
        assert steps
        for step in steps:
            ((row, col, digit),) = step.removes
            assert step.text.startswith(f"Suppose that r{row + 1}c{col + 1} is {digit}. ")
            assert step.reasons[-1].text.startswith("That leaves no digit for")
            assert len(step.reasons) <= 13
            assert all(reason.tier <= 3 for reason in step.reasons)


def test_every_technique_fires_and_each_level_has_its_tier():
    used = set()
    for tier, level in enumerate(kakuro.variants["10x10"], 1):
        for grade in kakuro.grade_many(kakuro.generate_many(5, "TEST", level=level)):
            assert max(map(kakuro.techniques.get, grade.techniques)) == tier
            used |= set(grade.techniques)
    assert used == set(kakuro.techniques_of(1)) - {"guess"}


def test_a_puzzle_beyond_the_ladder_is_reported_as_such():
    puzzle = kakuro.parse(
        "https://puzz.link/p?kakuro/9/9/a0R00clhfo7QshOoiKn57oEbmhhoehn50oaAs03o0bl...7ZCUE9967COj"
    )
    assert kakuro.verify(puzzle)
    grade = kakuro.grade(puzzle)
    assert (grade.level, grade.tier, grade.techniques["guess"]) == ("beyond", 5, 1)
    guess = next(step for step in grade.steps if step.technique == "guess")
    assert "reveals part of the answer" in guess.text


def test_pencil_marks_follow_the_sums_and_the_entries():
    def marks(*moves):
        state = kakuro.start(SMALL, list(moves))
        return [digit for row, col, digit in state.candidates() if (row, col) == (2, 2)]

    assert marks() == [1, 2, 3, 4, 5]
    assert marks("r3c2=3") == [1, 4]
    assert marks("r3c2=3", "r2c3=2") == [1, 4]
    assert marks("r3c2=3", "r4c3=4") == [1]


@pytest.mark.parametrize(
    "answer",
    [
        ANSWER,
        "\n".join(ANSWER),
        "".join(ANSWER),
        [row.replace("#", ".") for row in ANSWER],
        "0,0,0,0\n0,1,2,0\n0,3,4,1\n0,0,5,2",
        kakuro.solve(SMALL).to_numpy(),
        "X 4\\ 11\\ X\n\\3 1 2 3\\\n\\8 3 4 1\nX \\7 5 2",
    ],
)
def test_forms_of_an_answer(answer):
    assert kakuro.check(SMALL, answer).solved


@pytest.mark.parametrize(
    ("moves", "rule", "text"),
    [
        ("r2c2=1 r2c3=3", "wrong sum", "The digits of the 3 across from r2c2 add up to 4."),
        (
            "r3c2=1 r3c4=1",
            "repeated digit",
            "1 stands more than once in the 8 across, at r3c2 and r3c4.",
        ),
        (
            "r3c3=6",
            "sum out of reach",
            "The digits so far in the 8 across from r3c2 add up to 6, "
            "and no other digits can finish it.",
        ),
        ("r1c1=5", "given", "r1c1 is fixed by the puzzle and cannot change."),
    ],
)
def test_check_names_the_broken_rule(moves, rule, text):
    faults = kakuro.check(SMALL, moves).faults
    assert [(fault.rule, fault.text) for fault in faults] == [(rule, text)]


def test_a_black_cell_takes_no_digit():
    with pytest.raises(seedcore.IllegalMove, match="r2c4 takes no value"):
        kakuro.start(SMALL).play("r2c4=1")


def test_the_picture_shows_each_sum_and_entry():
    picture = kakuro.start(SMALL, ["r4c3=5"]).to_svg()
    texts = [line.split(">")[1].split("<")[0] for line in picture.splitlines() if "<text" in line]
    assert sorted(map(int, texts)) == [3, 3, 4, 5, 7, 8, 11]
