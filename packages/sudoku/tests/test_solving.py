import os
import pickle
import signal
import subprocess
import sys
import time

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import seedcore
from seedcore.testing import codes
from seedpuzzles import sudoku
from seedpuzzles.sudoku import checker

EMPTY = "." * 81
UNSOLVABLE = "12345678." + "........9" + "." * 63
PUZZLE = sudoku.generate("A7K3Q", level="hard")
BANDS = {
    "easy": (36, 45),
    "medium": (30, 35),
    "hard": (26, 30),
    "expert": (24, 27),
    "evil": (22, 25),
}


@pytest.mark.parametrize("level", BANDS)
@pytest.mark.parametrize("variant", ["9x9", "9x9-symmetric"])
def test_clue_counts_cover_the_band(variant, level):
    puzzles = list(sudoku.generate_many(70, "BAND", level=level, variant=variant))
    low, high = BANDS[level]
    assert {puzzle.clues for puzzle in puzzles} == set(range(low, high + 1))
    assert {grade.level for grade in sudoku.grade_many(puzzles)} == {level}
    turned = [((p.to_numpy() > 0) == (p.to_numpy()[::-1, ::-1] > 0)).all() for p in puzzles]
    assert turned == [variant == "9x9-symmetric"] * 70


@given(codes, st.sampled_from(["4x4", "6x6", "9x9"]), st.data())
def test_the_counter_agrees_with_the_checker(code, variant, data):
    puzzle = sudoku.generate(code, variant=variant)
    grid = puzzle.to_numpy()
    index = st.integers(0, puzzle.size - 1)
    for row, col, value in data.draw(st.lists(st.tuples(index, index, index), max_size=12)):
        grid[row, col] = value + 1 if row == col else 0
    expected = checker.count(grid, puzzle.box, 30, 10**7)[0]
    (found,) = sudoku.count_many(grid[None], 30, errors="return")
    assert found == expected or (expected == 0 and "clash" in str(found))


def test_there_are_288_small_grids():
    assert sudoku.count("." * 16, None) == 288
    assert checker.count(np.zeros((4, 4), np.int8), (2, 2), 1000, 10**6)[0] == 288


@pytest.mark.parametrize("verb", [sudoku.solve, sudoku.grade, sudoku.hint, sudoku.verify])
def test_no_solution_and_several_are_told_apart(verb):
    with pytest.raises(seedcore.NoSolution):
        verb(UNSOLVABLE)
    with pytest.raises(seedcore.MultipleSolutions):
        verb(EMPTY)


@pytest.mark.parametrize("verb", [sudoku.count, sudoku.solve, sudoku.grade, sudoku.verify])
def test_a_spent_budget_is_never_no_solution(verb):
    with pytest.raises(seedcore.BudgetExceeded, match="budget of 1 nodes"):
        verb(sudoku.generate("A7K3Q", level="evil"), budget=1)


@pytest.mark.parametrize(
    "options", [{"limit": 0}, {"limit": 2**70}, {"budget": -1}, {"budget": "9"}]
)
def test_bad_limits(options):
    with pytest.raises(seedcore.Unsupported):
        sudoku.count(PUZZLE, **options)


@pytest.mark.parametrize("shape", [(3, 81), (3, 9, 9)])
@pytest.mark.parametrize("dtype", [np.uint8, np.int64, np.float32])
def test_arrays_give_arrays(shape, dtype):
    puzzles = list(sudoku.generate_many(3, 1))
    array = np.stack([puzzle.to_numpy() for puzzle in puzzles]).reshape(shape).astype(dtype)
    solved = sudoku.solve_many(array, workers=2)
    assert solved.shape == shape
    assert (solved.reshape(3, 9, 9) == [sudoku.solve(p).to_numpy() for p in puzzles]).all()
    assert sudoku.count_many(array).tolist() == [1, 1, 1]
    assert sudoku.grade_many(array) == sudoku.grade_many(puzzles)
    assert sudoku.solve_many(array[:0]).shape == (0, *shape[1:])


