import io
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from seedcore import InvalidPuzzle, PuzzleError
from seedcore.testing import damaged
from seedpuzzles import minesweeper

ROWS = ["..*", "*.."]
BOARD = minesweeper.parse(ROWS)
MBF = bytes([3, 2, 0, 2, 2, 0, 0, 1])


@pytest.mark.parametrize(
    "source",
    [
        "..*\n*..",
        "My board\n\n3x2 mines=2\n\n. . x\nX . .\n",
        "3x2/2\n1;2;*;;\n*;2;1;;\n;;;;",
        "2 Mines\n|..*|\n// a remark\n|*..|",
        '["..*", "*.."]',
        "03 02 00 02 02 00 00 01",
        "3x2:u30",
        "Exported 2026-12-25\n3x2\n..*\n \n*..",
        MBF,
        [[".", ".", "*"], ["*", 2, 1]],
    ],
)
def test_forms_of_a_layout(source):
    assert minesweeper.parse(source).board() == {
        "width": 3,
        "height": 2,
        "mines": 2,
        "layout": ROWS,
    }


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("..*\n*.", "row 2 has 2 cells, and row 1 has 3"),
        ("..*\n*.o", "r2c3 is 'o'"),
        ("1,*,note\n1,1,.", "r1c3 is 'n'"),
        ("..*\n#..", "r2c1 is '#'"),
        ("001\n100", "r1c3 shows 1, and the layout has 0 round it"),
        ("mines=3\n..*\n*..", "has 2 mines, not 3"),
        ("3x3\n..*\n*..", "height is given as 3"),
        ("start=r1c3\n..*\n*..", "start cell r1c3 is a mine"),
        ("start=r3c3\n..*\n*..", "row of the start"),
        ("3x2 mines=2 fast\n..*\n*..", "cannot read 'fast'"),
        ("no-guess\n..*\n*..", "no-guess goes with a seed"),
        ("9x9 mines=10", "either a seed or a layout"),
        ("**", "number of mines"),
        ("1??\n???", "this is a view"),
        ("9x9n10#123", "random seed"),
        ("9x9:4,2,m8f59", "4 hex digits, not 21"),
        (MBF[:-1], "has 8 bytes, not 7"),
        (MBF[:-1] + b"\2", "mine 2 is at r3c1, outside"),
        (MBF[:-2] + b"\2\0", "mine 2 is the second at r1c3"),
    ],
)
def test_a_bad_board_is_named(source, message):
    with pytest.raises(InvalidPuzzle, match=message):
        minesweeper.parse(source)


@pytest.mark.parametrize("variant", ["classic-30x16-99", "classic-100x100-9000"])
def test_mbf_files_round_trip(variant, tmp_path):
    puzzle = minesweeper.generate(1, variant=variant)
    path = tmp_path / "board.mbf"
    path.write_bytes(puzzle.to_mbf((5, 5)))
    expected = minesweeper.parse(minesweeper.layout(puzzle, (5, 5)))
    assert minesweeper.parse(path) == expected
    assert [*minesweeper.read(path), *minesweeper.read(io.BytesIO(path.read_bytes()))] == [
        expected
    ] * 2
    assert BOARD.to_mbf() == MBF


def test_a_bad_board_costs_only_itself():
    seeded = minesweeper.daily("2026-12-25", variant="no-guess")
    text = f"{seeded.to_line()}\n3x2 mines=2\n..*\n*.\n3x2:u30\n{seeded.to_text()}\n\n..*\n*.."
    first, bad, *rest = minesweeper.read(io.StringIO(text), errors="return")
    assert [first, *rest] == [seeded, BOARD, seeded, BOARD]
    assert str(bad) == "line 2: row 2 has 2 cells, and row 1 has 3"


def test_turned_layouts_share_a_key_unless_the_start_differs():
    texts = ["start=r1c1\n..*\n...", "start=r3c2\n.*\n..\n..", "start=r2c1\n..*\n..."]
    keys = [minesweeper.parse(text).canonical_key() for text in texts]
    assert keys[0] == keys[1] != keys[2]


