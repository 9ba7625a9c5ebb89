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


def small_link(body, count):
    return puzzlink.find(f"https://example.org/p?akari/{count}/1/{body}", "akari")


@given(CELLS.filter(bool))
def test_small_numbers_and_characters_round_trip(numbers):
    clues = [0, 1, 2, 3, 4, puzzlink.UNKNOWN]
    cells = [None if number is None else clues[number % 6] for number in numbers[:999]]
    body = puzzlink.write_small_numbers(cells)
    for ending in ("", "/", "."):
        assert puzzlink.read_small_numbers(small_link(body + ending, len(cells))) == cells
    signs = [None if cell is None else "01234B_"[cell] for cell in cells]
    assert tatham.read_characters(tatham.write_characters(signs), len(signs), "01234B") == signs


def test_known_small_numbers():
    cells = [1, 2, None, 3, None, None, None, puzzlink.UNKNOWN, None, 4]
    assert puzzlink.write_small_numbers(cells) == "17dg.ge"


@pytest.mark.parametrize(
    ("body", "message"),
    [("17", "3 of 4 cells"), ("1k", "6 cells where 4 fit"), ("1f", "'f'"), ("j1", "goes on")],
)
def test_damaged_small_numbers(body, message):
    with pytest.raises(InvalidPuzzle, match=message):
        puzzlink.read_small_numbers(small_link(body, 4))


@pytest.mark.parametrize(
    ("text", "commas", "found"),
    [
        ("Try 7x5m2:c2b4.", False, (7, 5, "m2", "c2b4")),
        ("2x3:a1B,easy", False, (2, 3, "", "a1B")),
        ("4:aa_4,m24a6,,", True, (4, 4, "", "aa_4,m24a6")),
        ("https://example.org/bridges.html#7x5m2%3Ac2b4", False, (7, 5, "m2", "c2b4")),
        ("https://example.org/loopy.html#7x5t0:c2b4", False, None),
        ("Monday 10:30am, 7x7: hard", False, None),
    ],
)
def test_a_game_id_is_found_in_its_line(text, commas, found):
    assert tatham.find(text, "Bridges", commas=commas) == found


def test_a_random_seed_is_no_game_id():
    with pytest.raises(InvalidPuzzle, match="only Bridges can expand"):
        tatham.find("7x7m2#12345", "Bridges")
