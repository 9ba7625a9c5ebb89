"""Grids as Queens players keep them: with no heading, in colours, and with regions in pieces."""

import io
import json
import re
from itertools import pairwise, permutations

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from seedcore import InvalidPuzzle, Unsupported
from seedpuzzles import starbattle
from seedpuzzles.starbattle import checker

EIGHT = starbattle.generate(1, variant="8x8-1")
TEN = starbattle.generate(1, variant="10x10-2")
GRID, TEN_GRID = "\n".join(EIGHT.regions), "\n".join(TEN.regions)
SMALL = "AABCC\nABBCC\nABDDC\nEBDDC\nEEEDD"
SPLIT = starbattle.parse(SMALL.replace("EEEDD", "EEEDA"))
PALETTES = {
    "names": ["red", "blue", "Green", "pink", "grey", "orange", "purple", "yellow"],
    "shades": [
        "light blue",
        "dark blue",
        "red",
        "pale green",
        "dark green",
        "teal",
        "sand",
        "coral",
    ],
    "spanish": ["rojo", "azul", "verde", "rosa", "gris", "marrón", "lila", "blanco"],
    "initials": ["R", "LB", "DB", "G", "P", "PK", "O", "Y"],
    "both cases": list("bBgGpPry"),
    "numbers": list("01234567"),
    "codes": [f"#{n}0a{n}FF" for n in range(8)],
    "rgb": [f"rgb({n}, 20, 255)" for n in range(8)],
    "emoji": [*map(chr, range(0x1F7E5, 0x1F7EC)), "\u2b1c\ufe0f"],
}


def painted(palette):
    return [[PALETTES[palette][ord(letter) - 65] for letter in row] for row in EIGHT.regions]


def read(text, **options):
    return list(starbattle.read(io.StringIO(text), errors="return", **options))


@pytest.mark.parametrize("palette", PALETTES)
@pytest.mark.parametrize("gap", [" ", ",", ", ", "\t", ";", " | "])
def test_a_grid_of_colours_as_text(palette, gap):
    text = "\n".join(map(gap.join, painted(palette)))
    titled = f"Queens for a very rainy day in May\n{text}\nGood luck to you all"
    assert read(f"{text}\n\n{titled}\n{text}", stars=1) == [EIGHT] * 3


@pytest.mark.parametrize("palette", PALETTES)
def test_a_grid_of_colours_as_data(palette):
    rows = painted(palette)
    board = {"game": "starbattle", "board": {"regions": rows}}
    for form in (rows, np.array(rows), json.dumps(rows), json.dumps(rows, indent=1), board):
        assert starbattle.parse(form, stars=1) == EIGHT


@pytest.mark.parametrize("gap", [" ", "/", ","])
def test_rows_on_one_line(gap):
    assert read(f"{gap.join(EIGHT.regions)}\n" * 2, stars=1) == [EIGHT] * 2
    assert starbattle.parse(f"2*{gap.join(TEN_GRID.split()).replace(gap, '')}") == TEN


def test_a_line_of_cells_that_is_cut_short_is_no_title():
    line = f"2*{','.join(''.join(TEN.regions))}"
    first, second = read(f"{line}\n{line[:-2]}")
    assert (first, str(second)) == (TEN, "line 2: the line has 99 cells, which make no square")


def test_other_programs_shapes():
    rows, numbers = painted("names"), np.array(painted("numbers"), int)
    forms = [{"size": 8, "colorRegions": rows}, numbers.ravel().tolist(), (numbers + 100).tolist()]
    assert read("\n".join(map(json.dumps, forms)), stars=1) == [EIGHT] * 3
    assert read(f"8 8\n{GRID}\n8\n{GRID}\n0 0", stars=1) == [EIGHT] * 2
    assert starbattle.parse({"grid": TEN_GRID, "stars": 2}) == TEN


def test_a_row_of_colours_that_is_short_is_named():
    rows = painted("names")
    del rows[4][0]
    with pytest.raises(InvalidPuzzle, match="row 5 has 7 cells"):
        starbattle.parse("\n".join(map(",".join, rows)), stars=1)


def test_a_misspelt_colour_is_named():
    rows = painted("names")
    rows[2][3] = "bleu"
    with pytest.raises(InvalidPuzzle, match="has 9; the smallest is 'bleu', at r3c4"):
        starbattle.parse("\n".join(map(",".join, rows)), stars=1)


def test_stars_is_for_grids_that_do_not_say():
    with pytest.raises(InvalidPuzzle, match="for Queens, give --stars 1 or stars=1"):
        starbattle.parse(GRID)
    assert starbattle.parse(TEN_GRID, stars=2) == starbattle.parse(TEN.to_text(), stars=2) == TEN
    assert list(starbattle.scan(io.StringIO(f"\n{GRID}"), stars=1)) == [(2, EIGHT)]
    assert isinstance(read(GRID)[0], InvalidPuzzle), "the last call's stars are not kept"


