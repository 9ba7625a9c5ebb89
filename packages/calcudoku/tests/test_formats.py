import io
import json
import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from seedcore import InvalidPuzzle, Unsupported
from seedpuzzles import calcudoku

CAGES = [["+", 3, [0, 1]], ["/", 3, [2, 5]], ["-", 1, [3, 6]], ["*", 6, [4, 7, 8]]]
TEXT = """\
+----+----+----+
|3+       |3/  |
|         |    |
+----+----+    +
|1-  |6*  |    |
|    |    |    |
+    +    +----+
|    |         |
|    |         |
+----+----+----+"""
MAP = "A A B\nC D B\nC D D\nA 3+\nB 3/\nC 1-\nD 6*"
LIST = "3+ r1c1 r1c2\n3/ r1c3 r2c3\n1- r2c1 r3c1\n6* r2c2 r3c2 r3c3"
ID = "3:a_3aab_,a3d3s1m6"


def board(*cages, size=3):
    return {"game": "calcudoku", "board": {"size": size, "cages": list(cages)}}


PUZZLE = calcudoku.parse(board(*CAGES))


@pytest.mark.parametrize(
    "source",
    [
        TEXT,
        f"Monday\n\n{TEXT}\n".replace("\n", "\r\n"),
        "3\n" + TEXT.replace("6* ", "\xd76 ").replace("3/", "3÷"),
        "\n".join(f"  {line}" for line in TEXT.splitlines()),
        MAP,
        f"Puzzle 7\n{MAP}",
        f"Monday\n{MAP}",
        f"Day\n\n{MAP}  # the last cage",
        "aab\ncdb\ncdd\n\na=3+, b=3÷, c=1\u2212, d=6x",
        "A A B\nC X B\nC X X\nA: +3  B: / 3  C: 1 -  X: x 6",
        "A A B\nC X B\nC X X\nX 6 x A 3 + B 3 / C 1 -",
        "A,A,B\nC,D,B\nC,D,D\n,,\nA,3,+\nB,3.0,/\nC,1,-\nD,6,*",
        MAP.replace(" ", "\t"),
        LIST,
        f"3x3\n{LIST.upper().replace('+ ', '+: ')}",
        "+,3,r1c1,r1c2,\n/,3,r1c3,r2c3,\n-,1,r2c1,r3c1,\nx,6,r2c2,r3c2,r3c3",
        ID,
        ID.replace("3:", "3dn:"),
        "https://example.org/keen.html#" + ID.replace(",", "%2C"),
        board(["\xd7", "6", [8, 7.0, "4"]], *CAGES[2::-1]),
    ],
)
def test_every_form_gives_the_board(source):
    assert calcudoku.parse(source).board() == {"size": 3, "cages": CAGES}


def test_the_writers():
    assert (PUZZLE.to_text(), PUZZLE.to_tatham(), PUZZLE.to_line()) == (TEXT, ID, ID)


@pytest.mark.parametrize(
    ("source", "message"),
    [
        (board(["-", 1, [0, 1, 2]]), "the 1\u2212 cage at r1c1 must have 2 cells, not 3"),
        (board(["/", 2, [4]]), "must have 2 cells, not 1"),
        (board(["=", 3, [0, 1]]), "has 2 cells, and = is for one"),
        (board(["+", 3, [0, 1]], ["*", 2, [1, 2]]), r"shares r1c2 with the 3\+ cage at r1c1"),
        (board(["+", 3, [0, 0]]), "lists r1c1 twice"),
        (board(["+", 3, [0, 9]]), "from 0 to 8, not 9"),
        (board(["+", 3, []]), "cage 1 has 0 cells"),
        (board(["%", 3, [0, 1]]), "the sign of cage 1 is '%'"),
        (board(["+-", 3, [0, 1]]), "the sign of cage 1"),
        (board(["+", -3, [0, 1]]), "the number of cage 1"),
        (board(["+", True, [0, 1]]), "the number of cage 1"),
        (board(["*", 1e20, [0, 1]]), "has been rounded"),
        (board([3, [0, 1]]), "a sign, a number and cells"),
        (board(size=2), "from 3 to 9 rows, not 2"),
        (TEXT.replace("6*", "  "), "the cage at r2c2 has no clue"),
        (TEXT.replace("3+     ", "3+   4+"), r"has the clues 3\+ and 4\+"),
        (TEXT.replace("6*", "6%"), "has '6%', not a clue"),
        (TEXT.replace("|    |    |    |", "|    |         |"), "between r2c2 and r2c3 is broken"),
        (TEXT.replace("|         |    |", "|  1      |    |"), "the diagram has entries"),
        (TEXT[: TEXT.rindex("\n")], "has 9 lines, not 10"),
        (MAP.replace("\nD 6*", ""), "cage D, at r2c2, has no clue"),
        (f"{MAP}\nE 4+", "cage E has a clue, but is not on the map"),
        (f"{MAP}\nA 4+", "cage A has two clues"),
        (MAP.replace("6*", "6**"), r"cage D has '6\*\*'"),
        (f"A A B\n{MAP}", "has 4 rows, but row 1 has 3 cells"),
        ("A A B\nC D B\nC D D", "no clues under it"),
        (LIST.replace(" r3c3", ""), "no cage for r3c3"),
        (LIST.replace("r3c3", "r3c3 7"), "has '7' among its cells"),
        (LIST.replace("r1c1", "r0c1"), "they count from 1"),
        (ID[:-2], "4 cages, but 3 clues"),
        (ID.replace("m6", "q6"), "'q6' cannot be among the clues"),
        (ID.replace("a_3", "a_9"), "more walls than a 3x3 grid"),
        (ID.replace("a_3", "a"), "cut short"),
        ("6dh#12345", "random seed"),
    ],
)
def test_errors_say_what_and_where(source, message):
    with pytest.raises(InvalidPuzzle, match=message):
        calcudoku.parse(source)


