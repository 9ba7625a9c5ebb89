import io
import json

import numpy as np
import pytest

from seedcore import InvalidPuzzle
from seedpuzzles import sudoku

LOWER = str.maketrans("123456789ABCDEFG", "0123456789ABCDEF")


def easy(variant):
    return sudoku.generate("A7K3Q", variant=variant, level="easy")


@pytest.mark.parametrize("variant", ["12x12", "16x16"])
def test_digits_from_0_in_every_form(variant):
    puzzle = easy(variant)
    rows = [row.translate(LOWER) for row in puzzle.givens]
    numbers = puzzle.to_numpy() - 1
    forms = [
        "\n".join(rows),
        "\n".join(rows).lower().replace(".", "x"),
        "\n".join(map(",".join, rows)).replace(".", ""),
        "".join(rows),
        "\n".join(" ".join(f"{number:2}" for number in row) for row in numbers),
        rows,
        numbers,
        numbers.ravel(),
        {"board": numbers.tolist()},
        json.dumps({"puzzle": "".join(rows)}),
    ]
    assert [at for at, form in enumerate(forms) if sudoku.parse(form) != puzzle] == []
    answer = "\n".join(sudoku.solve(puzzle).rows).translate(LOWER)
    assert sudoku.check("\n".join(rows), answer).solved


def test_0_is_a_blank_when_it_is_the_only_one_or_the_highest_digit_is_there():
    puzzle = easy("16x16")
    text = "\n".join(puzzle.givens)
    assert sudoku.parse(text.replace(".", "0")) == sudoku.parse(text.replace(".", "0", 9)) == puzzle
    without = text.replace("G", ".")
    assert sudoku.parse(without.replace(".", "0")) == sudoku.parse(without)


def test_a_small_grid_from_0_is_refused():
    with pytest.raises(InvalidPuzzle, match="0 may be a digit"):
        sudoku.parse(easy("9x9").to_numpy() - 1)


@pytest.mark.parametrize("variant", ["8x8", "12x12"])
def test_a_line_of_any_size(variant):
    puzzle = easy(variant)
    line = "".join(puzzle.givens)
    numbers = [str(number) for number in puzzle.to_numpy().ravel()]
    for form in (line, f"7,{line.replace('.', '0')},easy", " ".join(numbers), ",".join(numbers)):
        assert sudoku.parse(form) == puzzle


def test_a_size_line_may_give_the_box_or_count_the_puzzles():
    puzzle = easy("9x9")
    for heading in ("3", "3 3", "9 3", "1", "16", "17"):
        assert sudoku.parse(f"{heading}\n{puzzle}") == puzzle
    assert list(sudoku.read(io.StringIO("4\n" + f"{puzzle.to_line()}\n" * 4))) == [puzzle] * 4
    with pytest.raises(InvalidPuzzle, match=r"says 'size 16', and the grid has 9 rows of 9$"):
        sudoku.parse(f"size 16\n{puzzle}")


def test_keys_beside_a_grid_are_not_lost():
    puzzle = easy("9x9")
    for held in (puzzle.to_line(), puzzle.to_numpy().tolist()):
        with pytest.raises(InvalidPuzzle, match="no 'cages'"):
            sudoku.parse({"puzzle": held, "cages": [[3, [0, 1]]]})
    with pytest.raises(InvalidPuzzle, match="both 'puzzle' and 'grid'"):
        sudoku.parse({"puzzle": puzzle.to_line(), "grid": puzzle.givens})


def test_an_array_of_puzzles_with_minus_one():
    grid = easy("9x9").to_numpy()
    for kind in (np.int8, np.int64):
        assert list(sudoku.count_many(np.where([grid] * 2, grid, -1).astype(kind))) == [1, 1]


def test_clashing_givens_need_no_example():
    with pytest.raises(InvalidPuzzle, match=r"at r1c1 and r1c2$"):
        sudoku.parse("11" + "." * 79)


def test_more_rows_than_a_byte_counts():
    with pytest.raises(InvalidPuzzle, match="cannot have 256 rows"):
        sudoku.parse([[1, 2]] * 256)
