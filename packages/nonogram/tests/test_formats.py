import io

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from seedcore import InvalidPuzzle, Unsupported
from seedpuzzles import nonogram

PICTURE = ["11010", "00000", "10101", "01110"]
BOARD = {"rows": [[2, 1], [], [1, 1, 1], [3]], "columns": [[1, 1], [1, 1], [2], [1, 1], [1]]}
PUZZLE = nonogram.parse(PICTURE)
ROWS, COLUMNS = "2 1\n0\n1 1 1\n3\n", "1 1\n1 1\n2\n1 1\n1\n"
NON = "width 5\nheight 4\n\nrows\n2,1\n0\n1,1,1\n3\n\ncolumns\n1,1\n1,1\n2\n1,1\n1\n"
ID = "5x4:1.1/1.1/2/1.1/1/2.1//1.1.1/3"
TEXT = """\
      | 1 1 . 1 .
      | 1 1 2 1 1
------+----------
  2 1 | . . . . .
    0 | . . . . .
1 1 1 | . . . . .
    3 | . . . . ."""
FORMS = {
    "non": NON,
    "non with a blank line for a blank clue": NON.replace("\n0\n", "\n\n"),
    "non without a size": NON.partition("\n\n")[2].replace("\n0\n", "\n\n"),
    "non, double spaced": NON.replace("\n", "\n\n"),
    "non in capitals, with a title": f'My puzzle\ntitle "rows"\n{NON.upper()}goal "0"\n',
    "nin": f"5 4\n{ROWS}{COLUMNS}",
    "mk": f"4 5\n{ROWS}#\n{COLUMNS}",
    "cwd": f"4\n5\n{ROWS}\n{COLUMNS}",
    "id": ID,
    "id under a title that starts like a keyword": f"By the sea\nRows of boats\n{ID}",
    "id with a zero": ID.replace("//", "/0/"),
    "id in a URL": f"https://example.org/pattern.html#{ID.replace(':', '%3A')}",
    "text": TEXT,
    "text without its spacing": "\n".join(" ".join(line.split()) for line in TEXT.splitlines()),
    "xml": PUZZLE.to_xml(),
    "link": PUZZLE.to_puzzlink(),
}


def board(**parts):
    return {"game": "nonogram", "board": BOARD | parts}


@pytest.mark.parametrize("form", FORMS)
def test_each_form_reads(form):
    assert nonogram.parse(FORMS[form]).board() == BOARD


def test_what_is_written():
    assert (PUZZLE.to_non(), PUZZLE.to_line(), PUZZLE.to_text()) == (NON, ID, TEXT)


@pytest.mark.parametrize("form", ["non", "nin", "mk", "cwd", "id", "text"])
def test_a_bad_puzzle_does_not_lose_the_others(form):
    good = FORMS[form]
    bad = "9".join(good.rsplit("3", 1))
    first, error, last = nonogram.read(io.StringIO(f"{good}\n{bad}\n{good}"), errors="return")
    assert first == last == PUZZLE
    assert isinstance(error, InvalidPuzzle)
    assert str(error).startswith(f"line {good.count(chr(10)) + 2}: the clue of ")


