import io

import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from seedcore import InvalidPuzzle
from seedpuzzles import akari

WALLS = ["#..1.", ".....", "##0##", "#...#"]
TEXT = "# . . 1 .\n. . . . .\n# # 0 # #\n# . . . #"
SHEET = "#,,,1,\n,,,,\n#,#,0,#,#\n#,,,,#"
ID = "5x4:Bb1fBB0BBBcB"
LINK = "https://puzz.link/p?akari/5/4/.hbj..0...i./"
SMALL = akari.parse(["....", ".4..", "..#.", "...2"])


@pytest.mark.parametrize(
    "source",
    [
        TEXT,
        "\n".join(WALLS),
        f"# Monday's puzzle\n# 12\n{TEXT}\n",
        f"Puzzle 7, 5x4\n\n{TEXT}  # by a friend\n",
        f"4 5\n{TEXT.replace('.', '-').replace('#', 'x')}",
        "5x4\n" + TEXT.replace("\n# #", "\n# the middle\n# #"),
        "\n".join(WALLS).replace("#", "B"),
        TEXT.replace("#", "\u25a0").replace(".", "_"),
        TEXT.replace(" ", ","),
        SHEET,
        SHEET.replace(",", "\t"),
        SHEET.replace(",", ";").replace("1", "1.0"),
        ID,
        ID.replace(":", "b20s2d2:"),
        f"https://example.org/lightup.html#{ID}",
        LINK,
        LINK.replace("akari", "lightup"),
        WALLS,
        [[{".": None, "#": "x"}.get(cell, cell) for cell in row] for row in WALLS],
        {"walls": WALLS},
    ],
)
def test_every_form_gives_the_board(source):
    assert akari.parse(source).walls == WALLS


def test_the_writers():
    puzzle = akari.parse(WALLS)
    assert (puzzle.to_text(), puzzle.to_tatham(), puzzle.to_puzzlink()) == (TEXT, ID, LINK)


@pytest.mark.parametrize(
    ("source", "message"),
    [
        (TEXT.replace("1", "5"), "r1c4 is '5'"),
        (TEXT.replace("1", "4"), "The 4 in r1c4 has no room"),
        (TEXT.replace("1", "?"), "write # or . in its place"),
        (TEXT.replace("# . . 1 .", "# . . 1"), "row 1 has 4 cells, not 5"),
        (TEXT.replace("# . . 1 .", "# . Z 1 ."), "r1c3 is 'Z'"),
        (TEXT.replace("# # 0 # #", "# # 0 #"), "row 3 has 4 cells, not 5"),
        (TEXT.replace("\n# #", "\n# the middle\n# #"), "write 5x4 above it"),
        (f"5x5\n{TEXT}", "5x5|5 by 5"),
        ("..\n.#\n..\n#.", "may be one grid or several"),
        (SHEET.replace("0", "N/A"), "r3c3 is 'N/A'"),
        (f"{SHEET}\n,,,,\n,,,,", "white cells or padding"),
        (SHEET.replace("\n", ",\n") + ",", "white cells or padding"),
        (f"Monday,,,,\n,,,,\n{SHEET}", "white cells or padding"),
        (ID[:-1], "19 of 20 cells"),
        (ID.replace(":", "dk:"), "which Light Up lacks"),
        ("7x7#12345", "random seed"),
        (LINK.replace("akari", "slither"), "not to akari"),
        (LINK[:-3], "cut short"),
    ],
)
def test_errors_say_what_and_where(source, message):
    with pytest.raises(InvalidPuzzle, match=message):
        akari.parse(source)


def test_a_bad_puzzle_costs_only_itself():
    parts = [TEXT, TEXT.replace("1", "9"), TEXT, f"{ID[:-2]}\n{LINK}"]
    outcomes = akari.read(io.StringIO("\n\n".join(parts)), errors="return")
    assert [one == akari.parse(ID) for one in outcomes] == [True, False, True, False, True]


@settings(max_examples=150, derandomize=True, database=None, deadline=None)
@given(st.integers(2, 9), st.integers(2, 9), st.sampled_from([".....#01", "##0.", "#"]), st.data())
def test_any_shape_round_trips(height, width, cells, data):
    row = st.text(cells, min_size=width, max_size=width)
    try:
        puzzle = akari.parse(data.draw(st.lists(row, min_size=height, max_size=height)))
    except InvalidPuzzle:
        assume(False)
    for text in (puzzle.to_text(), puzzle.to_tatham(), puzzle.to_puzzlink()):
        assert akari.parse(text) == puzzle


@pytest.mark.parametrize(
    "answer",
    [
        ". * . .\n* 4 * .\n. * # *\n. . * 2",
        ".*..\n*4*.\n.*#*\n..*2",
        "-O--\nO#O-\n-OxO\n--O#",
        "0100\n1#10\n01#1\n001#",
        "0100\n1410\n01#1\n0012",
        "01001#1001#1001#",
        np.array([[0, 1, 0, 0], [1, -1, 1, 0], [0, 1, -1, 1], [0, 0, 1, -1]]),
        "r1c2=1 r2c1=1 r2c3=1 r3c2=1 r3c4=1 r4c3=1",
    ],
)
def test_an_answer_may_keep_its_walls_and_needs_no_crosses(answer):
    check = akari.check(SMALL, answer)
    assert (check.complete, check.faults) == (True, ())


def test_a_bulb_on_a_wall_is_refused():
    with pytest.raises(InvalidPuzzle, match="r4c4 is a wall"):
        akari.check(SMALL, ".*..\n*4*.\n.*#*\n...*")


def test_the_layout_says_what_is_beside_a_cell_and_what_it_lights():
    layout = SMALL.layout()
    assert "Row 2, column 3, wall of 4 on the left, wall below" in [f.label for f in layout.fields]
    assert [beam for beam in layout.beams if "r2c3" in beam] == [["r2c3", "r2c4"], ["r1c3", "r2c3"]]
