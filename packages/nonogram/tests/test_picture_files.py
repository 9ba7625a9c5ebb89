import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from seedcore import InvalidPuzzle
from seedcore.testing.suite import QUICK
from seedpuzzles import nonogram

PICTURES = st.integers(2, 12).flatmap(
    lambda width: st.lists(st.text("01", min_size=width, max_size=width), min_size=2, max_size=11)
)


@settings(QUICK, max_examples=60)
@given(PICTURES, st.sampled_from(["", " ", ","]))
def test_a_picture_of_any_shape(rows, between):
    text, puzzle = "\n".join(map(between.join, rows)), nonogram.parse(rows)
    assert nonogram.parse(f"Boat\n{text}\n") == puzzle
    if len(rows[0]) > 2:
        assert nonogram.parse(f"{len(rows)} {len(rows[0])}\n{text}") == puzzle


def test_clues_that_look_like_a_picture_are_clues():
    assert nonogram.parse("10\n" * 22) == nonogram.parse(["1" * 10] * 10)
    assert nonogram.parse("1\n" * 4) == nonogram.parse("1 1\n1\n1") == nonogram.parse(["1"])


def test_several_pictures():
    tall = "1001\n0110\n" * 3
    assert len(list(nonogram.read(io.StringIO(f"{tall}\n{tall}")))) == 2
    with pytest.raises(InvalidPuzzle, match="the rest of the one above"):
        list(nonogram.read(io.StringIO(f"{tall}\n1111\n0000")))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1,n/a,0,1\n0,1,1,0\n1,1,1,1", "r1c2 is 'n/a'"),
        ("0 1 1 0\n1 1 1 1\n1 oops 0 1", "r3c2 is 'oops'"),
        ("5 5\n1001\n0110\n1111", "says '5 5'"),
        ("1001\n011\n1111", "row 2 has 3 cells"),
    ],
)
def test_a_picture_that_has_lost_cells(text, cause):
    with pytest.raises(InvalidPuzzle, match=cause):
        nonogram.parse(text)