def test_bad_items_of_an_array_are_named():
    array = np.stack([PUZZLE.to_numpy().astype(int)] * 6)
    array[1, 0, 0], array[2, 0, 1], array[3, 0, :2] = 257, -1, 5
    array[4] = sudoku.parse(UNSOLVABLE).to_numpy()
    counts = sudoku.count_many(array, errors="return")
    assert [counts[0], *counts[4:]] == [1, 0, 1]
    assert [str(error)[:10] for error in counts[1:4]] == ["r1c1 is 25", "r1c2 is -1", "the givens"]
    assert isinstance(sudoku.solve_many(array, errors="return")[4], seedcore.NoSolution)
    with pytest.raises(seedcore.InvalidPuzzle, match="item 1: r1c1 is 257"):
        sudoku.solve_many(array)


@pytest.mark.parametrize("dtype", ["i1", "u1", "<i2", ">i2", "u8"])
def test_every_integer_array_is_read_by_value(dtype):
    array = np.asfortranarray(np.stack([PUZZLE.to_numpy().astype(dtype)] * 4))
    row, col = np.argwhere(array[0] == 0)[0]
    array[1:3, row, col] = np.array([-1, 255]).astype(dtype)  # The engine's byte for "empty".
    solved = sudoku.solve_many(array, errors="return")
    assert [type(item) for item in solved[1:3]] == [seedcore.InvalidPuzzle] * 2
    assert (np.stack(solved[::3]) == sudoku.solve(PUZZLE).to_numpy()).all()


def test_sparse_16x16_grids_are_counted_in_few_nodes():
    solution = sudoku.solve(sudoku.generate(1, variant="16x16", level="easy")).to_numpy()
    array = solution * (np.random.RandomState(1).rand(300, 16, 16) < 0.32)
    assert sudoku.count_many(array, budget=20_000).tolist() == [2] * 300


def test_the_key_ignores_rotations_and_reflections_only():
    grid = PUZZLE.to_numpy()
    images = [np.rot90(side, turns) for side in (grid, grid.T) for turns in range(4)]
    assert {sudoku.parse(image).canonical_key() for image in images} == {PUZZLE.canonical_key()}
    assert sudoku.parse(grid[[1, 0, *range(2, 9)]]).canonical_key() != PUZZLE.canonical_key()
    six = sudoku.generate(1, variant="6x6")
    board = {"box": [3, 2], "givens": six.to_numpy().T}
    assert sudoku.parse({"game": "sudoku", "board": board}).canonical_key() == six.canonical_key()


def test_a_grade_keeps_its_steps_when_pickled():
    grade = sudoku.grade(PUZZLE)
    assert pickle.loads(pickle.dumps(grade)).to_dict() == grade.to_dict()


def test_the_portable_counter_makes_the_same_puzzles():
    program = (
        "from seedpuzzles import sudoku; print(sudoku._engine.instruction_set()); "
        "print(*(p.to_line() for p in sudoku.generate_many(20, 1, level='evil')))"
    )
    environment = os.environ | {"SEEDPUZZLES_SIMD": "off"}
    output = subprocess.check_output([sys.executable, "-c", program], env=environment, text=True)
    ours = [puzzle.to_line() for puzzle in sudoku.generate_many(20, 1, level="evil")]
    assert output.split() == ["portable", *ours]


@pytest.mark.skipif(os.name != "posix", reason="needs SIGINT")
@pytest.mark.parametrize(
    "call",
    [
        "count('.' * 81, None, budget=10**15)",
        "count_many(['.' * 81, '.' * 256], None, budget=10**15, workers=2)",
    ],
)
def test_ctrl_c_stops_an_endless_search(call):
    program = (
        "import signal; signal.signal(signal.SIGINT, signal.default_int_handler); "
        f"from seedpuzzles import sudoku; print(flush=True); sudoku.{call}"
    )
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", program], **pipes) as process:
        try:
            process.stdout.readline()
            time.sleep(0.3)
            process.send_signal(signal.SIGINT)
            assert b"KeyboardInterrupt" in process.communicate(timeout=30)[1]
        finally:
            process.kill()
