import statistics

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import seedcore
from seedpuzzles import futoshiki
from seedpuzzles.futoshiki import checker


def grid(size, less, *rows):
    """A puzzle with these signs and first rows."""
    board = {"givens": [*rows, *["." * size] * (size - len(rows))], "less": less}
    return futoshiki.from_dict({"game": "futoshiki", "board": board})


@pytest.mark.parametrize(
    ("less", "solutions"),
    [
        ([], 576),
        ([[0, 1]], 576 // 2),
        ([[0, 4], [4, 8], [8, 12]], 576 // 24),
        ([[0, 1], [1, 5], [5, 4], [4, 0]], 0),
    ],
)
def test_latin_squares_are_counted(less, solutions):
    puzzle = grid(4, less)
    assert futoshiki.count(puzzle, None) == solutions
    assert checker.count(puzzle.to_numpy(), puzzle.less, 10**6, 10**6)[0] == solutions


@settings(max_examples=150, derandomize=True, database=None, deadline=None)
@given(st.integers(4, 6), st.integers())
def test_the_engine_and_the_checker_agree(size, seed):
    random = seedcore.Random(f"{seed}\n")
    pairs = [(cell, cell + 1) for cell in range(size**2) if (cell + 1) % size]
    pairs += [(cell, cell + size) for cell in range(size**2 - size)]
    random.shuffle(pairs)
    puzzle = grid(size, [pair[:: random.choice([1, -1])] for pair in pairs[: 3 * size]])
    recount = checker.count(puzzle.to_numpy(), puzzle.less, 50, 10**6)[0]
    assert futoshiki.count(puzzle, 50) == recount


def test_the_largest_grid_and_the_budget():
    assert futoshiki.count(grid(9, [[0, 1]]), budget=10_000) == 2
    with pytest.raises(seedcore.BudgetExceeded):
        futoshiki.count(grid(6, []), None, budget=1000)


@pytest.mark.parametrize(
    ("technique", "puzzle", "text"),
    [
        (
            "ends of a sign",
            grid(4, [[0, 1]]),
            "r1c1 is less than r1c2, so r1c1 cannot be 4 and r1c2 cannot be 1. "
            "Remove 1 from r1c2; 4 from r1c1.",
        ),
        (
            "ends of a sign",
            grid(4, [[0, 1]], ".3.."),
            "r1c1 is less than the 3 in r1c2. Remove 4 from r1c1.",
        ),
        (
            "chain of signs",
            grid(5, [[0, 1], [1, 2]]),
            "r1c3 is at most 5, and from there the digits fall through r1c2 and r1c1. "
            "Remove 4 from r1c1; 5 from r1c1 and r1c2.",
        ),
        (
            "fork of signs",
            grid(5, [[1, 0], [1, 2]]),
            "r1c2 is less than both r1c1 and r1c3. They share a line, so they cannot both be 5, "
            "and one of them is at most 4. Remove 4 and 5 from r1c2.",
        ),
    ],
)
def test_each_technique_on_a_known_position(technique, puzzle, text):
    assert text in [step.text for step in futoshiki.deductions(puzzle, technique)]


def test_a_fork_needs_its_two_cells_on_one_line():
    assert not futoshiki.deductions(grid(5, [[0, 1], [0, 5]]), "fork of signs")


@pytest.mark.parametrize(
    ("row", "texts"),
    [
        ("1243", []),
        ("4...", []),
        ("32..", ["r1c1 must be less than r1c2, but they hold 3 and 2."]),
        ("2.2.", ["2 stands more than once in row 1, at r1c1 and r1c3."]),
    ],
)
def test_check_names_the_broken_rule(row, texts):
    faults = futoshiki.check(grid(4, [[0, 1]]), [row, "....", "....", "...."]).faults
    assert [fault.text for fault in faults] == texts


@pytest.mark.parametrize("level", ["easy", "medium", "hard", "expert"])
def test_generated_puzzles_are_sparse_and_hints_stay_within_the_level(level):
    random = seedcore.Random(level)
    for puzzle in futoshiki.generate_many(25, "TEST", level=level):
        grade, moves = futoshiki.grade(puzzle), list(futoshiki.solve(puzzle).moves)
        assert grade.level == level
        assert 25 - len(moves) <= {"easy": 3, "medium": 2}.get(level, 1)
        assert 4 <= len(puzzle.less) <= 20
        random.shuffle(moves)
        for count in (1, 2, 4, 8):
            assert futoshiki.hint(futoshiki.start(puzzle, moves[:count])).tier <= grade.tier


def test_effort_rises_with_the_level():
    batches = (futoshiki.generate_many(9, "TEST", level=one) for one in futoshiki.variants["5x5"])
    efforts = [statistics.median(map(futoshiki.effort, batch)) for batch in batches]
    assert efforts == sorted(set(efforts))


@pytest.mark.parametrize("technique", ["naked triple", "hidden triple"])
def test_larger_grids_teach_triples(technique):
    with pytest.raises(seedcore.Unsupported, match="it can teach"):
        futoshiki.generate(1, technique=technique)
    puzzle = futoshiki.generate(1, variant="8x8", technique=technique)
    assert list(futoshiki.grade(puzzle).techniques)[-1] == technique


def test_every_technique_fires():
    puzzles = futoshiki.generate_many(60, "TEST", level="expert", variant="7x7")
    fired = {name for puzzle in puzzles for name in futoshiki.grade(puzzle).techniques}
    assert fired == set(futoshiki.techniques) - {"guess"}


def test_a_hint_rings_only_the_signs_that_it_uses():
    state = futoshiki.start(grid(4, [[0, 1], [14, 15]], "..43", "3412", "4321", "..34"))
    hint = futoshiki.hint(state)
    assert (hint.technique, hint.moves) == ("ends of a sign", ("r1c2=2",))
    assert (state.to_svg().count("<circle"), state.to_svg(hint=hint).count("<circle")) == (0, 1)
