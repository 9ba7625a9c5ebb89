import pytest
from hypothesis import given
from hypothesis import strategies as st

from seedcore import InvalidPuzzle
from seedcore.grid import EMPTY
from seedcore.notations import puzzlink, tatham

CELLS = st.lists(st.just([None] * 27) | st.lists(st.none() | st.integers(0, 255), max_size=4)).map(
    lambda runs: [cell for run in runs for cell in run]
)


@given(CELLS)
def test_number_streams_round_trip(cells):
    assert puzzlink.read_numbers(puzzlink.write_numbers(cells) + "/", len(cells)) == (cells, "/")
    assert tatham.read_grid(tatham.write_grid(cells), len(cells)) == cells


def test_known_streams():
    assert puzzlink.write_numbers([1, None, None, 15, 16, *[None] * 21]) == "1hf-10zg"
    assert tatham.write_grid([None, 13, 4, None, None, 1]) == "a13_4b1"


@given(CELLS)
def test_skips_round_trip(numbers):
    cells = bytes(EMPTY if number is None else number % 2 for number in numbers)
    assert tatham.read_skips(tatham.write_skips(cells)) == cells + b"\0"


def test_known_skips():
    assert tatham.write_skips(bytes([1, EMPTY, 0, *[EMPTY] * 26, 1, EMPTY])) == "AbZBb"


def test_walls_of_an_oblong():
    # Two rows of three: 10 01 side by side, and 010 between the rows.
    assert puzzlink.write_walls([0, 1, 1, 0, 0, 1], 3) == "i8"
    assert puzzlink.read_walls("I8", 3, 2) == {(0, 1), (4, 5), (1, 4)}


def test_solo_options_that_change_no_rule_pass():
    tatham.refuse_solo_rules("kr4db", "Killer Sudoku", own="k")
    with pytest.raises(InvalidPuzzle, match="killer cages, which plain Sudoku does not"):
        tatham.refuse_solo_rules("kr4db", "Sudoku")