def test_a_bad_puzzle_costs_only_itself():
    parts = [TEXT, TEXT.replace("6*", "6%"), f"{TEXT}\n{TEXT}", MAP, MAP[:-5], LIST, LIST, ID]
    outcomes = calcudoku.read(io.StringIO("\n\n".join(parts)), errors="return")
    assert [at for at, one in enumerate(outcomes) if one == PUZZLE] == [0, 2, 3, 4, 6, 7, 8]


@settings(max_examples=80, derandomize=True, database=None, deadline=None)
@given(st.integers(3, 9), st.data())
def test_any_cages_round_trip(size, data):
    owners = data.draw(st.lists(st.integers(0, 2 * size), min_size=size**2, max_size=size**2))
    cages = []
    for owner in sorted(set(owners) - {0}):
        cells = [cell for cell, its in enumerate(owners) if its == owner]
        sign = data.draw(st.sampled_from("+-*/?" if len(cells) == 2 else "+*?"))
        cages.append([sign, data.draw(st.integers(0, 99) | st.integers(0, 10**60)), cells])
    puzzle = calcudoku.parse(board(*cages, size=size))
    for text in (puzzle.to_text(), puzzle.to_line(), json.dumps(puzzle.to_dict())):
        assert calcudoku.parse(text) == puzzle


def test_an_id_holds_long_runs_without_a_wall():
    puzzle = calcudoku.parse(board(["+", 405, list(range(81))], size=9))
    assert puzzle.to_tatham() == "9:y5s,a405"
    assert calcudoku.parse(puzzle.to_tatham()) == puzzle


@pytest.mark.parametrize(
    ("cages", "cause"),
    [
        (CAGES[1:], "r1c1 is in no cage"),
        ([["?", 3, [0, 1]], *CAGES[1:]], "has a hidden sign"),
        ([["+", 2, [0, 8]], ["+", 16, list(range(1, 8))]], "is in pieces"),
        ([["*", 2**29, list(range(9))]], "has a number over 536,870,911"),
    ],
)
def test_what_keen_cannot_hold_is_named(cages, cause):
    with pytest.raises(Unsupported, match=cause):
        calcudoku.parse(board(*cages)).to_tatham()


def test_a_huge_number_is_drawn_whole_inside_its_cell():
    number = math.factorial(9) ** 9
    picture = calcudoku.parse(board(["*", number, list(range(81))], size=9)).to_svg()
    lines = [line.split(">")[1][:-6] for line in picture.splitlines() if "start" in line]
    assert ("".join(lines), len(lines)) == (f"{number}\xd7", 4)


def test_an_answer_may_be_the_filled_diagram_of_its_own_puzzle():
    solved = calcudoku.solve(PUZZLE).to_text()
    assert calcudoku.check(PUZZLE, solved).solved
    with pytest.raises(InvalidPuzzle, match="another puzzle"):
        calcudoku.check(PUZZLE, solved.replace("6*", "6+"))


def test_a_label_says_the_cage():
    label = PUZZLE.layout().fields[5].label
    assert label == "Row 2, column 3, cage with quotient 3 in r1c3 r2c3"
