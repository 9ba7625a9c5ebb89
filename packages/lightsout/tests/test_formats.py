import io
from itertools import product

import numpy as np
import pytest

from seedcore import Attempt, InvalidPuzzle, Unsupported
from seedpuzzles import lightsout

PUZZLE = lightsout.Puzzle(["110", "101", "011"])
CROSSES = "d074191345d1644c17058"


@pytest.mark.parametrize(
    "source",
    [
        "110/101/011",
        '"110 / 101 / 011",',
        "My board\n\n1 1 0\n1 0 1\n0 1 1\n",
        "10/11/2026\n1;1;0\n1;0;1\n0;1;1\n",
        "3x3\nXx.\n*.*\n.11",
        "+---+\n|110|\n|101|\n|011|\n+---+",
        "[[1, 1, 0], [1, 0, 1], [0, 1, 1]]",
        f"3x3:{CROSSES},d58",
        [[True, True, False], [1.0, 0.0, 1.0], "011"],
        PUZZLE.to_numpy(),
        list(PUZZLE.to_numpy().astype(bool)),
    ],
)
def test_forms(source):
    assert lightsout.parse(source) == PUZZLE


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ("110/121/011", "r2c2 is '2'"),
        ("110/10/011", "row 2 has 2 lights, and row 1 has 3"),
        ("110\n101", "write 3x2 on the line above"),
        ("#..\n...\n...", "3 wide and 2 high"),
        ("5x5\n110\n101\n011", "not the size in its heading"),
        ("xox\noxo\nxox", "r1c2 is 'o'; write 1 for on"),
        (["1" * 65], "1 to 64 columns, not 65"),
        ([], "1 to 64 rows, not 0"),
        ([0, 1, 1, 0], "row 1 must be a list"),
        (f"3x3:{CROSSES},d5", "grid must be 3 hexadecimal digits"),
        ("99x99:0,0", "1 to 64"),
    ],
)
def test_refusals(source, message):
    with pytest.raises(InvalidPuzzle, match=message):
        lightsout.parse(source)


def test_a_flip_of_random_shapes_is_refused():
    with pytest.raises(Unsupported, match="other shapes than crosses"):
        lightsout.parse(f"3x3:f{CROSSES[1:]},d58")


@pytest.mark.parametrize("rows", [["1"], ["0110"], ["1", "0", "1"], ["10"] * 4, ["1" * 64] * 64])
def test_every_shape_survives_a_file(rows):
    puzzle = lightsout.parse(rows)
    for form in (puzzle.to_line(), puzzle.to_text()):
        assert list(lightsout.read(io.StringIO(f"{form}\n\n{form}\n"))) == [puzzle, puzzle]


def test_the_canonical_key_goes_by_shape_and_not_by_turn():
    lights = np.array([[1, 1, 0], [0, 0, 0]])
    turns = [np.rot90(grid, turn) for grid in (lights, lights.T) for turn in range(4)]
    (key,) = {lightsout.parse(grid).canonical_key() for grid in turns}
    assert key != lightsout.parse(lights.reshape(1, 6)).canonical_key()


@pytest.mark.parametrize(
    "answer", ["100/000/001", "1 0 0\n0 0 0\n0 0 1", ("100", "000", "001"), np.diag([1, 0, 1])]
)
def test_an_answer_may_be_a_grid_of_presses(answer):
    assert lightsout.check(PUZZLE, answer).solved
    assert not lightsout.check("111/101/011", answer).solved
    with pytest.raises(InvalidPuzzle, match="presses is 3x3, and the board is 2x2"):
        lightsout.check("11/10", answer)


def test_notes_and_hints_are_drawn():
    attempt = Attempt(PUZZLE)
    assert attempt.to_svg().count("<circle") == 0
    attempt.note("r1c2", "r2c2")
    assert attempt.to_svg().count("<circle") == 2
    assert attempt.state.to_svg(hint=lightsout.hint(PUZZLE)).count("<circle") == 1


@pytest.mark.parametrize("on", ["x", "*", "1"])
@pytest.mark.parametrize("between", ["", " "])
def test_rows_of_dashes_are_lights_that_are_off(on, between):
    boards = [lightsout.parse(line) for line in ("111/000/111", "000/000/000", "101/000/010")]
    text = "\n\n".join("\n".join(map(between.join, board.lights)) for board in boards)
    assert list(lightsout.read(io.StringIO(text.replace("0", "-").replace("1", on)))) == boards


def test_the_smallest_boards_are_no_size_lines():
    for height, width in product((1, 2, 3), (1, 2)):
        for cells in product("01", repeat=height * width):
            board = lightsout.parse([cells[at::height] for at in range(height)])
            for text in (board.to_text(), board.to_text().replace(" ", "")):
                assert lightsout.parse(text) == board
                assert list(lightsout.read(io.StringIO(f"{text}\n\n{text}"))) == [board] * 2


def test_dashes_among_zeros_are_rules():
    assert lightsout.parse("101\n---\n010\n---\n111").to_line() == "101/010/111"
