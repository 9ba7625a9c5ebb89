import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from seedcore import InvalidPuzzle
from seedpuzzles import futoshiki

BOARD = {"givens": ["....", "..2.", "....", "...."], "less": [[0, 1], [7, 3], [9, 13], [15, 14]]}
TEXT = """\
. < .   .   .
            v
.   .   2   .

.   .   .   .
    ^
.   .   . > ."""
TIGHT = "0<0 0 0\n      v\n0 0 2 0\n\n0 0 0 0\n  ^\n0 0 0>0"
SHEET = ",<,,,,,\n,,,,,,v\n,,,,2,,\n,,,,,,\n,,,,,,\n,,^,,,,\n,,,,,>,"
DOTTED_SHEET = ".,<,.,,.,,.\n,,,,,,v\n.,,.,,2,,.\n,,,,,,\n.,,.,,.,,.\n,,^,,,,\n.,,.,,.,>,."
ID = "4:0,0L,0,0D,0,0,2,0,0,0,0,0,0,0U,0R,0,"


def board(**changes):
    return {"game": "futoshiki", "board": BOARD | changes}


@pytest.mark.parametrize(
    "source",
    [
        TEXT,
        f"Puzzle 7, 4x4\n\n{TEXT}\n",
        TEXT.replace("\n\n", "\n"),
        TEXT.replace("v", "\u2228").replace("^", "\u2227"),
        TEXT.replace(".", "_").replace("v", "V"),
        TEXT.replace("    ^", "     ^"),
        TIGHT,
        DOTTED_SHEET,
        DOTTED_SHEET.replace(",", "\t"),
        DOTTED_SHEET.replace(",", ";"),
        SHEET,
        f"Monday's puzzle,,,,,,\n{SHEET.replace('2', '2.0')}",
        f",,,,,,\n{SHEET}\n,,,,,,\n",
        ID,
        ID.rstrip(","),
        ID.replace("4:", "4dk:"),
        "https://example.org/unequal.html#" + ID.replace(",", "%2C"),
        board(less=[(15, 14), [0, 1], ["7", 3.0], [9, 13], [0, 1]]),
    ],
)
def test_every_form_gives_the_board(source):
    assert futoshiki.parse(source).board() == BOARD


def test_the_writers():
    puzzle = futoshiki.parse(board())
    assert (puzzle.to_text(), puzzle.to_tatham(), puzzle.to_line()) == (TEXT, ID, ID)


@pytest.mark.parametrize(
    ("source", "message"),
    [
        (board(less=[[3, 4]]), "r1c4 with r2c1, which are not neighbours"),
        (board(less=[[0, 1], [1, 0]]), "in both orders"),
        (board(less=[[0, 16]]), "from 0 to 15, not 16"),
        (board(less=None), "the board has no 'less'"),
        (board(givens=["32..", *["...."] * 3]), "r1c1 must be less than r1c2, but they hold 3"),
        (TEXT.replace("2", "7"), "r2c3 is '7'"),
        (TEXT.replace("    ^", "      ^"), "below row 3 is not under one cell"),
        (TEXT.replace(". < .", "< . ."), "row 1 has a < that is not between two cells"),
        (TEXT.replace(". < .", ". <>."), "row 1 has a < that is not between two cells"),
        (f"{TEXT}\n^", "signs below the last row"),
        (f"v\n{TEXT}", "stands under no row"),
        (SHEET.replace("<", "").replace("v", ""), "write a . in the first row"),
        (ID.replace("4:", "4a:"), "Adjacent mode"),
        (ID.replace("0L", "0U"), "r1c2 has a sign that points off the grid"),
        (ID.replace("0L", "0X"), "r1c2 of the game id is '0X'"),
        (ID[:-2], "15 cells, not 16"),
        ("5dk#12345", "random seed"),
        (BOARD["givens"], "not a bare grid"),
    ],
)
def test_errors_say_what_and_where(source, message):
    with pytest.raises(InvalidPuzzle, match=message):
        futoshiki.parse(source)


def test_a_bad_puzzle_costs_only_itself():
    parts = [TEXT, TEXT.replace("2", "9"), f"{TEXT}\n{TIGHT}", f"{ID[:-2]}\n{ID}"]
    outcomes = futoshiki.read(io.StringIO("\n\n".join(parts)), errors="return")
    good = [outcome == futoshiki.parse(ID) for outcome in outcomes]
    assert good == [True, False, True, True, False, True]


@settings(max_examples=100, derandomize=True, database=None, deadline=None)
@given(st.integers(4, 9), st.data())
def test_any_size_round_trips(size, data):
    pairs = [(cell, cell + 1) for cell in range(size**2) if (cell + 1) % size]
    pairs += [(cell, cell + size) for cell in range(size**2 - size)]
    turns = data.draw(st.dictionaries(st.sampled_from(pairs), st.sampled_from([1, -1])))
    less = [pair[::turn] for pair, turn in turns.items()]
    puzzle = futoshiki.parse(board(givens=["." * size] * size, less=less))
    assert puzzle.less == sorted(less)
    for text in (puzzle.to_text(), puzzle.to_tatham()):
        assert futoshiki.parse(text) == puzzle


def test_an_answer_may_keep_its_signs():
    puzzle = futoshiki.generate("A7K3Q")
    solved = futoshiki.start(puzzle, futoshiki.solve(puzzle).moves)
    assert set("<>^v") & set(solved.to_text())
    assert futoshiki.check(puzzle, solved.to_text()).solved


def test_the_key_turns_the_signs_with_the_grid():
    key = futoshiki.parse(TEXT).canonical_key()
    mirrored = board(
        givens=["....", ".2..", "....", "...."], less=[[3, 2], [4, 0], [10, 14], [12, 13]]
    )
    assert futoshiki.parse(mirrored).canonical_key() == key
    assert futoshiki.parse(TEXT.replace("<", ">")).canonical_key() != key


def test_a_label_says_the_signs():
    labels = [field.label for field in futoshiki.parse(TEXT).layout().fields]
    assert "Row 1, column 4, greater than the cell below" in labels


def test_a_sign_in_a_sheets_first_column_needs_no_delimiter():
    trimmed = SHEET.replace(",,^,,,,", "^")
    assert (8, 12) in futoshiki.parse(trimmed).less


@pytest.mark.parametrize("blank", [" -", " x", "-1"])
def test_other_blanks(blank):
    text = " . <  .    .    .\n 2    . >  .    .\n      v\n .    .    .    .\n .    .    .    ."
    assert futoshiki.parse(text.replace(" .", blank)) == futoshiki.parse(text)