def test_pictures_show_no_mine_until_the_game_is_lost():
    assert BOARD.to_svg() == minesweeper.parse(["*..", "..*"]).to_svg()
    state = minesweeper.start(BOARD, "open r1c1")
    assert state.to_svg(probabilities=True).count(">33</text>") == 3
    assert state.play("open r2c1").to_svg().count("<circle") == state.to_svg().count("<circle") + 2


@given(
    st.sampled_from(
        [
            "3x2 start=r1c1\n..*\n*..",
            "9x9:4,2,m8f59d6b4bd4d78f428da8",
            "mines=2\n1??\n?F?",
            MBF.hex(" "),
        ]
    ).flatmap(damaged)
    | st.binary(max_size=12).map(MBF[:3].__add__)
)
def test_damaged_input_raises_only_our_errors(source):
    with suppress(PuzzleError):
        puzzle = minesweeper.parse(source)
        assert minesweeper.parse(puzzle.to_text()) == puzzle
    with suppress(PuzzleError):
        assert minesweeper.advise(source).moves


SQUARE = "*..\n...\n..*\n"
EXPERT = ("*" + "." * 29 + "\n") * 16


@pytest.mark.parametrize(
    ("text", "sizes"),
    [
        ("*..\n\n...\n..*", [(3, 3)]),
        (SQUARE.replace("\n", "\n\n"), [(3, 3)]),
        (f"{SQUARE}\n{SQUARE}", [(3, 3)] * 2),
        (f"{EXPERT}\n{EXPERT}", [(30, 16)] * 2),
        ("*...\n....\n\n*..\n...", [(4, 2), (3, 2)]),
        ("5x2\n*....\n.....\n\n*....\n.....", [(5, 2)] * 2),
        ("5x4\n*....\n.....\n\n*....\n.....", [(5, 4)]),
        ("*....\n.....\n\n# Next\n*....\n.....", [(5, 2)] * 2),
        ("*....\n.....\n\nSecond board\n*....\n.....", [(5, 2)] * 2),
    ],
)
def test_a_blank_line_inside_a_layout_or_between_two(text, sizes):
    assert [(one.width, one.height) for one in minesweeper.read(io.StringIO(text))] == sizes


@pytest.mark.parametrize(
    ("text", "line"), [("*....\n.....\n\n*....\n.....", 3), (f"{SQUARE}\n.*.", 4)]
)
def test_a_blank_line_that_could_be_either_is_an_error(text, line):
    with pytest.raises(InvalidPuzzle, match=f"blank line {line} parts rows of the same width"):
        list(minesweeper.read(io.StringIO(text)))


@pytest.mark.parametrize(
    "view",
    [
        "3x2x1\n1HH\nHHH",
        "2 3 1\n1hh\nhhh",
        "2 3\n1\n1 H H\nH H H",
        "mines=1\n1,-1,-1\n-1,-1,-1",
        "{'board': [[1, -1, -1], [-1, -1, -1]], 'mines': 1}",
    ],
)
def test_other_spellings_of_a_view(view):
    assert minesweeper.probabilities(view) == minesweeper.probabilities("1??\n???", 1)


def test_sizes_of_other_programs():
    small = minesweeper.parse("*.\n..")
    text = "2 2\n*.\n..\n1 1\n*\n2 2\n*.\n..\n0 0"
    found = list(minesweeper.read(io.StringIO(text), errors="return"))
    assert (len(found), found[0], found[2]) == (3, small, small)
    assert minesweeper.parse("1 1\n* 1") == minesweeper.parse("..\n*.")
    assert minesweeper.parse([[-1, 1], [1, 1]]) == minesweeper.parse("2x2x1\n*.\n..") == small
    for size, cause in (("2x2x2", "2 mines|not 2|mines"), ("3 2", "given as 3")):
        with pytest.raises(InvalidPuzzle, match=cause):
            minesweeper.parse(f"{size}\n*.\n..")
