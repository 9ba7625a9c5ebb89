import io

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from seedcore import InvalidPuzzle, Unsupported
from seedpuzzles import takuzu

ROWS = ["1..0..", "..00.1", ".00..1", "......", "00.1..", ".1..00"]
PUZZLE = takuzu.parse(ROWS)
TEXT = "\n".join(ROWS)


def table(separator, blank, end="\n"):
    return "".join(separator.join(row).replace(".", blank) + end for row in ROWS)


@pytest.mark.parametrize(
    "source",
    [
        TEXT,
        "".join(ROWS),
        TEXT.replace(".", "-"),
        f"Binairo 12 (6x6)\n2026-12-25\n\n{TEXT}  # the last row\n",
        table(" ", "_", "\n\n"),
        table(",", ""),
        table(",", "NaN").replace("1", "1.0"),
        table(";", ".", ";;\n"),
        table("\t", ""),
        table(",", "", ",\n"),
        TEXT.replace("......", "\n......"),
        "+---+---+\n" + table(" | ", ".", " |\n------------\n"),
        "6x6u:AceaBbaCgaBDcaa",
        "6x6udn:AceaBbaCgaBDcaa",
        "https://example.org/unruly.html#6x6u%3AAceaBbaCgaBDcaa",
        PUZZLE.to_numpy(),
        PUZZLE.to_numpy().ravel(),
        [[None if cell == "." else int(cell) for cell in row] for row in ROWS],
        {"game": "takuzu", "board": {"givens": ROWS}},
    ],
)
def test_every_form_gives_the_board(source):
    assert takuzu.parse(source).board() == {"givens": ROWS, "distinct_lines": True}


@pytest.mark.parametrize(
    ("source", "message"),
    [
        (".....\n" * 5, "line 1: the grid has 5 rows, an odd number, so no column can hold"),
        (["....."] * 4, "has 5 columns, an odd number, so no row can hold"),
        ("7x8:zzg", "has 7 columns, an odd number"),
        ("34x34:a", "from 2 to 32 rows, not 34"),
        ("\n".join(ROWS[:4]), "4 rows of 6 cells, not a square; if that is meant, write 6x4"),
        (TEXT.replace("..00.1", "..00."), "row 2 has 5 cells, not 6"),
        (TEXT.replace("..00.1", "..00.2"), "r2c6 is '2'"),
        (table(",", "").replace(",,0,0", ",#VALUE!,0,0"), "r2c2 is '#VALUE!'"),
        (TEXT.replace("..00.1", "..xox."), "r2c3 is 'x'"),
        (TEXT.replace("..00.1", ".000.1"), "More than two 0s stand together in row 2, at r2c2"),
        ("6x6u:Ace", "cut short: it ends after 9 of 36 cells"),
        ("6x6u:zzz", "more than the 36 cells"),
        ("6x6u:z3l", "'3' cannot be"),
        ("6x6u#12345", "random seed"),
        ({"game": "takuzu", "board": {"givens": ROWS, "distinct_lines": "no"}}, "true or false"),
    ],
)
def test_errors_say_what_and_where(source, message):
    with pytest.raises(InvalidPuzzle, match=message):
        takuzu.parse(source)


def test_a_bad_puzzle_costs_only_itself():
    parts = [TEXT, TEXT[7:], f"{TEXT}\n{TEXT}", f"6x6u:A\n{PUZZLE.to_line()}\nnonsense"]
    records = list(takuzu.scan(io.StringIO("\n\n".join(parts))))
    assert [(line, value == PUZZLE) for line, value in records] == [
        *[(1, True), (8, False), (14, True), (20, True)],
        *[(27, False), (28, True), (29, False)],
    ]


@settings(max_examples=100, derandomize=True, database=None, deadline=None)
@given(st.integers(1, 16), st.integers(1, 16), st.booleans(), st.sets(st.integers(0, 1023)))
def test_any_shape_round_trips(half_height, half_width, distinct, shown):
    height, width = 2 * half_height, 2 * half_width
    rows = [
        [(r + c) % 2 if c and r and r * width + c in shown else None for c in range(width)]
        for r in range(height)
    ]
    board = {"givens": rows, "distinct_lines": distinct}
    puzzle = takuzu.from_dict({"game": "takuzu", "board": board})
    assert (puzzle.shape, puzzle.distinct_lines) == ((height, width), distinct)
    assert takuzu.parse(puzzle.to_text()) == takuzu.parse(puzzle.to_line()) == puzzle


def test_arrays_in_batches():
    solved = takuzu.solve_many(np.stack([PUZZLE.to_numpy()] * 2))
    assert solved.tolist() == [takuzu.solve(PUZZLE).to_numpy().tolist()] * 2


def test_the_key_ignores_turns_and_heeds_the_twin_rule():
    assert takuzu.parse(np.rot90(PUZZLE.to_numpy())).canonical_key() == PUZZLE.canonical_key()
    assert takuzu.parse(f"twins allowed\n{TEXT}").canonical_key() != PUZZLE.canonical_key()


@pytest.mark.parametrize(("game_id", "cause"), [("4x4:q", "shorter than 6"), ("6x16u:zzzv", "14")])
def test_no_id_is_written_that_unruly_refuses(game_id, cause):
    puzzle = takuzu.parse(game_id)
    assert puzzle.to_line() == game_id
    with pytest.raises(Unsupported, match=cause):
        puzzle.to_tatham()
