import io
import json

import pytest

import seedcore
from seedpuzzles import kakuro

TEXT = r"""
#    4\   11\     #
\3    .     .    3\
\8    .     .     .
#     \7    .     .
""".strip("\n")
GRID = [
    [[0, 0], [4, 0], [11, 0], [0, 0]],
    [[0, 3], 0, 0, [3, 0]],
    [[0, 8], 0, 0, 0],
    [[0, 0], [0, 7], 0, 0],
]
URL = "https://puzz.link/p?kakuro/3/3/l30m07l4b38"
PUZZLE = kakuro.parse(GRID)
CELLS = [line.split() for line in TEXT.splitlines()]


def table(separator, edge="", **swaps):
    rows = [separator.join(swaps.get(cell, cell) for cell in row) for row in CELLS]
    return "\n".join(f"{edge}{row}{edge}" for row in rows)


def test_what_is_written():
    assert PUZZLE.board() == {"grid": GRID}
    assert PUZZLE.to_text() == TEXT
    assert PUZZLE.to_line() == PUZZLE.to_puzzlink() == URL
    assert kakuro.start(PUZZLE).rows == ["####", "#..#", "#...", "##.."]


@pytest.mark.parametrize(
    "form",
    [
        TEXT,
        URL,
        f"7\t{URL}\thard",
        URL.replace("https://puzz.link/p?", "http://pzv.jp/p.html?"),
        json.dumps(GRID),
        f"Kakuro no. 1\n4 4\n# as in 12\\3, down comes first\n\n{TEXT}\nGood luck!",
        TEXT.replace("\n", "\n\n"),
        table(" ", **{"#": "X", ".": "0", "\\3": "-\\3", "4\\": "4\\0"}),
        table(" ", **{"#": "\\", ".": "_"}),
        table(",", **{".": ""}),
        table(";", ";", **{".": ""}).replace("\n", "\n;;;;;\n"),
        table("\t"),
        table('","', '"'),
        table(" | ", "|").replace("\n", "\n|---|---|---|---|\n", 1),
    ],
)
def test_forms_of_one_puzzle(form):
    assert kakuro.parse(form) == PUZZLE


@pytest.mark.parametrize(
    ("source", "message"),
    [
        (TEXT.replace("\\7", "\\18"), "r4c2 has the impossible sum 18 across: 2 cells add up to "),
        (TEXT.replace("11\\", "5\\"), "r1c3 has the impossible sum 5 down: .* between 6 and 24"),
        (TEXT.replace("11\\", "46\\"), "the sum down at r1c3 .*45"),
        (TEXT.replace("\\7", "#"), "r4c2 has no sum for its run of 2 cells across"),
        (TEXT.replace("\\7", "9\\7"), "r4c2 has the sum 9 down, but no white cell there"),
        (TEXT.replace("\\8", "."), "r3c1 is white, but the first row and column are for clues"),
        (TEXT.replace("\\7", "7"), "r4c2 is '7', but a Kakuro has no given digits"),
        (TEXT.replace("\\7", "/7"), "r4c2 is '/7', not "),
        (TEXT[:-1], "row 4 has 3 cells, and row 1 has 4"),
        ("# #\n# .", "r2c2 is in no run that has a sum"),
        ("# #\n# #", "no white cell"),
        ([[[0, 0]] * 11, [[0, 45], *[0] * 10]], "r2c1 starts a run of 10 cells across"),
        ([[[0, 0]] * 65] * 2, "from 2 to 64 rows and columns"),
        (json.dumps(GRID).replace("[0, 7]", "7"), "^line 1: r4c2 is 7, not 0 for white"),
        (URL[:-1], "cut short: it ends before the sum across at r3c1"),
        (URL + "5", "goes on after its last sum"),
        (URL.replace("30", "3!"), "'!' where the sum across at r2c4 should be"),
        (URL.replace("l4b", "z4b"), "23 cells where 9 fit"),
        (URL.replace("3/3", "999/999"), "not 1000 by 1000"),
        (URL.replace("kakuro", "sudoku"), "not to kakuro"),
        ("kakuro/3/3/l30m07l4b38", "not a whole puzz.link URL"),
    ],
)
def test_an_error_says_what_and_where(source, message):
    with pytest.raises(seedcore.InvalidPuzzle, match=message):
        kakuro.parse(source)


def test_a_bad_puzzle_costs_only_itself():
    file = io.StringIO("\n\n".join([TEXT, TEXT.replace("11", "1l"), TEXT, URL[:-2], URL, TEXT]))
    outcomes = [(line, value == PUZZLE) for line, value in kakuro.scan(file)]
    assert outcomes == [(1, True), (6, False), (11, True), (16, False), (18, True), (20, True)]


def test_the_key_is_that_of_mirror_images_only():
    def key(text):
        return kakuro.parse(text.replace("/", "\n")).canonical_key()

    wide = key(r"# 4\ 6\ 16\ / \10 . . . / \16 . . .")
    assert wide == key(r"# 16\ 6\ 4\ / \10 . . . / \16 . . .")
    assert wide == key(r"# 4\ 6\ 16\ / \16 . . . / \10 . . .")
    assert wide == key(r"# 10\ 16\ / \4 . . / \6 . . / \16 . .")
    assert wide != key(r"# 6\ 4\ 16\ / \10 . . . / \16 . . .")


def test_a_links_last_black_cell_is_no_full_stop():
    old = "https://puzz.link/p?kakuro/4/4/.3040.03l.04l....."
    puzzle = kakuro.parse(old)
    assert puzzle.to_puzzlink() == f"{old}/"
    assert kakuro.parse(f"See {old}/.") == kakuro.parse(f"See {old}.") == puzzle
