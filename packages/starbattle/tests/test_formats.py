import io

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from seedcore import InvalidPuzzle
from seedpuzzles import starbattle

ROWS = ["AABCC", "ABBCC", "ABDDC", "EBDDC", "EEEDD"]
GRID = "\n".join(ROWS)
PUZZLE = starbattle.parse(ROWS)
TEN = starbattle.generate(1, variant="10x10-2")
NUMBERS = [[ord(letter) - 65 for letter in row] for row in TEN.regions]


def read(text):
    return list(starbattle.read(io.StringIO(text), errors="return"))


def test_the_board_the_text_and_the_link():
    assert PUZZLE.board() == {"stars": 1, "regions": ROWS}
    assert PUZZLE.to_text().splitlines()[:2] == ["1 star", "A A B C C"]
    # Walls across: 0110 1010 1101 1101 0010. Walls down: 01000 00110 10000 01101.
    assert PUZZLE.to_puzzlink() == "https://puzz.link/p?starbattle/5/5/1/dbei86gd"
    assert starbattle.parse("see http://pzv.jp/p.html?starbattle/5/5/1/DBEI86GD/") == PUZZLE


@pytest.mark.parametrize(
    "text",
    [
        GRID.lower(),
        GRID.translate({letter: letter + 0xFEE0 for letter in range(65, 70)}),
        GRID.translate(str.maketrans("ABCDE", "ZQ7X0")),
        GRID.replace("\n", "\n\n"),
        f"Puzzle\n{GRID}\n",
        f"PUZZLES\nStar Battle 2, from Sunday's paper\n\n{GRID}\nGood luck!",
        "\n".join(",".join(f'"{letter}"' for letter in row) + ",," for row in ROWS),
        "\n".join(f"| {' | '.join(row)} |\n|---|---|" for row in ROWS),
    ],
)
def test_grids_as_people_write_them(text):
    assert starbattle.parse(text) == PUZZLE


@pytest.mark.parametrize(
    "heading", ["2 stars", "Stars: 2", "stars;2;;", "10x10-2", "10 10 2", "2★"]
)
@pytest.mark.parametrize(
    ("gap", "form"), [(" ", "{}"), ("\t", "{}.0"), (";", "{},0"), (",", "{:02}"), (" ", "{:.18e}")]
)
def test_headings_and_numbered_regions(heading, gap, form):
    rows = (gap.join(form.format(number + 1) for number in row) for row in NUMBERS)
    assert starbattle.parse("\n".join([heading, *rows])) == TEN


def test_one_line_of_letters_lists_and_arrays():
    assert starbattle.parse(f"2 stars\n{''.join(TEN.regions)}") == TEN
    for regions in (NUMBERS, np.array(NUMBERS), np.array(NUMBERS, float)):
        board = {"stars": "2", "regions": regions}
        assert starbattle.from_dict({"game": "starbattle", "board": board}) == TEN


def test_a_heading_holds_for_later_grids_of_its_size_only():
    ten = "\n".join(TEN.regions)
    assert read(f"2 stars\n{ten}\n{ten}\n\n{GRID}") == [TEN, TEN, PUZZLE]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (GRID.replace("E", "A"), "needs 5 regions, and this has 4"),
        (GRID.replace("ABDDC", "ABDD"), "row 3 has 4 cells"),
        (GRID[1:], "its height is 5, but row 1 has 4 cells"),
        (GRID.replace("ABDDC", "AB?DC"), r"r3c3 is '\?'"),
        ("\n".join(TEN.regions), "put a line such as '2 stars' above it"),
        (f"7 stars\n{GRID}", "stars must be a whole number from 1 to 6"),
        ("\n".join(["A" * 26] * 26), "from 1 to 25 rows, not 26"),
        (starbattle.solve(TEN).to_text(), "it is an answer"),
        (PUZZLE.to_line()[:-1], "cut short: its walls take 8 characters, not 7"),
        (PUZZLE.to_line() + "0", "goes on too long"),
        (PUZZLE.to_line()[:-1] + "z", "'z' among its walls"),
        (PUZZLE.to_line().replace("5/5", "5/6"), "the link is 5 by 6"),
        (PUZZLE.to_line().replace("5/5", "999/999"), "not 999"),
        (PUZZLE.to_line().replace("starbattle", "kakuro"), "'kakuro'"),
        (PUZZLE.to_line().replace("p?", ""), "not a puzz.link URL"),
    ],
)
def test_errors_say_what_and_where(text, message):
    with pytest.raises(InvalidPuzzle, match=message):
        starbattle.parse(text)


@pytest.mark.parametrize("bad", [GRID[6:], GRID.replace("EEEDD", "EEEDF"), PUZZLE.to_line()[:-2]])
def test_a_bad_puzzle_costs_only_itself(bad):
    first, error, last = read(f"{GRID}\n\n{bad}\n\n{GRID}")
    assert (first, last, str(error)[:7]) == (PUZZLE, PUZZLE, "line 7:")


def test_a_row_too_many_is_reported():
    assert isinstance(read(f"{GRID}\nEEEDD\n{PUZZLE.to_line()}")[1], InvalidPuzzle)


@given(st.integers(1, 25), st.integers(1, 6), st.booleans())
def test_links_round_trip_at_every_size(size, stars, nested):
    regions = [[max(row, col) if nested else col for col in range(size)] for row in range(size)]
    board = {"stars": stars, "regions": regions}
    puzzle = starbattle.from_dict({"game": "starbattle", "board": board})
    assert starbattle.parse(puzzle.to_line()) == starbattle.parse(puzzle.to_text()) == puzzle


def test_turned_and_relabelled_grids_share_a_key():
    def key(regions, stars=2):
        board = {"stars": stars, "regions": regions}
        return starbattle.from_dict({"game": "starbattle", "board": board}).canonical_key()

    grid = np.array(NUMBERS)
    assert {key(np.rot90(grid)), key(grid.T), key(9 - grid)} == {TEN.canonical_key()}
    assert key(grid, 1) != TEN.canonical_key()
