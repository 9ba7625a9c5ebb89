import io

import pytest

from seedcore import InvalidPuzzle
from seedpuzzles import takuzu

ROWS = ["0.1.01", "......", "1.0..0", ".1....", "....1.", "..1..."]
PUZZLE = takuzu.parse(ROWS)


@pytest.mark.parametrize("blank", ["2", "x", "X", "-1", "-"])
@pytest.mark.parametrize("between", ["", " ", ",", "\t"])
def test_other_blanks(blank, between):
    rows = [[blank if cell == "." else cell for cell in row] for row in ROWS]
    text = "\n".join(map((between or " " * (blank == "-1")).join, rows))
    assert list(takuzu.read(io.StringIO(f"6\n{text}\n{text}\n\n{text}"))) == [PUZZLE] * 3
    assert takuzu.parse(rows) == takuzu.parse({"board": rows}) == PUZZLE


@pytest.mark.parametrize("blank", ["2", "x"])
def test_other_blanks_on_one_line(blank):
    assert takuzu.parse("".join(ROWS).replace(".", blank)) == PUZZLE


def test_a_title_with_an_o_or_an_x_is_no_row():
    assert takuzu.parse("\n".join(["By Anon", "Box 2", *ROWS])) == PUZZLE


def test_1_and_2_as_the_colours_are_refused():
    for blank, cause in (("0", "if 0 is its blank"), (".", "r1c3 is '2'")):
        with pytest.raises(InvalidPuzzle, match=cause):
            takuzu.parse("\n".join(ROWS).translate(str.maketrans(".01", f"{blank}12")))


def test_an_x_between_the_cells_of_a_full_grid_is_a_sign():
    assert len(takuzu.parse("0x101\n1x010\n0x110\n1x001").board()["signs"]) == 4


def test_a_key_beside_the_grid_keeps_its_rule():
    for held in (ROWS, "\n".join(ROWS)):
        board = takuzu.parse({"puzzle": held, "distinct_lines": False}).board()
        assert board == PUZZLE.board() | {"distinct_lines": False}
