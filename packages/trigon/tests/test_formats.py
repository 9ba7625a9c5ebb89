import io
import textwrap

import pytest

import seedcore
from seedpuzzles import trigon

LINE = "3:....6/...454/...035/...367/.3854212/..9.6.7"
TREE = trigon.parse(LINE)


def from_board(**changes):
    return trigon.from_dict({"game": "trigon", "board": TREE.board() | changes})


def test_the_line_and_the_diagram():
    assert TREE.to_line() == LINE
    assert TREE.triangles[:2] == [(0, 4, 6), (1, 3, 4)]
    assert TREE.to_text().splitlines()[:7] == [
        "3-series",
        "       c1  c2  c3  c4  c5  c6  c7  c8",
        "                        +",
        "                       / \\",
        "r1                    .   .",
        "                     /  6  \\",
        "                    +---.---+",
    ]
    pasted = "My puzzle\n" + textwrap.indent(TREE.to_text().upper(), "    ")
    assert trigon.parse(pasted) == trigon.parse(f' "{LINE}" # note') == TREE


def test_a_figure_away_from_the_corner_keeps_its_place():
    moved = from_board(triangles=[[r + 11, c + 9, total] for r, c, total in TREE.triangles])
    assert trigon.parse(moved.to_text()) == trigon.parse(moved.to_line()) == moved != TREE
    assert moved.canonical_key() == TREE.canonical_key()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (LINE[:-2], "a 3-series has 20 triangles, one for each triple, not 19"),
        ("4" + LINE[1:], "a 4-series has 35 triangles, one for each triple, not 20"),
        ("7" + LINE[1:], "series must be a whole number from 3 to 6"),
        (
            LINE.replace("454", "455"),
            "the sums cannot match the triples of the 3-series: "
            "sum 4 is on 2 triangles, not 3; sum 5 is on 4 triangles, not 3",
        ),
        (LINE.replace("454", "4A4"), "the sum at r2c5 must be a whole number from 0 to 9, not 10"),
        (LINE.replace("454", "4?4"), "r2c5 is '\\?'"),
        (LINE.replace("9.6.7", "9.6..7"), "r6c8 is not joined edge to edge with r1c5"),
        (LINE + ":r1c1.left=0", "no triangle there"),
        (LINE + ":r1c5.flat=0,r2c5.flat=1", "given two different digits"),
        (LINE + ":r1c5.left=3,r1c5.right=2", "the givens clash: r1c5 has two exposed edges"),
        (TREE.to_text().replace("r2 ", "r2"), "out of line"),
        (TREE.to_text().replace(" 5  / \\\n", " x  / \\\n", 1), "out of line"),
        (TREE.to_text().partition("\n")[2], "heading such as 3-series"),
    ],
)
def test_errors_name_the_cause(text, message):
    with pytest.raises(seedcore.InvalidPuzzle, match=message):
        trigon.parse(text)


def test_boards_in_json():
    assert from_board(triangles=TREE.triangles[::-1]) == TREE
    given = from_board(givens=[[1, 4, 2, 0]])
    assert given == from_board(givens=[[0, 4, "Flat", "0"]]) == trigon.parse(given.to_text())
    assert given.board()["givens"] == [[0, 4, "flat", 0]]
    with pytest.raises(seedcore.InvalidPuzzle, match="r1c5 is listed twice"):
        from_board(triangles=[TREE.triangles[0], *TREE.triangles[:-1]])


def test_a_bad_puzzle_costs_only_itself():
    cut = "\n".join(TREE.to_text().splitlines()[:12])
    file = io.StringIO("\n".join([LINE, LINE[:-2], cut, TREE.to_text(), LINE]))
    kinds = [type(item) for item in trigon.read(file, errors="return")]
    assert kinds == [trigon.Puzzle, *[seedcore.InvalidPuzzle] * 2, *[trigon.Puzzle] * 2]


def turned(triangles):
    """A sixth of a turn of each centre, in half sides across and thirds of a row down."""
    for row, col, total in triangles:
        x, y = col, 3 * row + (2 if (row + col) % 2 == 0 else 1)
        x, y = (x - y) // 2, (3 * x + y) // 2
        yield [y // 3, x + 20, total]


def test_the_key_is_the_same_when_turned_or_mirrored():
    mirrored = from_board(triangles=[[r, 8 - c, total] for r, c, total in TREE.triangles])
    once = from_board(triangles=list(turned(TREE.triangles)))
    twice = from_board(triangles=list(turned(once.triangles)))
    assert len({TREE, mirrored, once, twice}) == 4
    assert {p.canonical_key() for p in (mirrored, once, twice)} == {TREE.canonical_key()}
    assert trigon.parse(LINE.replace("454", "544")).canonical_key() != TREE.canonical_key()


def test_the_key_follows_a_given_round_a_turn():
    triangles = list(turned(TREE.triangles))
    (row, col, _), (other_row, other_col, _) = triangles[1:3]
    side = "flat" if row != other_row else "left" if other_col < col else "right"
    after = from_board(triangles=triangles, givens=[[row, col, side, 3]])
    assert after.canonical_key() == from_board(givens=[[1, 3, "right", 3]]).canonical_key()


def test_the_key_follows_a_given_into_the_mirror():
    def key(given, mirror):
        triangles = [[r, 8 - c if mirror else c, total] for r, c, total in TREE.triangles]
        return from_board(triangles=triangles, givens=[given]).canonical_key()

    assert key([1, 4, "left", 3], False) == key([1, 4, "right", 3], True)
    assert key([1, 4, "left", 3], False) != key([1, 4, "left", 3], True)


def test_a_size_line_is_the_series():
    puzzle = trigon.generate("A7K3Q", variant="3-series")
    assert trigon.parse(f"3\n{puzzle.to_line()}") == trigon.parse(f"3\n{puzzle}") == puzzle
    with pytest.raises(seedcore.InvalidPuzzle, match="says '4', and the grid is of size 3"):
        trigon.parse(f"4\n{puzzle.to_line()}")
