import io
from itertools import zip_longest

import pytest

from seedcore import InvalidPuzzle
from seedcore.testing import corpus
from seedpuzzles.cards import freecell

ONE, TWO = freecell.deal(1), freecell.deal(2)
TEXT = ONE.to_text()


@pytest.mark.parametrize("number", [1, 617, 11982, 1_000_000])
def test_deals_equal_the_corpus(number):
    path = corpus(f"cards/freecell_ms_{number}.txt")
    assert freecell.deal(number).to_text() == path.read_text().strip()
    assert freecell.parse(path) == freecell.deal(number)


def test_the_unwinnable_deals_are_those_of_the_corpus():
    listed = corpus("cards/freecell_unsolvable.txt").read_text().split()
    assert tuple(map(int, listed)) == freecell.UNWINNABLE


def test_the_first_deal_starts_as_it_does_in_windows():
    assert " ".join(column[0] for column in ONE.columns) == "JD 2D 9H JC 5D 7H 7C 5H"


@pytest.mark.parametrize("number", [0, -1, 2**31, 1.5, "1", True, None])
def test_a_bad_number_is_refused(number):
    with pytest.raises(InvalidPuzzle, match="from 1 to 2147483647"):
        freecell.deal(number)


@pytest.mark.parametrize(
    "form",
    [
        TEXT.lower(),
        TEXT.replace("T", "10"),
        TEXT.translate(str.maketrans("CDHS", "\u2663\u2666\u2665\u2660")),
        TEXT.replace(" ", ","),
        TEXT.replace(" ", "\t"),
        f"My first game\n{TEXT}",
        "Foundations: H-0 C-0 D-0 S-0\nFreecells:\n: " + TEXT.replace("\n", "\n: "),
        "\n".join(" ".join(row) for row in zip_longest(*ONE.columns, fillvalue="")),
        "1",
        "Game #1",
        1,
        [list(column) for column in ONE.columns],
    ],
)
def test_the_forms_of_a_deal(form):
    assert freecell.parse(form) == ONE


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (TEXT.replace(" 6S", ""), "6S is missing"),
        (TEXT.replace("6S", "6S 6H"), "6H is repeated"),
        (TEXT.replace("6S", "6H"), "6H is repeated; 6S is missing"),
        (TEXT.replace("9C", "9X"), "column 2: '9X' is not a card"),
        (TEXT.replace("\n", " ", 1), "8 columns, not 7"),
        (f"Foundations: H-A\n{TEXT}", "AH is repeated"),
        (f"Foundations: X-A\n{TEXT}", "'X-A' is not a foundation"),
        (f"Foundations: H-0 H-0\n{TEXT}", "foundation of H is given twice"),
        (f"Freecells: - - - - -\n{TEXT}", "4 cells, not 5"),
    ],
)
def test_a_bad_board_names_its_fault(text, message):
    with pytest.raises(InvalidPuzzle, match=message):
        freecell.parse(text)


def test_a_bad_board_does_not_lose_the_others():
    text = "\n".join([TEXT, TEXT.replace("6S", "6X"), TWO.to_text(), "1", TWO.to_line()])
    first, bad, *others = freecell.read(io.StringIO(text), errors="return")
    assert [first, *others] == [ONE, TWO, ONE, TWO]
    assert str(bad).startswith("line 9: column 1: '6X'")


def test_every_position_of_a_game_is_written_and_read():
    state = freecell.start(ONE)
    for move in freecell.solve(ONE).moves:
        state = state.play(move)
        puzzle = freecell.parse(state.to_text())
        assert freecell.start(puzzle).view() == state.view()
        assert freecell.parse(puzzle.to_line()) == freecell.from_dict(puzzle.to_dict()) == puzzle
    assert state.to_text().startswith("Foundations: H-K C-K D-K S-K\n:\n")


def test_the_order_of_the_columns_is_not_in_the_key():
    assert freecell.parse(ONE.columns[::-1]).canonical_key() == ONE.canonical_key()
    assert ONE.canonical_key() != TWO.canonical_key()


@pytest.mark.parametrize("empty", [(0,), (3,), (7,), (0, 1), (2, 6, 7)])
@pytest.mark.parametrize("mark", ["", "-", ":"])
def test_empty_columns(empty, mark):
    columns = [list(column) for column in ONE.board()["columns"]]
    for at in empty:
        columns[4], columns[at] = columns[4] + columns[at], []
    board = freecell.parse(columns)
    text = "Freecells:\n" + "\n".join(" ".join(column) or mark for column in columns)
    file = io.StringIO(f"{text}\n\n{TEXT}\n\n{text.rstrip()}")
    assert list(freecell.read(file)) == [board, ONE, board]


def test_the_rows_on_the_table_never_pass_for_seven_columns():
    rows = [" ".join(filter(None, row)) for row in zip_longest(*ONE.columns)]
    assert freecell.parse("\n".join([*rows[:3], "-", "", *rows[3:]])) == ONE
    with pytest.raises(InvalidPuzzle, match="8 columns, not 7"):
        freecell.parse("\n".join(["Freecells:", *rows]))


def test_a_lost_column_is_no_empty_one():
    lines = TEXT.splitlines()
    short = "\n".join([*lines[:3], "", *lines[4:]])
    bad, good = freecell.read(io.StringIO(f"{short}\n\n{TWO}"), errors="return")
    assert ("8 columns, not 7" in str(bad), good) == (True, TWO)
