import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from seedcore import InvalidPuzzle, Unsupported
from seedpuzzles import skyscrapers

BOARD = {
    "top": [3, 0, 0, 1],
    "bottom": [0, 2, 0, 0],
    "left": [0, 0, 2, 0],
    "right": [0, 3, 0, 0],
    "givens": ["....", "..2.", "....", "...."],
}
TEXT = """\
    3 . . 1
  +---------+
. | . . . . | .
. | . . 2 . | 3
2 | . . . . | .
. | . . . . | .
  +---------+
    . 2 . ."""
FRAMED = ".3..1.\n......\n...2.3\n2.....\n......\n..2..."
ID = "4:3///1//2/////2///3//,f2i"
URL = "https://puzz.link/p?skyscrapers/4/4/3h1g2j2h3hl2o"


def board(**changes):
    return {"game": "skyscrapers", "board": BOARD | changes}


@pytest.mark.parametrize(
    "source",
    [
        TEXT,
        f"Towers 7, 4x4\n\n{TEXT}\n",
        TEXT.replace("-", "\u2500").replace("|", "\u2502").replace("+", "\u253c"),
        FRAMED,
        FRAMED.replace(".", "0"),
        FRAMED.replace(".", "-"),
        "\n".join(",".join(row).replace(".", "") for row in FRAMED.splitlines()),
        "\n".join("\t".join(row).replace(".", "") for row in FRAMED.splitlines()),
        ID,
        ID.replace("4:", "4dh:"),
        "https://example.org/towers.html#" + ID.replace("/", "%2F"),
        URL,
        URL.replace("puzz.link/p?skyscrapers", "pzv.jp/p.html?building"),
        board(top=["3", None, ".", 1.0]),
    ],
)
def test_every_form_gives_the_board(source):
    assert skyscrapers.parse(source).board() == BOARD


def test_the_writers():
    puzzle = skyscrapers.parse(board())
    assert (puzzle.to_text(), puzzle.to_tatham(), puzzle.to_puzzlink()) == (TEXT, ID, URL)
    assert (puzzle.size, puzzle.clues) == (4, 5)


@pytest.mark.parametrize(
    ("source", "message"),
    [
        (board(top=[3, 0, 5, 1]), "the top clue of column 3 is 5, not a blank or a number from 1"),
        (board(left=[0, 0, 2]), "the left has 3 places for clues, not 4"),
        (board(right=None), "the board has no 'right'"),
        (board(left=[0, 3, 0, 0]), "No order of row 2 shows 3 from the left and 3 from the right"),
        (board(bottom=[0, 0, 0, 1]), "No order of column 4 shows 1 from the top and 1 from the"),
        (board(givens=["4...", *["...."] * 3]), "column 1 must show 3 from the top, but show 1"),
        (board(givens=[".22.", *["...."] * 3]), "2 stands more than once in row 1"),
        (TEXT.replace("2 | . ", "  | . "), "row 3 of 4 has 5 entries.*write . for a missing clue"),
        (TEXT.replace(". 2 . |", ". 7 . |"), "r2c3 is '7'"),
        ("1234\n2341\n3412\n4123", "a corner of the top line is not blank"),
        ("4:3///1", "4 places for clues, not 16"),
        ("12:" + "/" * 47, "from 2 to 9 rows, not 12"),
        ("6dh#12345", "random seed"),
        (URL[:-1], "cut short"),
        (URL + "1", "goes on after its last cell"),
        (URL.replace("4/4", "4/5"), "is square"),
        (URL.replace("skyscrapers", "sudoku"), "not to skyscrapers"),
        (BOARD["givens"], "not a bare grid"),
    ],
)
def test_errors_say_what_and_where(source, message):
    with pytest.raises(InvalidPuzzle, match=message):
        skyscrapers.parse(source)


def test_a_bad_puzzle_costs_only_itself():
    parts = [TEXT, FRAMED[7:], f"{TEXT}\n{TEXT}", f"{ID[:-3]}9\n{URL}"]
    outcomes = skyscrapers.read(io.StringIO("\n\n".join(parts)), errors="return")
    good = [outcome == skyscrapers.parse(ID) for outcome in outcomes]
    assert good == [True, False, True, True, False, True]


@settings(max_examples=100, derandomize=True, database=None, deadline=None)
@given(st.integers(2, 9), st.data())
def test_any_size_round_trips(size, data):
    clues = st.lists(st.integers(0, size), min_size=size, max_size=size)
    sides = {"top": data.draw(clues), "right": data.draw(clues)}
    puzzle = skyscrapers.parse(board(**sides, bottom=[0] * size, left=[0] * size, givens=None))
    for text in (puzzle.to_text(), puzzle.to_line(), puzzle.to_puzzlink()):
        assert skyscrapers.parse(text) == puzzle


def test_the_key_turns_the_clues_with_the_grid():
    turned = "\n".join(map("".join, zip(*FRAMED.splitlines()[::-1], strict=True)))
    key = skyscrapers.parse(FRAMED).canonical_key()
    assert skyscrapers.parse(turned).canonical_key() == key
    assert skyscrapers.parse(board(top=[1, 0, 0, 3])).canonical_key() != key


def test_no_id_is_written_that_towers_refuses():
    with pytest.raises(Unsupported, match="no grid smaller than 3x3"):
        skyscrapers.parse("2:2/1/1/2/2/1/1/2").to_tatham()


@pytest.mark.parametrize("blank", ["-", "x", "-1"])
def test_other_blanks_and_a_side_with_no_clue(blank):
    text = ". . . .\n4 . . . . 1\n. . . . . .\n. . 3 . . .\n1 . . . . .\n. . . ."
    assert skyscrapers.parse(text.replace(".", blank)) == skyscrapers.parse(text)


def test_the_top_clues_of_the_smallest_grid_are_no_size():
    assert skyscrapers.parse("2 1\n. . . .\n. . . .\n. .").board()["top"] == [2, 1]
