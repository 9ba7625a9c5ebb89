import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from seedcore import InvalidPuzzle, Unsupported
from seedpuzzles import tents

BOARD = {"trees": [".T..", "..T.", "....", ".T.."], "rows": [1, 1, 0, 1], "columns": [1, 0, 1, 1]}
TEXT = "  1 0 1 1\n1 . T . .\n1 . . T .\n0 . . . .\n1 . T . ."
AFTER = ". T . . 1\n. . T . 1\n. . . . 0\n. T . . 1\n1 0 1 1"
GRID = ".T..\n..T.\n....\n.T.."
SHEET = ",1,0,1,1\n1,,T,,\n1,,,T,\n0,,,,\n1,,T,,"
LINK = "https://puzz.link/p?tents/4/4/10111101i462"
ID = "4x4:adfb,1,0,1,1,1,1,0,1"
ANSWER = "A T . .\n. . T A\n. . . .\n. T A ."


def board(**changes):
    return {"game": "tents", "board": BOARD | changes}


@pytest.mark.parametrize(
    "source",
    [
        TEXT,
        AFTER,
        f"Puzzle 7, 4x4\n\n{TEXT}\n",
        f"No. 5\n2026-12-25\n{TEXT}",
        f"Tents and trees\n4 4\n{AFTER}",
        TEXT.replace(" ", ""),
        AFTER.replace(" ", ""),
        TEXT.replace(".", "-").replace("T", "x"),
        TEXT.replace(".", "_").replace("T", "\U0001f333"),
        TEXT.replace("  1 0 1 1", ". 1 0 1 1\n- - - - -"),
        AFTER.replace("\n1 0", "\n\n1 0"),
        "   1 0 1 1\n  +-------\n1 |. T . .\n1 |. . T .\n0 |. . . .\n1 |. T . .",
        "| |1|0|1|1|\n|-|-|-|-|-|\n|1|.|T|.|.|\n|1|.|.|T|.|\n|0|.|.|.|.|\n|1|.|T|.|.|",
        f"{GRID}\nrows: 1 1 0 1\ncolumns: 1 0 1 1",
        f"Cols: 1, 0, 1, 1\nRows: 1, 1, 0, 1\n\n{GRID}",
        f"columns 1 0 1 1\nrows 1 1 0 1\n{GRID.replace('.', '-')}",
        SHEET,
        SHEET.replace(",", "\t"),
        SHEET.replace(",", ";").replace("1", "1.0"),
        ",1,0,1,1\n1,,T\n1,,,T\n0\n1,,T",
        "Monday,,,,,,\n,,,,,,\n" + "".join(f",{line},\n" for line in SHEET.split("\n")),
        ",T,,,1\n,,T,,1\n,,,,0\n,T,,,1\n1,0,1,1,",
        LINK,
        f"Try [this]({LINK}).",
        ID,
        ID.replace("4x4", "4x4dt"),
        "https://example.org/tents.html#" + ID.replace(",", "%2C"),
        board(rows=("1", 1.0, 0, 1), trees=[list(row.lower()) for row in BOARD["trees"]]),
        BOARD,
    ],
)
def test_every_form_gives_the_board(source):
    assert tents.parse(source).board() == BOARD


def test_the_writers():
    puzzle = tents.parse(board())
    assert (puzzle.to_text(), puzzle.to_puzzlink(), puzzle.to_tatham()) == (TEXT, LINK, ID)


def test_a_missing_count_is_not_a_zero():
    puzzle = tents.parse(board(rows=[None, 1, 0, 1], columns=[1, 0, None, None]))
    assert (puzzle.rows, puzzle.columns) == ([None, 1, 0, 1], [1, 0, None, None])
    assert puzzle.to_text().startswith("  1 0 ? ?\n? . T")
    assert puzzle.to_puzzlink().endswith("/10i101i462")
    assert tents.parse(LINK.replace("10111101", "10.h101")) == puzzle
    assert tents.parse(",1,0,,?\n,,T,,\n1,,,T,\n0,,,,\n1,,T,,") == puzzle
    assert tents.parse("nan,1,0,nan,?\nnan,,T,,\n1,,,T,\n0,,,,\n1,,T,,") == puzzle
    assert puzzle.to_svg().count("<text") == 5
    with pytest.raises(Unsupported, match="needs every count"):
        puzzle.to_tatham()


def test_lines_of_counts_need_no_labels_above_an_oblong():
    puzzle = tents.parse("3 4\n1 0 0 1\n1 1 0\n- x - -\n- - x -\n- - - -")
    assert (puzzle.trees, puzzle.rows) == (BOARD["trees"][:3], [1, 1, 0])


