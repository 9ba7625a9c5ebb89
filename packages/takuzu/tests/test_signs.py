import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import seedcore
from seedcore import Attempt, InvalidPuzzle, Random, Unsupported, graphs
from seedcore.testing.mirrors import flipped_cells, transposed, transposed_cells
from seedpuzzles import takuzu
from seedpuzzles.takuzu import checker

GIVENS = ["1...", "....", "....", "...0"]
SIGNS = [[1, 2, "="], [4, 8, "x"], [6, 10, "="], [12, 13, "x"]]
BOARD = {"givens": GIVENS, "distinct_lines": True, "signs": SIGNS}
BOXED = """signs
+---+---+---+---+
| 1 | . = . | . |
+---+---+---+---+
| . | . | . | . |
+-x-+---+-=-+---+
| . | . | . | . |
+---+---+---+---+
| . x . | . | 0 |
+---+---+---+---+"""
SPACED = """
1   . = .   .

.   .   .   .
x       =
.   .   .   .

. x .   .   0
"""
SHEET = "1,,.,=,.,,.\n,,,,,,\n.,,.,,.,,.\nx,,,,=,,\n.,,.,,.,,.\n,,,,,,\n.,x,.,,.,,0\n"
QUICK = settings(max_examples=120, derandomize=True, database=None, deadline=None)


def of(board):
    return takuzu.from_dict({"game": "takuzu", "board": board})


PUZZLE = of(BOARD)


def scattered(shape, distinct, seed, sparseness):
    """Signs and a few givens, anywhere. They need not have a solution."""
    random, (height, width) = Random(f"{seed}\n"), shape
    sides = [side for side in graphs.sides(*shape) if not random.below(sparseness)]
    cells = {random.below(height * width): random.below(2)}
    rows = [[cells.get(row * width + col) for col in range(width)] for row in range(height)]
    signs = [[*side, random.choice("=xx")] for side in sides]
    return of({"givens": rows, "distinct_lines": distinct, "signs": signs})


@pytest.mark.parametrize(
    "source",
    [
        BOXED,
        BOXED.removeprefix("signs\n").replace("x", "\xd7"),
        BOXED.replace("-", "\u2500").replace("|", "\u2502").replace("+", "\u253c"),
        SPACED,
        SPACED.replace("x", "X").replace("\n\n", "\n"),
        SPACED.replace(".", "-"),
        f"Tango 7\n=======\n{SPACED}\n=======\n",
        SHEET,
        SHEET.replace(",", ";"),
        SHEET.replace(",", "\t"),
        "".join(f"{line},,\n" for line in BOXED.splitlines()),
        "4x4us:Aoa:cGdKh",
        {"game": "takuzu", "board": BOARD | {"signs": [[2, 1, " = "], *SIGNS[::-1]]}},
    ],
)
def test_every_form_gives_the_board(source):
    assert takuzu.parse(source).board() == BOARD


def test_signs_under_rows_that_are_trimmed_or_compact():
    assert takuzu.parse(SHEET.replace("x,,,,=,,", "x")).signs[1] == (4, 8, "x")
    assert takuzu.parse("1...\n ==\n....\n....\n...0").signs == [(1, 5, "="), (2, 6, "=")]


def test_the_written_forms():
    assert (PUZZLE.to_text(), PUZZLE.to_line()) == (BOXED, "4x4us:Aoa:cGdKh")


@pytest.mark.parametrize("rule", ["= = = =", "=======", "+===+===+", "-=-=-=-", "=,=,=,="])
def test_a_rule_drawn_with_equals_signs_is_no_sign(rule):
    text = "\n".join([rule, "1 . . .", ". . . .", rule, ". . . .", ". . . 0", rule])
    assert takuzu.parse(text).board() == {"givens": GIVENS, "distinct_lines": True}


def test_a_whole_line_of_equals_signs_needs_the_heading_or_another_sign():
    rows = ["1 . . .", ". . . .", "= = = =", ". . . .", ". . . 0"]
    below = [(cell, cell + 4, "=") for cell in range(4, 8)]
    assert takuzu.parse("\n".join(["With signs", *rows])).signs == below
    assert takuzu.parse("\n".join([rows[0], "x", *rows[1:]])).signs == [(0, 4, "x"), *below]


