import io

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from seedcore import InvalidPuzzle
from seedpuzzles import sliding

BOARD = sliding.Puzzle([[1, 2, 3], [4, 0, 6], [7, 5, 8]])
boards = st.sampled_from([9, 16, 25]).flatmap(lambda n: st.permutations(range(n)))


def read(text):
    return list(sliding.read(io.StringIO(text), errors="return"))


@pytest.mark.parametrize(
    "source",
    [
        "1 2 3 4 0 6 7 5 8",
        "1,2,3,4,,6,7,5,8",
        "1,2,3,4,0,6,7,5,8,,",
        "1 2 3 / 4 _ 6 / 7 5 8  # two moves",
        "(1, 2, 3, 4, 9, 6, 7, 5, 8)",
        "123406758",
        "123/4x6/758",
        "123\n4.6\n758",
        "3x3:1,2,3,4,0,6,7,5,8",
        "Puzzle 7\n1 2 3\n\n4 * 6\n\n7 5 8",
        "a;b;c\n1;2;3;\n4;;6;\n7;5;8;",
        "1;2;3\n4,0;0,0;6,0\n7;5;8",
        '"1.0","2.0","3.0"\n4.0,NaN,6.0\n7,5,8',
        "+---+---+---+\n| 1 | 2 | 3 |\n| 4 |   | 6 |\n| 7 | 5 | 8 |\n+---+---+---+",
        "\n".join(" ".join(f"{tile:.18e}" for tile in row) for row in BOARD.tiles),
        "1E+00,2,3,4,0E+00,6,7,5,8",
        "[[1,2,3],[4,null,6],[7,5,8]]",
        ["1 2 3", "4 . 6", "7 5 8"],
        np.array(BOARD.tiles, np.uint8),
        np.array([1, 2, 3, 4, np.nan, 6, 7, 5, 8]),
        list(np.array(BOARD.tiles)),
    ],
)
def test_forms_of_one_board(source):
    assert sliding.parse(source) == BOARD


@given(st.lists(boards.map(sliding.Puzzle), min_size=1, max_size=3), st.sampled_from(",;\t"))
def test_a_spreadsheet_may_leave_the_blank_empty(puzzles, mark):
    def sheet(puzzle):
        return "\n".join(mark.join(str(tile or "") for tile in row) for row in puzzle.tiles)

    assert read("\n\n".join(map(sheet, puzzles))) == puzzles
    assert read("\n".join(sheet(puzzle).replace("\n", mark) for puzzle in puzzles)) == puzzles


def test_grids_may_touch():
    assert read(f"{BOARD}\n{BOARD}") == [BOARD, BOARD]


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("1 2 3 4 0 6 7 5 5", "tile 5 is in both r3c2 and r3c3"),
        ("1 2 3 4 0 6 7 5 .", "the blank is in both r2c2 and r3c3"),
        ("1 2 3 4 0 6 7 5 9", "r3c3 is '9', not a tile from 1 to 8"),
        ("1 2 3\n4 0 six\n7 5 8", "r2c3 is 'six'"),
        ("#DIV/0!,2,3,4,0,6,7,5,8\n123406758", "r1c1 is '#DIV/0!'"),
        ("1,n/a,3,4,0,6,7,5,8", "r1c2 is 'n/a'"),
        ("1 2.5 3 4 0 6 7 5 8", "r1c2 is '2.5'"),
        ("1 2 3\n4   6\n7 5 8", "row 2 of 3 has 2 cells; write the blank as 0"),
        ("1 2 3\n4 5 0", "3, 4 or 5 rows, not 2"),
        ("7 1 2 3 4 0 6 7 5 8", "9, 16 or 25 cells with the blank, not 10"),
        (",1,2,3,4,6,7,5,8,", "not 8"),
        ("4x3:1,2,3,4,5,6,7,8,9,10,11,0", "square, not 4x3"),
        ("4x4:1,2,3,4,0,6,7,5,8", "9 cells, not 16"),
        ("4x4#12345", "random seed"),
        ([True, 2, 3, 4, 0, 6, 7, 5, 8], "r1c1 is True"),
        ([1.5, 2, 3, 4, 0, 6, 7, 5, 8], "r1c1 is 1.5"),
    ],
)
def test_a_bad_board_is_named(source, cause):
    with pytest.raises(InvalidPuzzle, match=cause):
        sliding.parse(source)


def test_a_bad_board_costs_only_itself():
    line = BOARD.to_line()
    found = read(f"Boards\n{line}\nnot this\n{line} 9\n{line}\n\n1 2 3\n4 5 0\n\n{BOARD}")
    places = [item if item == BOARD else str(item).split(":")[0] for item in found]
    assert places == [BOARD, "line 3", "line 4", BOARD, "line 7", BOARD]


def test_other_sizes_and_blanks():
    board = sliding.parse("1 2 0 4 5 3 7 8 6")
    for text in ("8\n1 2 -1\n4 5 3\n7 8 6", "3\n1 2 0 4 5 3 7 8 6", "3,,\n1,2,0\n4,5,3\n7,8,6"):
        assert sliding.parse(text) == board
    assert sliding.parse("1,2,\n4,5,3\n7,8,6") == board
    assert sliding.parse([1, 2, -1, 4, 5, 3, 7, 8, 6]) == board
    lists = "[1, 2, 0, 4, 5, 3, 7, 8, 6]\n" * 3
    assert list(sliding.read(io.StringIO(lists))) == [board] * 3