@pytest.mark.parametrize(
    ("source", "message"),
    [
        (ID[:-1] + "4", "row clues add up to 10 and the column clues to 9"),
        (ID.replace("1.1.1", "1.2.1"), r"row 3 \(1 2 1\) needs 6 cells, and the row has 5"),
        (ID.replace("/2/", "/5/"), r"column 3 \(5\) needs 5 cells, and the column has 4"),
        (ID[:-1] + "999", "row 4 has a block of 999 cells"),
        (ID.replace("2.1", "2.0.1"), "row 1 has a 0 among its blocks"),
        (ID[:-2], "has 8 clues, and its size needs 9"),
        (ID + ",B", "do not span the 20"),
        (ID + ",Fn", "marks in row 2 do not fit its clue, 0"),
        ("5x4#123", "random seed"),
        ("201x1:1", "1 to 200 columns, not 201"),
        (NON.replace("height 4", "height 6"), "gives 6 rows, and 4 have clues"),
        (NON.partition("columns")[0], "no 'columns' section"),
        (NON.replace("2,1", "2a,1b"), "colour nonogram"),
        (NON.replace("2,1", "2,-1"), "row 1 has '-1'"),
        (FORMS["xml"].replace("<count>3", '<count color="red">3'), "colour nonogram"),
        (FORMS["xml"].replace('"grid"', '"triddler"'), "triddler"),
        ("2 3\n1\n0\n0\n0\n1\n", "either number as the height"),
        (f"5 4\n{ROWS}", "needs 9 clues, and there are 4"),
        ("https://puzz.link/p?nonogram/5/4/111", "cut short"),
        ("hello", "starts no known format"),
        (board(rows=[[1.5]]), "a block of row 1"),
        (["1.", "01"], "r1c2 of the picture is blank"),
    ],
)
def test_an_error_says_what_and_where(source, message):
    with pytest.raises(InvalidPuzzle, match=message):
        nonogram.parse(source)


def test_given_cells_are_kept_or_refused():
    puzzle = nonogram.parse(board(givens=["..0..", ".....", "1....", "....."]))
    assert puzzle.to_tatham() == ID + ",cHj"
    for write in (puzzle.to_non, puzzle.to_xml, puzzle.to_puzzlink):
        with pytest.raises(Unsupported, match="given cells"):
            write()


@st.composite
def pictures(draw):
    height, width = draw(st.integers(1, 7)), draw(st.integers(1, 70))
    number = draw(st.integers(0, 2 ** (height * width) - 1))
    return np.array(list(f"{number:0{height * width}b}"), int).reshape(height, width)


@given(pictures(), st.sets(st.integers(0, 489), max_size=4))
def test_every_writer_round_trips(picture, shown):
    puzzle = nonogram.parse(picture)
    for text in (puzzle.to_non(), puzzle.to_xml(), puzzle.to_puzzlink(), puzzle.to_line()):
        assert nonogram.parse(text) == puzzle
    givens = np.where(np.isin(np.arange(picture.size), list(shown)), picture.ravel(), -1)
    helped = nonogram.parse(board(**puzzle.board(), givens=givens.reshape(picture.shape)))
    assert nonogram.parse(helped.to_line()) == nonogram.parse(helped.to_text()) == helped


@given(pictures())
def test_turned_and_mirrored_pictures_share_a_key(picture):
    images = [np.rot90(one, turns) for one in (picture, picture.T) for turns in range(4)]
    (key,) = {nonogram.parse(image).canonical_key() for image in images}
    picture[0, 0] ^= 1
    assert nonogram.parse(picture).canonical_key() != key


@pytest.mark.parametrize(
    "header",
    [f'catalogue "{ID}"', "title Set 5x5#12", 'note "10x10:1"', f'link "{PUZZLE.to_puzzlink()}"'],
)
def test_a_non_header_is_no_puzzle(header):
    bundle = "\n====\n".join([f"{header}\n{NON}"] * 2) + "====\n"
    assert list(nonogram.read(io.StringIO(bundle))) == [PUZZLE, PUZZLE]


def test_a_line_like_a_header_holds_a_puzzle_if_no_non_follows():
    assert list(nonogram.read(io.StringIO(f'first "{ID}"\nby Anon {ID}\n{ID}'))) == [PUZZLE] * 3


def test_a_bundles_broken_puzzle_takes_nothing_from_the_next():
    rows, _, columns = NON.partition("columns")
    bundle = f"{rows}====\ncolumns{columns}====\n{NON}"
    first, second, third = nonogram.read(io.StringIO(bundle), errors="return")
    assert ("no 'columns'" in str(first), "no 'rows'" in str(second), third) == (True, True, PUZZLE)
