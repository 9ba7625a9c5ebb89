import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from seedcore import InvalidPuzzle, Random, Unsupported
from seedpuzzles import slitherlink

CLUES = ["3.3.", "....", "1..0"]
TEXT = "3 . 3 .\n. . . .\n1 . . 0"
LINK, ID = "https://puzz.link/p?slither/4/3/8diba", "4x3t0:3a3e1b0"
DRAWING = "{0}\n  3       3\n{0}\n\n{0}\n  1           0\n{0}".format("   ".join("+++++"))
RING = slitherlink.parse("333\n...\n111")
SOLVED = """\
+---+   +---+
| 3 | 3 | 3 |
+   +---+   +
|           |
+---+---+---+
  1   1   1
+   +   +   +"""


@pytest.mark.parametrize(
    "source",
    [
        TEXT,
        CLUES,
        "\n".join(CLUES),
        f"Monday, 4x3\n{TEXT}",
        f"3 4\n{TEXT.replace('.', '-')}",
        TEXT.replace(".", "x"),
        TEXT.replace(".", "-1"),
        TEXT.replace(" ", ","),
        "4x3\n3,,3,\n,,,\n1,,,0",
        "+-+-+-+-+\n|3| |3| |\n+-+-+-+-+\n| | | | |\n+-+-+-+-+\n|1| | |0|\n+-+-+-+-+",
        f"4x3\n{DRAWING}",
        [[3, -1, 3, None], [-1] * 4, [1, -1, -1, 0]],
        LINK,
        "http://pzv.jp/p.html?slither/4/3/3.dib0",
        ID,
        ID.replace("t0", "t0dh"),
        f"https://example.org/loopy.html#{ID}",
    ],
)
def test_every_form_gives_the_board(source):
    assert slitherlink.parse(source).board() == {"clues": CLUES}


def test_the_writers():
    puzzle = slitherlink.parse(CLUES)
    assert (puzzle.to_text(), puzzle.to_puzzlink(), puzzle.to_tatham()) == (TEXT, LINK, ID)
    assert slitherlink.solve(RING).to_text() == SOLVED
    with pytest.raises(Unsupported, match="a side under 3"):
        slitherlink.parse(["33", ".."]).to_tatham()


@pytest.mark.parametrize(
    ("source", "message"),
    [
        (TEXT.replace("0", "7"), "r3c4 is '7'"),
        (TEXT[:-2], "row 3 has 3 cells, not 4"),
        (f"4x4\n{TEXT}", "3 rows of 4 cells, but its title says 4x4"),
        ("3..\n...\n..1\n" * 2, "write 3x6 above it"),
        ("3,,3,\n,,,\n1,,,0", "write 4x3 above it"),
        (DRAWING, "write 4x3 above it"),
        (f"4x3\n{DRAWING.replace('  1 ', '1   ')}", "row 3 has 1 cells"),
        (ID.replace("t0", "t1"), "not squares"),
        (ID[:-1], "11 of 12 cells"),
        ("7x7t0dh#123", "random seed"),
        (LINK.replace("slither", "akari"), "not to slither"),
    ],
)
def test_errors_say_what_and_where(source, message):
    with pytest.raises(InvalidPuzzle, match=message):
        slitherlink.parse(source)


def test_a_bad_puzzle_costs_only_itself():
    parts = [SOLVED, SOLVED, TEXT.replace("0", "9"), TEXT, f"{ID[:-1]}\n{LINK}"]
    outcomes = slitherlink.read(io.StringIO("\n\n".join(parts)), errors="return")
    assert [getattr(one, "clues", None) for one in outcomes] == [RING.clues] * 2 + [None, CLUES] * 2


@settings(max_examples=50, derandomize=True, database=None, deadline=None)
@given(st.integers(2, 9), st.integers(2, 9), st.integers())
def test_any_shape_round_trips(height, width, seed):
    random = Random(f"{seed}\n")
    signs = "01234" + "." * random.below(40)
    clues = [[random.choice(signs) for _ in range(width)] for _ in range(height)]
    puzzle = slitherlink.parse({"clues": clues})
    texts = [
        puzzle.to_text(),
        puzzle.to_puzzlink(),
        f"{width}x{height}\n{slitherlink.start(puzzle).to_text()}",
    ]
    for text in texts + [puzzle.to_tatham() for _ in range(min(height, width) > 2)]:
        assert slitherlink.parse(text) == puzzle


@pytest.mark.parametrize(
    "answer",
    [
        SOLVED,
        SOLVED.replace("3", " ").replace("1", " "),
        "1 0 1\n1 1 1\n0 0 0",
        "#.#\n###\n...",
        "101111000",
        [[1, 0, 1], [1, 1, 1], [0, 0, 0]],
        slitherlink.solve(RING).rows,
        slitherlink.solve(RING).to_numpy(),
    ],
)
def test_an_answer_is_a_drawing_the_cells_inside_or_the_edges(answer):
    assert slitherlink.check(RING, answer).solved


def test_a_drawing_keeps_its_crosses_and_must_be_of_this_puzzle():
    state = slitherlink.start(RING, ["r1c1.top=0", "r2c2.right=0", "r3c3.bottom=1"])
    assert slitherlink.start(RING, state.to_text()).rows == state.rows
    for wrong, message in [
        (SOLVED.replace("3", "2", 1), "'2' in r1c1"),
        (SOLVED.replace("| 3 | 3", "|   3 3"), "row 1 of the drawing is not in line"),
        (SOLVED.rpartition("\n")[0], "4 rows of 4 dots"),
    ]:
        with pytest.raises(InvalidPuzzle, match=message):
            slitherlink.check(RING, wrong)


def test_the_key_is_the_same_for_an_oblong_on_its_side():
    turned = slitherlink.parse(["".join(column) for column in zip(*CLUES, strict=True)])
    assert (
        turned.canonical_key() == slitherlink.parse(CLUES).canonical_key() != RING.canonical_key()
    )
