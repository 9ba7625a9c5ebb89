"""The shapes in which people keep a grid, in every game that has them."""

import io
import json
import pprint
from functools import cache
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

import seedcore
from seedcore import InvalidPuzzle, Unsupported
from seedcore.testing import corpus
from seedcore.testing.saved_files import shown_puzzle
from seedpuzzles import sudoku


@cache
def sample(name):
    """A game, and the puzzle of its own example."""
    game = seedcore.game(name)
    return game, shown_puzzle(game, next(game.read(io.StringIO(""), errors="return")))


def read(game, text):
    return list(game.read(io.StringIO(text), errors="return"))


def games_with(test):
    return [name for name in seedcore.games() if test(*sample(name))]


def grid_of(puzzle):
    """The board's key that holds its grid, and that grid as lists of cells."""
    key = seedcore.game(puzzle.game).parse.__self__._grid_key
    return key, [list(row) for row in puzzle.board()[key]]


def is_whole_grid(game, puzzle):
    """Whether the example's grid says all that its board does."""
    key = game.parse.__self__._grid_key
    return key and read(game, json.dumps(puzzle.board()[key])) == [puzzle]


# The card games have no grid, a nonogram's size heads its clues, and a Trigon's is its series.
SIZED = games_with(lambda _, p: hasattr(p, "shape") and not {"columns", "series"} & {*p.board()})
GRIDS = games_with(is_whole_grid)
NUMBERED = ("kakuro", "killer", "starbattle", "sudoku")
"""Release 1 took any number above their grids for a title."""


def test_every_row_of_the_corpus_is_a_test_of_its_package():
    files = Path(__file__).parents[1].glob("packages/*/tests/saved-files.jsonl")
    ours = [json.loads(line) for file in files for line in file.read_text("utf-8").splitlines()]
    for line in corpus("files-that-fail.jsonl").read_text("utf-8").splitlines():
        row = json.loads(line)
        assert any(row.items() <= one.items() for one in ours), row["name"]


@pytest.mark.parametrize("name", NUMBERED)
def test_puzzles_may_have_any_numbers_for_titles(name):
    game, puzzle = sample(name)
    text = "".join(f"{number}\n{puzzle}\n\n" for number in (17, 8, 142, 3))
    assert read(game, text) == [puzzle] * 4


@pytest.mark.parametrize("name", SIZED)
def test_a_size_line_is_held_to_its_grid(name):
    game, puzzle = sample(name)
    # On edges, the shape is that of the entries.
    text, side = game.parse.__self__._example, getattr(puzzle, "height", puzzle.shape[0])
    for size in ("{0}", "{0} {0}", "{0}x{0}", "{0},{0}", "size: {0}", "{0}\n", "{0} {0}\n# a note"):
        assert read(game, f"{size.format(side)}\n{text}") == [puzzle], size
        (wrong,) = read(game, f"{size.format(9)}\n{text}")
        is_number = size.strip() == "{0}" and name in NUMBERED
        assert wrong == puzzle if is_number else isinstance(wrong, InvalidPuzzle), size
    assert read(game, f"{side} {side}\n{text}\n" * 2 + "0 0\n") == [puzzle] * 2
    assert read(game, "2\n" + f"{side} {side}\n{text}\n" * 2) == [puzzle] * 2


@pytest.mark.parametrize("name", seedcore.games())
def test_json_needs_no_wrapper(name):
    game, puzzle = sample(name)
    board, line = puzzle.board(), puzzle.to_line()
    for data in (board, {"board": board}, {"Puzzle": line, "level": 3}, {"id": 7, "puzzle": board}):
        assert game.parse(data) == game.parse(json.dumps(data)) == game.parse(repr(data)) == puzzle
    assert read(game, json.dumps({"puzzles": [board, {"puzzle": line}]})) == [puzzle] * 2
    with pytest.raises(InvalidPuzzle, match="game is 'chess'"):
        game.parse({"game": "chess", "puzzle": line})
    with pytest.raises(Unsupported, match="format 99"):
        game.parse({"format": 99, "board": board})


