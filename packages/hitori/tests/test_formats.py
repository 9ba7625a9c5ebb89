import io

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from seedcore import InvalidPuzzle, Unsupported
from seedpuzzles import hitori

ROWS = [[2, 2, 2, 4], [1, 4, 2, 3], [2, 3, 2, 1], [3, 4, 1, 2]]
TEXT = "2 2 2 4\n1 4 2 3\n2 3 2 1\n3 4 1 2"
LINE = "2224142323213412"
LINK = f"https://puzz.link/p?hitori/4/4/{LINE}"


def joined(separator, before="", after=""):
    return "\n".join(before + separator.join(map(str, row)) + after for row in ROWS)


@pytest.mark.parametrize(
    "source",
    [
        TEXT,
        f"Hitori 7, 4x4\n2026-01-05\n\n{TEXT}\n",
        f"4 4\n{TEXT}",
        f"4\n{joined('')}",
        joined(","),
        joined(".0;", after=".0"),
        joined("\t", "\t", "\t\t"),
        f"Monday,,,,\n,,,,\n{joined(',', after=',')}\n,,,,",
        joined('","', '"', '"'),
        "+---+\n" + joined(" | ", "| ", " |") + "\n+---+",
        LINE,
        " ".join(LINE),
        LINK,
        f"Try {LINK.replace('p?', 'p.html?')}.",
        f"4x4:{LINE}",
        f"https://example.org/singles.html#4x4dk%3A{LINE}",
        ROWS,
        str(np.array(ROWS)),
        np.array(ROWS, float),
        TEXT.splitlines(),
        {"puzzle": joined("").splitlines()},
        {"numbers": list(map(int, LINE))},
    ],
)
def test_every_form_gives_the_board(source):
    assert hitori.parse(source).board() == {"numbers": ROWS}


def test_the_writers():
    puzzle = hitori.parse(ROWS)
    assert (puzzle.to_text(), puzzle.to_puzzlink()) == (TEXT, LINK)
    assert (puzzle.to_tatham(), puzzle.to_numpy().tolist()) == (f"4x4:{LINE}", ROWS)
    wide = hitori.parse([[10, 36, None], [35, 1, None]])
    assert wide.to_puzzlink().endswith("/3/2/a-10.z1./")
    with pytest.raises(Unsupported, match="r1c1 has 10"):
        wide.to_tatham()


@pytest.mark.parametrize(
    ("source", "message"),
    [
        (TEXT.replace("1 4 2", "1 0 2"), "r2c2 is '0', not a number from 1 to 99"),
        (TEXT.replace("1 4 2", "1 l 2"), "r2c2 is 'l'"),
        (TEXT.replace("1 4 2", "1 2"), "row 2 has 3 cells, not 4"),
        (joined(",").replace("1,4,2", "1,,2"), "r2c2 is ''"),
        (f"5 5\n{TEXT}", "the size line says"),
        ([[1, 2.5], [2, 1]], "r1c2 is 2.5"),
        (LINK[:-1], "15 cells, not 16"),
        (LINK + "1", "17 cells, not 16"),
        (LINK[:-1] + "@", "'@' where a number should be"),
        (LINK.replace("hitori", "akari"), "not to hitori"),
        (f"4x4:{LINE[:-1]}", "15 cells, not 16"),
        (f"4x4m2:{LINE}", "options that Singles does not"),
        ("5x5dk#12345", "random seed"),
    ],
)
def test_errors_say_what_and_where(source, message):
    with pytest.raises(InvalidPuzzle, match=message):
        hitori.parse(source)


def test_a_bad_puzzle_costs_only_itself():
    parts = [TEXT, TEXT.replace("3", "x", 1), f"{TEXT}\n{TEXT}", f"{LINE}\n{LINK[:-2]}\n{LINE}"]
    outcomes = hitori.read(io.StringIO("\n\n".join(parts)), errors="return")
    good = [outcome == hitori.parse(ROWS) for outcome in outcomes]
    assert good == [True, False, True, True, True, False, True]


@pytest.mark.parametrize("variant", ["4x8", "8x4", "16x16"])
def test_a_grid_needs_no_heading(variant):
    puzzle = hitori.generate(1, variant=variant)
    assert hitori.parse(puzzle.to_text().removeprefix(f"Hitori {variant}\n")) == puzzle


@settings(max_examples=40, derandomize=True, database=None, deadline=None)
@given(
    *[st.sampled_from([2, 3, 4, 9, 16, 37, 60])] * 2,
    st.sampled_from([1, 4, 99]),
    st.integers(0, 999),
)
def test_any_board_round_trips(height, width, highest, seed):
    numbers = np.random.default_rng(seed).integers(seed % 2, highest + 1, (height, width))
    puzzle = hitori.parse([[cell or None for cell in row] for row in numbers.tolist()])
    for written in (puzzle.to_text(), puzzle.to_puzzlink(), puzzle.to_numpy()):
        assert hitori.parse(written) == puzzle
    if 0 < numbers.min() <= numbers.max() <= max(height, width):
        assert hitori.parse(puzzle.to_tatham()) == puzzle


@pytest.mark.parametrize(
    "answer",
    [
        "1010\n0000\n0010\n0100",
        "#.#.\n....\n..#.\n.#..",
        "x - x -\n- - - -\n- - x -\n- x - -",
        "# 2 # 4\n1 4 2 3\n2 3 # 1\n3 # 1 2",
        "X (2) X 4\n1 4 2 3\n2 3 X 1\n3 X 1 2",
        [[0, 2, 0, 4], [1, 4, 2, 3], [2, 3, 0, 1], [3, 0, 1, 2]],
    ],
)
def test_an_answer_may_be_marks_or_keep_its_numbers(answer):
    moves = hitori.start(hitori.parse(ROWS), answer).history
    assert [move for move in moves if move[-1] == "1"] == ["r1c1=1", "r1c3=1", "r3c3=1", "r4c2=1"]


def test_an_answer_to_another_puzzle_is_refused():
    with pytest.raises(InvalidPuzzle, match="r1c2 is '3', where the puzzle has 2"):
        hitori.check(hitori.parse(ROWS), TEXT.replace("2 2", "# 3", 1))


def test_a_position_reads_back_from_its_text():
    puzzle = hitori.generate(1, variant="11x4")
    state = hitori.start(puzzle, hitori.solve(puzzle).moves[::3])
    assert hitori.start(puzzle, state.to_text()).rows == state.rows


def test_the_key_ignores_turns_and_the_names_of_numbers():
    grid = hitori.generate(1, variant="7x4").to_numpy()
    keys = [hitori.parse(one).canonical_key() for one in (grid, 9 - grid.T, np.roll(grid, 1))]
    assert keys[0] == keys[1] != keys[2]