@pytest.mark.parametrize(
    ("source", "message"),
    [
        (SPACED.replace("x       =", "x     ="), "'=' below row 2 is not under one cell"),
        (SPACED + "x", "signs below the last row"),
        ("x\n" + SPACED, "'x' stands under no row"),
        (SPACED.replace(". = .", ". = = ."), "row 1 has 6 cells, not 4"),
        (SPACED.replace(".   0", ".   0 x"), "row 4 has 6 cells, not 4"),
        (SHEET.replace(".", ""), "an empty cell is then ."),
        (SHEET.replace(",.,=,", ",. =,,"), "row 1 has a sign that needs a field of its own"),
        (SHEET.replace("x,,,,=,,", "    x"), "below row 2 is not under one cell"),
        (SHEET.replace("x,,,,=", ",,,,,,\nx,,,,="), "stands under an empty line or a rule"),
        (SPACED.replace("x       =", "-------------\nx"), "stands under an empty line or a rule"),
        (SPACED.replace("x       =", "x\n        ="), "'=' stands under no row"),
        ("4x4us:Aoa", "ends after 0 of 32 places for signs"),
        ("4x4us:Aoa:gza", "pairs r1c4 with r2c1, which are not neighbours"),
        ("4x4us:Aoa:zzz", "more than the 32 places for signs"),
        (BOARD | {"signs": [[0, 5, "="]]}, "pairs r1c1 with r2c2, which are not neighbours"),
        (BOARD | {"signs": [[0, 16, "="]]}, "from 0 to 15"),
        (BOARD | {"signs": [[0, 1, "<"]]}, "two cells and '=' or 'x'"),
        (BOARD | {"signs": [[0, 1]]}, "two cells and '=' or 'x'"),
        (BOARD | {"signs": [[0, 1, "="], [1, 0, "x"]]}, "by two different signs"),
        (BOARD | {"givens": [".01.", *GIVENS[1:]]}, "clash: r1c2 and r1c3 differ, but have an ="),
    ],
)
def test_errors_say_what_and_where(source, message):
    with pytest.raises(InvalidPuzzle, match=message):
        takuzu.parse(source) if isinstance(source, str) else of(source)


@QUICK
@given(st.integers(1, 16), st.integers(1, 16), st.booleans(), st.integers(), st.integers(1, 30))
def test_any_signs_round_trip(half_height, half_width, distinct, seed, sparseness):
    puzzle = scattered((2 * half_height, 2 * half_width), distinct, seed, sparseness)
    assert takuzu.parse(puzzle.to_text()) == takuzu.parse(puzzle.to_line()) == puzzle
    assert takuzu.from_dict(json.loads(json.dumps(puzzle.to_dict()))) == puzzle


@QUICK
@given(st.sampled_from([(4, 6), (6, 4), (6, 6), (6, 8)]), st.booleans(), st.integers())
def test_the_engine_and_the_checker_agree(shape, distinct, seed):
    puzzle = scattered(shape, distinct, seed, 4)
    givens = takuzu.start(puzzle).to_numpy()
    assert takuzu.count(puzzle, 200) == checker.count(givens, distinct, 200, 10**6, puzzle.signs)[0]


def test_a_format_without_signs_refuses():
    with pytest.raises(Unsupported, match="Unruly cannot hold signs"):
        PUZZLE.to_tatham()
    with pytest.raises(Unsupported, match="an array cannot hold signs"):
        PUZZLE.to_numpy()


def test_only_a_board_with_signs_has_format_2():
    plain = of(BOARD | {"signs": []})
    assert plain == takuzu.parse(GIVENS)
    assert list(plain.board()) == ["givens", "distinct_lines"]
    for puzzle, version in ((plain, 1), (PUZZLE, 2)):
        state, attempt = takuzu.start(puzzle, ["r1c2=0"]), Attempt(puzzle)
        written = puzzle.to_dict(), state.to_dict(), state.view(), attempt.to_dict()
        assert [data["format"] for data in written] == [version] * 4
        assert takuzu.restore(state.to_dict()) == state
        assert Attempt.restore(attempt.save()).puzzle == puzzle
    with pytest.raises(Unsupported, match="format 3 is newer"):
        takuzu.from_dict(PUZZLE.to_dict() | {"format": 3})


