import json
from fractions import Fraction
from itertools import combinations, product

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from seedcore import BudgetExceeded, InvalidPuzzle, Unsupported
from seedpuzzles import minesweeper


def touching(mines, row, col):
    return sum(max(abs(r - row), abs(c - col)) == 1 for r, c in mines)


def brute_force(rows, total):
    cells = list(product(range(len(rows)), range(len(rows[0]))))
    numbers = {(r, c): int(rows[r][c]) for r, c in cells if rows[r][c].isdigit()}
    covered = [cell for cell in cells if cell not in numbers]
    fits = [
        mines
        for mines in combinations(covered, total)
        if all(touching(mines, *cell) == number for cell, number in numbers.items())
    ]
    return [Fraction(sum(cell in fit for fit in fits), len(fits)) for cell in cells] if fits else []


@st.composite
def small_views(draw):
    """Views of up to 11 covered cells. Some have a wrong total or a wrong number."""
    height, width = draw(st.integers(1, 5)), draw(st.integers(2, 6))
    cells = list(product(range(height), range(width)))
    covered = draw(st.permutations(cells))[: draw(st.integers(2, 11))]
    mines = covered[: draw(st.integers(0, len(covered)))]
    grid = [[str(touching(mines, r, c)) for c in range(width)] for r in range(height)]
    for r, c in covered:
        grid[r][c] = draw(st.sampled_from("??F"))
    if not draw(st.integers(0, 5)):
        r, c = draw(st.sampled_from(cells))
        grid[r][c] = draw(st.sampled_from("0123"))
    return ["".join(row) for row in grid], max(
        len(mines) + draw(st.sampled_from([0, 0, 0, -1, 1])), 0
    )


@settings(max_examples=400)
@given(small_views())
def test_probabilities_equal_brute_force(case):
    expected = brute_force(*case)
    if not expected:
        with pytest.raises(InvalidPuzzle, match=r"r\dc\d|mine total"):
            minesweeper.probabilities(*case)
        return
    found = [chance for row in minesweeper.probabilities(*case) for chance in row]
    assert found == pytest.approx([float(chance) for chance in expected], abs=1e-13)
    assert [chance in (0, 1) for chance in found] == [chance in (0, 1) for chance in expected]


@pytest.mark.parametrize(
    ("rows", "mines", "message"),
    [
        ("1??\n???", 5, "no layout fits the mine total of 5: the view allows from 1 to 3"),
        ("1??\n???", 0, "mine total of 0"),
        ("1?", 2, "allows exactly 1"),
        ("???\n??4", 4, r"r2c3 shows 4, more than its covered neighbours \(3\)"),
        ("1?0??1", 1, "the numbers in r1c1, r1c3 contradict each other"),
    ],
)
def test_an_impossible_view_says_where(rows, mines, message):
    with pytest.raises(InvalidPuzzle, match=message):
        minesweeper.probabilities(rows, mines)
    with pytest.raises(InvalidPuzzle, match=message):
        minesweeper.advise(rows, mines)


def test_counts_beyond_the_range_of_floats():
    """With n cells outside, one mine for both 1s leaves C(n, m - 1) ways, and two C(n, m - 2)."""
    rows = ["?1?1" + "?" * 96] + ["?" * 100] * 99
    outside, mines = 10_000 - 10, 4000
    ratio = Fraction(mines - 1, outside - mines + 2)
    shared = 2 / (2 + 3 * 3 * ratio)
    assert minesweeper.probabilities(rows, mines)[0][2] == pytest.approx(shared / 2, rel=1e-11)
    assert sum(map(sum, minesweeper.probabilities(rows, mines))) == pytest.approx(mines)


def test_every_form_of_a_view_gives_the_same():
    state = minesweeper.start(minesweeper.generate("A7K3Q"), "open r8c8, flag r1c1")
    expected = minesweeper.probabilities(state)
    assert sum(map(sum, expected)) == pytest.approx(40)
    table = "\r\n".join(";".join(row).lower() for row in state.rows)
    for view in (state.view(), state.to_text(), json.dumps(state.view()), f"40 mines\n{table}"):
        assert minesweeper.probabilities(view) == expected
    for rows in (state.rows, table.encode("utf-16"), np.array([list(row) for row in state.rows])):
        assert minesweeper.probabilities(rows, 40) == expected
    with pytest.raises(InvalidPuzzle, match="states 40 mines, not 41"):
        minesweeper.probabilities(state, 41)
    with pytest.raises(InvalidPuzzle, match="no mine total"):
        minesweeper.probabilities(state.rows)


@pytest.mark.parametrize(
    ("view", "message"),
    [
        (["1?", "?"], "row 2 has 1 cells"),
        (["19"], "r1c2 is '9'"),
        ([[1, 10]], "one symbol, not '10'"),
        ("1,10\n1,10", "more than one digit"),
        ("1,,?\n1,,?", "empty cell"),
        (["?" * 101], "1 to 100"),
        ([], "number of rows"),
        ("1?\n1?\n\n1?\n1?", "more than one view"),
        (None, "must be a list"),
    ],
)
def test_an_unreadable_view_is_named(view, message):
    with pytest.raises(InvalidPuzzle, match=message):
        minesweeper.probabilities(view, 1)


def test_a_lattice_of_numbers_ends_with_an_error_not_a_hang():
    lattice = ["?" * 61, "?2" * 30 + "?"] * 30 + ["?" * 61]
    with pytest.raises(BudgetExceeded):
        minesweeper.probabilities(lattice, 800, budget=1000)
    with pytest.raises(Unsupported, match="too tangled"):
        minesweeper.probabilities(lattice, 800)