@pytest.mark.parametrize("name", GRIDS)
def test_a_grid_as_programs_print_it(name):
    game, puzzle = sample(name)
    key, rows = grid_of(puzzle)
    forms = [
        json.dumps({"board": rows}),
        json.dumps({"name": "Monday", "grid": rows}),
        f"{rows}",
        f"{tuple(map(tuple, rows))}",
        f"board = {pprint.pformat(rows, width=40)}\n\nprint(solve(board))",
        "grid = [  # It's easy :)\n" + "".join(f"    {row},\n" for row in rows) + "];",
    ]
    if not isinstance(rows[0][0], list) and len(rows) == len(rows[0]):
        array = np.array(rows)
        forms += [f"{array}", f"{array!r}", f"import numpy as np\n{key} = np.array({rows})"]
        forms += ["\n".join(map(str, rows)), f"{list(array)}", f"{[list(row) for row in array]}"]
    assert [read(game, form) for form in forms] == [[puzzle]] * len(forms)
    if len(rows) == len(rows[0]):
        assert game.parse(pd.DataFrame(rows)) == puzzle


@pytest.mark.parametrize("name", ["sudoku", "lightsout", "sliding", "nonogram"])
def test_what_numpy_saves_and_a_program_prints_under_a_title(name):
    game, file = seedcore.game(name), io.StringIO()
    puzzle = game.generate("A7K3Q", level="easy")
    grid = (game.solve(puzzle) if name == "nonogram" else puzzle).to_numpy()
    np.savetxt(file, grid)
    np.savetxt(file, grid, fmt="%.1f", header="again")
    assert read(game, file.getvalue()) == [puzzle] * 2
    assert read(game, f"The puzzle:\n{grid}\nTook 0.25 seconds") == [puzzle]
    assert read(game, "The puzzle:\n" + "\n".join(map(str, grid.tolist()))) == [puzzle]


def test_a_data_frame():
    puzzle = sudoku.generate("A7K3Q", level="easy")
    sheet = "\n".join(map(",".join, puzzle.givens)).replace(".", "")
    frame = pd.read_csv(io.StringIO(sheet), header=None)
    assert sudoku.parse(frame) == sudoku.parse(frame.astype("Int64")) == puzzle
    assert sudoku.check(puzzle, pd.DataFrame(sudoku.solve(puzzle).to_numpy())).solved
    with pytest.raises(InvalidPuzzle, match="header=None"):
        sudoku.parse(pd.read_csv(io.StringIO(sheet.replace(",,", ",0,"))))


@pytest.mark.parametrize("name", seedcore.games())
def test_a_format_that_is_not_read_is_answered_with_one_that_is(name):
    game, puzzle = sample(name)
    for text in ("my own format", "1,2;3,4;5,6;7\n@@ 7 @@", '{"cells": 3}', "[1, 2, 3]", "[[1, 2"):
        first = read(game, text)[0]
        assert shown_puzzle(game, first) == puzzle
        assert ("in JSON" in str(first)) == (text[0] in "[{")
        assert str(first).isprintable()
    with pytest.raises(InvalidPuzzle) as caught:
        game.parse({"ver": [[1]], "hor": [[1]]})
    assert json.dumps(puzzle.board()) in str(caught.value)


GRID_GAMES = [name for name in seedcore.games() if seedcore.game(name).facts.kind == "deduction"]


@pytest.mark.parametrize("name", GRID_GAMES)
def test_a_word_in_place_of_a_row_never_makes_two_puzzles(name):
    game = seedcore.game(name)
    lines = game.generate(3).to_text().splitlines()
    for at in range(1, len(lines) - 1):
        text = "\n".join([*lines[:at], "oops", *lines[at + 1 :]])
        found = game.read(io.StringIO(text), errors="return")
        assert sum(isinstance(one, seedcore.Puzzle) for one in found) < 2, text
