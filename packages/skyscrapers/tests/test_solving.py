import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import seedcore
from seedpuzzles import skyscrapers
from seedpuzzles.skyscrapers import checker

SIDES = ("top", "bottom", "left", "right")


def grid(size, *rows, **first_clues):
    """A puzzle with these first rows, and at most a first clue on each side."""
    board = {side: [first_clues.get(side, 0)] + [0] * (size - 1) for side in SIDES}
    board["givens"] = [*rows, *["." * size] * (size - len(rows))]
    return skyscrapers.from_dict({"game": "skyscrapers", "board": board})


@pytest.mark.parametrize(
    ("puzzle", "solutions"),
    [(grid(2), 2), (grid(4), 576), (grid(4, top=2), 576 * 11 // 24), (grid(5, left=5), 1344)],
)
def test_latin_squares_are_counted(puzzle, solutions):
    assert skyscrapers.count(puzzle, None) == solutions
    assert checker.count(puzzle.to_numpy(), puzzle.sides, 10**6, 10**6)[0] == solutions


@settings(max_examples=150, derandomize=True, database=None, deadline=None)
@given(st.integers(3, 6), st.integers())
def test_the_engine_and_the_checker_agree(size, seed):
    random = seedcore.Random(f"{seed}\n")
    board = {side: [random.choice([0, 0, 0, 0, 2, 2, 3]) for _ in range(size)] for side in SIDES}
    try:
        puzzle = skyscrapers.from_dict({"game": "skyscrapers", "board": board})
    except seedcore.InvalidPuzzle:
        return
    recount = checker.count(puzzle.to_numpy(), puzzle.sides, 50, 10**6)[0]
    assert skyscrapers.count(puzzle, 50) == recount


def test_the_largest_grid_and_the_budget():
    assert skyscrapers.count(grid(9, top=3, bottom=3, left=2), budget=10_000) == 2
    with pytest.raises(seedcore.BudgetExceeded):
        skyscrapers.count(grid(6), None, budget=1000)


@pytest.mark.parametrize(
    ("technique", "puzzle", "text"),
    [
        (
            "clue 1",
            grid(4, right=1),
            "For row 1 to show 1 from the right, its tallest tower must come first. Put 4 in r1c4.",
        ),
        (
            "clue n",
            grid(3, bottom=3),
            "For column 1 to show 3 from the bottom, its towers must rise one by one. "
            "Put 1 in r3c1; 2 in r2c1; 3 in r1c1.",
        ),
        (
            "distance from the clue",
            grid(5, left=3),
            "For row 1 to show 3 from the left, tall towers must stand back. "
            "Remove 4 from r1c1; 5 from r1c1 and r1c2.",
        ),
        (
            "line permutations",
            grid(4, "...4", left=2),
            "The only orders left for row 1 that show 2 from the left are 3124, 3214. "
            "Remove 1 and 2 from r1c1; 3 from r1c2 and r1c3.",
        ),
    ],
)
def test_each_technique_on_a_known_position(technique, puzzle, text):
    assert [step.text for step in skyscrapers.deductions(puzzle, technique)] == [text]


@pytest.mark.parametrize(
    ("row", "texts"),
    [
        ("2143", []),
        ("2...", []),
        ("4...", ["The towers of row 1 must show 2 from the left, but show 1."]),
        ("1234", ["The towers of row 1 must show 2 from the left, but show 4."]),
        ("12..", ["The towers of row 1 must show 2 from the left, but show at least 3."]),
        ("2.2.", ["2 stands more than once in row 1, at r1c1 and r1c3."]),
    ],
)
def test_check_names_the_broken_rule(row, texts):
    faults = skyscrapers.check(grid(4, left=2), [row, "....", "....", "...."]).faults
    assert [fault.text for fault in faults] == texts


@pytest.mark.parametrize(
    ("level", "most_givens", "clues"),
    [("easy", 3, (14, 17)), ("medium", 1, (11, 16)), ("hard", 0, (8, 13)), ("expert", 0, (6, 13))],
)
def test_generated_puzzles_are_sparse_and_hints_stay_within_the_level(level, most_givens, clues):
    random = seedcore.Random(level)
    for puzzle in skyscrapers.generate_many(25, "TEST", level=level):
        grade, moves = skyscrapers.grade(puzzle), list(skyscrapers.solve(puzzle).moves)
        assert (grade.level, all(map(any, puzzle.sides))) == (level, True)
        assert (25 - len(moves) <= most_givens, clues[0] <= puzzle.clues <= clues[1]) == (
            True,
            True,
        )
        random.shuffle(moves)
        for count in (1, 2, 4, 8):
            assert skyscrapers.hint(skyscrapers.start(puzzle, moves[:count])).tier <= grade.tier


def test_every_technique_fires():
    puzzles = skyscrapers.generate_many(40, "TEST", level="expert")
    fired = {name for puzzle in puzzles for name in skyscrapers.grade(puzzle).techniques}
    assert fired == set(skyscrapers.techniques_of(1)) - {"guess"}


def test_a_hint_rings_the_clue_that_it_uses():
    state = skyscrapers.start(skyscrapers.generate("A7K3Q", level="easy"))
    hint = skyscrapers.hint(state)
    assert hint.technique == "clue 1"
    assert (state.to_svg().count("<circle"), state.to_svg(hint=hint).count("<circle")) == (0, 1)
