import pytest
from hypothesis import given
from hypothesis import strategies as st

import seedcore
from seedpuzzles.bench import Suite, cpsat
from seedpuzzles.bench.judging import Judge
from seedpuzzles.bench.sessions import Reply

SUDOKU = seedcore.game("sudoku")
ONE, NONE, SEVERAL = (puzzle for puzzle, _ in Suite.seeded("sudoku", 1, levels="easy"))
PUZZLES = [seedcore.game(name).generate(1) for name in (*cpsat.GAMES, "freecell")]
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(),
    lambda inner: st.lists(inner) | st.dictionaries(st.sampled_from(["rows", "moves", ""]), inner),
    max_leaves=8,
)


def right_for(task, value, kind="answer"):
    verdicts = (Judge("sudoku", task).judge(p, Reply(kind, value, 0)) for p in (NONE, ONE, SEVERAL))
    return [count for count, (outcome, _) in enumerate(verdicts) if outcome == "right"]


@pytest.mark.parametrize(
    ("task", "value", "counts"),
    [
        ("solve", None, [0]),
        ("solve", "Puzzle has no solution.\n", [0]),
        ("solve", "NONE", [0]),
        ("solve", "several", [2]),
        ("solve", "", []),
        ("solve", ONE.to_line(), []),
        ("solve", f"Solved in 3 ms: {SUDOKU.solve(ONE).to_line()}\nbye", [1]),
        ("count", 0, [0]),
        ("count", "1\n", [1]),
        ("count", 17, [2]),
        ("count", "There are 12 solutions to the puzzle.", [2]),
        ("count", "The solution to the puzzle is unique.", [1]),
        ("count", "not unique", [2]),
        ("count", True, []),
        ("count", -1, []),
        ("count", None, []),
    ],
)
def test_a_reply_is_right_only_for_the_puzzles_that_it_fits(task, value, counts):
    assert right_for(task, value) == counts


def test_any_solution_of_an_ambiguous_puzzle_is_right():
    found = cpsat.timed_solutions(SEVERAL, 2)[0]
    assert [right_for("solve", rows) for rows in found] == [[2], [2]]


def test_a_claim_that_the_engine_cannot_settle_is_neither_right_nor_wrong(monkeypatch):
    count = SUDOKU.count
    monkeypatch.setattr(SUDOKU, "count", lambda puzzle: count(puzzle, budget=0))
    empty = SUDOKU.parse("." * 81)
    assert Judge("sudoku", "solve").judge(empty, Reply("none", None, 0))[0] == "unproved"


@given(st.sampled_from(PUZZLES), JSON)
def test_junk_is_wrong(puzzle, value):
    assert Judge(puzzle.game, "solve").judge(puzzle, Reply("answer", value, 0))[0] == "wrong"