def test_check_names_the_broken_sign():
    faults = takuzu.check(PUZZLE, ["r1c2=0", "r1c3=1", "r2c1=0", "r3c1=0"]).faults
    assert [(fault.rule, fault.text) for fault in faults] == [
        ("broken sign", "r1c2 and r1c3 differ, but have an = between them."),
        ("broken sign", "r2c1 and r3c1 are alike, but have an x between them."),
    ]


@pytest.mark.parametrize(
    ("technique", "row", "places"),
    [
        ("sign", "1 = . . . 0 x .", {(1, 1), (5, 1)}),
        ("equal pair", ". 0 . = . . .", {(2, 1), (3, 1)}),
        ("sign count", "1 0 1 . x . .", {(5, 0)}),
        ("sign count", "1 . . = . . 1", {(2, 0), (3, 0)}),
        ("sign count", "1 . x . . . = .", {(4, 0), (5, 0)}),
        ("sign analysis", "1 . . . . = .", {(3, 1), (4, 0), (5, 0)}),
    ],
)
def test_each_technique_on_a_known_position(technique, row, places):
    steps = takuzu.deductions("\n".join([row, *["......"] * 5]), technique)
    assert {(col, value) for step in steps for _, col, value in step.places} == places


@pytest.mark.parametrize("level", ["easy", "expert"])
def test_edition_1_is_right_about_signs_and_is_not_their_default(level):
    for made in takuzu.generate_many(8, "TEST", variant="6x6-signs", level=level):
        puzzle = takuzu.parse(made.to_line())
        assert takuzu.grade(puzzle) == takuzu.grade(made)
        first, rows = takuzu.grade(puzzle, edition=1), takuzu.solve(puzzle).rows
        assert first.tier >= 5
        assert all(rows[r][c] == str(value) for step in first.steps for r, c, value in step.places)
        state = takuzu.start(puzzle)
        while not state.solved:
            lesson = takuzu.coach(state, edition=1)
            assert lesson.technique != "mistake"
            state = state.play_all(lesson.moves)


def test_the_key_and_the_effort_ignore_mirrors_and_the_key_heeds_signs():
    for puzzle in takuzu.generate_many(6, "TEST", variant="8x8-signs", level="hard"):
        board = puzzle.board()
        for rows, move in ((transposed, transposed_cells), (lambda g: g[::-1], flipped_cells)):
            signs = [[*move(cells, 8), sign] for *cells, sign in board["signs"]]
            image = of(board | {"givens": rows(board["givens"]), "signs": signs})
            assert image.canonical_key() == puzzle.canonical_key()
            assert takuzu.effort(image) == takuzu.effort(puzzle)
    others = [SIGNS, SIGNS[1:], [[1, 2, "x"], *SIGNS[1:]], []]
    assert len({of(BOARD | {"signs": signs}).canonical_key() for signs in others}) == 4


def test_the_key_of_a_rectangle_ignores_a_turn():
    lying = of({"givens": ["1...", "...."], "signs": [[1, 2, "="], [3, 7, "x"]]})
    upright = of({"givens": ["1.", "..", "..", ".."], "signs": [[2, 4, "="], [6, 7, "x"]]})
    assert lying.canonical_key() == upright.canonical_key()


def test_the_rules_the_labels_and_the_question_tell_of_signs():
    assert "with = between them" in takuzu.facts.rules_of(BOARD)
    assert "=" not in takuzu.facts.rules_of(takuzu.parse(GIVENS).board())
    label = "Row 2, column 1, different from the cell below"
    assert PUZZLE.layout().fields[4].label == label
    question = seedcore.game("takuzu").toolkit.question
    assert "r1c2 and r1c3 are equal\nr2c1 and r3c1 differ" in "\n".join(question.ask(PUZZLE))
    reply = "1   0 = 0   1\n    x\n0   1   1   0\n"
    assert question.tidy(reply).split() == list("10010110")