@pytest.mark.parametrize(
    ("source", "message"),
    [
        (board(rows=[1, 1, 0]), "'rows' has 3 places for clues, not 4"),
        (board(columns=[1, -2, 1, 1]), "the clue of column 2 is -2"),
        (board(trees=["AT..", *BOARD["trees"][1:]]), "r1c1 is 'A'"),
        (BOARD["trees"], "not a bare grid"),
        (GRID, "no counts"),
        (f"1 0 1 1\n{GRID}", "each row needs its count"),
        (f"1 0 1 1\n1 1 0 1\n{GRID}", "start one line of counts with rows:"),
        (TEXT.replace("1 . T", "1 t T"), "r1c1 is 't', not T for a tree"),
        (TEXT.replace("0 . . . .", "0 . . ."), "row 3 has 3 cells, not 4"),
        (TEXT.replace("0 . . . .", "q . . . ."), "'q' stands where a count should be"),
        (TEXT.replace("0 . . . .", "0 ..oo"), "rows, not 2"),
        (TEXT.rpartition("\n")[0], "a line seems to be missing"),
        (",1,0,1,\n1,,T,,\n1,,,T,\n0,,,,\n1,,T,,", "a line seems to be missing"),
        (SHEET.replace("1,,,T", "#N/A,,,T"), "#N/A"),
        (SHEET.replace("1,,,T", "one,,,T"), "'one' stands where a count should be"),
        (f"6x6\n{TEXT}", "6x6"),
        (LINK[:-1], "cut short"),
        (f"{LINK}3", "goes on"),
        (LINK.replace("tents", "sudoku"), "not to tents"),
        (ID.replace("adfb", "adf"), "13 cells, not 16"),
        (ID.replace("adfb", "adFb"), "'F' cannot be in the grid"),
        (ID[:-2], "7 counts, not 8"),
        ("8x8dt#12345", "random seed"),
    ],
)
def test_errors_say_what_and_where(source, message):
    with pytest.raises(InvalidPuzzle, match=message):
        tents.parse(source)


def test_a_bad_puzzle_costs_only_itself():
    parts = [TEXT, TEXT.replace("T", "Q", 1), f"{TEXT}\n{TEXT}", f"{ID[:-2]}\n{LINK}", AFTER, AFTER]
    outcomes = tents.read(io.StringIO("\n\n".join(parts)), errors="return")
    good = [outcome == tents.parse(ID) for outcome in outcomes]
    assert good == [True, False, True, True, False, True, True, True]


@settings(max_examples=40, derandomize=True, database=None, deadline=None)
@given(st.integers(3, 60), st.integers(3, 12), st.booleans(), st.data())
def test_any_board_round_trips(width, height, has_gaps, data):
    cells = st.tuples(st.integers(0, height - 1), st.integers(0, width - 1))
    planted = data.draw(st.sets(cells, min_size=1))
    trees = ["".join(".T"[(r, c) in planted] for c in range(width)) for r in range(height)]
    count = st.integers(0, 30) | st.none() if has_gaps else st.integers(0, 30)
    rows, columns = (data.draw(st.lists(count, min_size=n, max_size=n)) for n in (height, width))
    puzzle = tents.parse(board(trees=trees, rows=rows, columns=columns))
    assert puzzle.board() == {"trees": trees, "rows": rows, "columns": columns}
    assert tents.parse(puzzle.to_text()) == tents.parse(puzzle.to_puzzlink()) == puzzle
    if None not in rows + columns and min(width, height) > 3:
        assert tents.parse(puzzle.to_tatham()) == puzzle


@pytest.mark.parametrize(
    "answer",
    [
        ANSWER,
        ANSWER.replace(".", "x").replace("A", "^"),
        ANSWER.replace("A", "t"),
        ANSWER.replace("T", "#").replace(" ", ""),
        ANSWER.replace("A", "\u26fa\ufe0f").replace("T", "\U0001f333"),
        "A T . . 1\n. . T A 1\n. . . . 0\n. T A . 1\n1 0 1 1",
        ",1,0,1,1\n1,A,T,,\n1,,,T,A\n0,,,,\n1,,T,A,",
        "1000\n0001\n0000\n0010",
        [[1, 0, 0, 0], [0, 0, 0, 1], [0, 0, 0, 0], [0, 0, 1, 0]],
        ANSWER.split("\n"),
        "r1c1=1 r2c4=1 r4c3=1",
    ],
)
def test_an_answer_is_read_as_people_write_it(answer):
    assert tents.check(ID, answer).solved


def test_an_answer_cannot_move_a_tree():
    with pytest.raises(InvalidPuzzle, match="no tree in r1c1"):
        tents.check(ID, ANSWER.replace("A", "T"))
    (fault,) = tents.check(ID, ANSWER.replace("A T", "A A")).faults
    assert fault.text == "There is a tree in r1c2, so nothing else can go there."