@pytest.mark.parametrize("form", [TEN.to_text(), TEN.to_line(), json.dumps(TEN.to_dict()), TEN.id])
def test_stars_never_changes_a_puzzle_that_states_its_own(form):
    message = "the puzzle gives its stars as 2, not 1"
    with pytest.raises(InvalidPuzzle, match=message):
        starbattle.parse(form, stars=1)
    assert re.fullmatch(rf"line \d: {message}", str(read(form, stars=1)[0]))


@pytest.mark.parametrize("stars", [0, 7, "1", True, 1.5])
def test_bad_stars_are_refused_before_reading(stars):
    with pytest.raises(Unsupported, match="stars must be a whole number from 1 to 6"):
        starbattle.read("no such file", stars=stars)


@pytest.mark.parametrize(
    "rating",
    [
        *("Difficulty: 2 stars", "Tuesday, rated 2\u2605", "Difficulty,2 stars,,", "Level: 2*"),
        *("Difficulty: hard (2 stars)", "Difficulty:\n2 stars", "2 stars out of 5", "2/2 stars"),
        *(
            "A 2-star rating",
            "Rating (stars): 2",
            "Hard: 4 stars",
            "Grade - 2 \u2b50",
            "8*8",
            "Tuesday (2 stars)",
            "Schwierigkeit: 2\u2605",
        ),
    ],
)
def test_a_rating_is_no_rule(rating):
    with pytest.raises(InvalidPuzzle, match="can take 1 star or more"):
        starbattle.parse(f"{rating}\n{GRID}")
    assert starbattle.parse(f"{rating}\n{GRID}", stars=1) == EIGHT
    assert starbattle.parse(f"1 star\n{rating}\n{GRID}") == EIGHT
    assert starbattle.parse(f"{rating}\n{SMALL}").stars == 1


@pytest.mark.parametrize(
    "heading",
    [
        *("10x10/2\u2605 Normal", "2 stars, difficulty: hard", "Difficulty: hard, 2 stars", "10 2"),
        *("Level 5: 2 stars", "Difficulty: 1 star, 2 stars per row", "Difficulty: hard Stars: 2"),
        *("Rated 1 star. Stars per row: 2", "2 stars Difficulty: 1 star", "Puzzle 3 (2-star)"),
        *("Difficulty: 1 star\n2 stars", "Level 5\n2 stars", "10/2 stars", "2\u2605 10x10"),
    ],
)
def test_the_rule_is_found_beside_a_rating(heading):
    assert starbattle.parse(f"{heading}\n{TEN_GRID}") == TEN


def test_a_heading_with_two_rules_asks():
    text = f"Hard, 1 star; for fans of 2 stars\n{TEN_GRID}"
    with pytest.raises(InvalidPuzzle, match="gives 1 and 2 stars"):
        starbattle.parse(text)
    assert starbattle.parse(text, stars=2) == TEN


@settings(max_examples=30, derandomize=True, database=None, deadline=None)
@given(st.integers(4, 6), st.randoms(use_true_random=False))
def test_both_counters_count_regions_in_pieces(size, random):
    labels = [*range(size), *(random.randrange(size) for _ in range(size**2 - size))]
    random.shuffle(labels)
    grid = np.reshape(labels, (size, size))
    ways = sum(
        all(abs(a - b) > 1 for a, b in pairwise(order)) and len({*grid[range(size), order]}) == size
        for order in permutations(range(size))
    )
    puzzle = starbattle.parse(grid)
    assert starbattle.count(puzzle, None) == checker.count(puzzle.regions, 1, 999, 10**6)[0] == ways
    assert starbattle.parse(puzzle.to_line()) == starbattle.parse(puzzle.to_text()) == puzzle


def test_a_region_in_pieces_has_no_link_and_needs_no_new_format():
    with pytest.raises(Unsupported, match="region A is in pieces"):
        SPLIT.to_puzzlink()
    assert json.loads(SPLIT.to_line()) == SPLIT.to_dict()
    assert SPLIT.to_dict()["format"] == 1


def test_a_picture_shows_which_pieces_belong_together():
    for picture in (SPLIT.to_svg(theme="print"), SPLIT.to_svg(coordinates=True)):
        assert sorted(re.findall(">([A-E])</text>", picture)) == list("AABCDE")
    assert SPLIT.to_svg() == SPLIT.with_colours().to_svg() != SPLIT.with_colours(False).to_svg()
