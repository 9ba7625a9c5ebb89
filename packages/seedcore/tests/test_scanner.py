import re
from itertools import count, islice

import pytest
from hypothesis import given
from hypothesis import strategies as st

from seedcore import InvalidPuzzle, reading
from seedcore.reading import Scanner, only_grid
from seedcore.reading.rows import characters


class Digits(Scanner):
    """Gives a square as its rows between slashes, and a line such as ``id:a,b`` as ``a,b``."""

    def read_line(self, text):
        return text[3:] if text.startswith("id:") else None

    def read_grid(self, rows):
        if any(len(row.cells) != len(rows) for row in rows):
            raise InvalidPuzzle("not square")
        return "/".join("".join(cell or "." for cell in row.cells) for row in rows)


class Sized(Digits):
    sizes = (4, 6)
    labels = True


def scan(text, scanner=Digits):
    records = scanner().scan(reading.lines_of(text))
    return [f"bad {line}" if isinstance(v, InvalidPuzzle) else v for line, v in records]


GRID = "1..4/..../.2../3..1"
ROWS = GRID.split("/")
TEXT = "\n".join(ROWS)
NOISE = ["", "# a note", '"# a, b"', ",// a note", "```", "sep=;", "----", "+--+--+", "\u2500" * 5]


def sheet(delimiter, blank, left="", right=""):
    return "\n".join(left + delimiter.join(row).replace(".", blank) + right for row in ROWS)


@given(st.lists(st.lists(st.sampled_from(NOISE), max_size=2), min_size=8, max_size=8))
def test_comments_rules_and_blank_lines_may_stand_between_any_rows(noise):
    noise[4].append("")
    lines = [line for above, row in zip(noise, ROWS * 2, strict=True) for line in (*above, row)]
    assert scan("\n".join(lines)) == [GRID, GRID]


@pytest.mark.parametrize("scanner", [Digits, Sized])
@pytest.mark.parametrize(
    "text",
    [
        sheet(",", ""),
        sheet("\t", ""),
        sheet(",", "", right=","),
        sheet(",", "NaN").replace("1", "1.0"),
        sheet(";", ".", ";;", ";;;") + "\n;;;;;;;;",
        sheet('","', ".", '"', '"'),
        sheet(" \u2502 ", "\xb7", "\u2502 ", " \u2502  # a note"),
        f"Puzzle 7\n=====\n{TEXT}\nGood luck!",
    ],
)
def test_tables(text, scanner):
    assert scan(text, scanner) == [GRID]


def test_a_known_size_finds_the_grid_in_a_larger_sheet():
    rows = sheet(",", "0").splitlines()
    labelled = "\n".join([",A,B,C,D", *(f"{at},{row}" for at, row in enumerate(rows, 1))])
    assert scan(labelled, Sized) == [GRID.replace(".", "0")]
    padded = "1,,,,,,\n,2,,,,,\n,,3,,,,\n,,,4,,,\n,,,,,,"
    assert scan(padded, Sized) == ["1.../.2../..3./...4"]
    assert scan(padded) == ["bad 1"]


def test_dashes_are_a_row_only_among_dashes():
    assert scan(TEXT.replace(".", "-")) == [GRID.replace(".", "-")]
    assert scan(TEXT.replace("....", "----")) == ["bad 1"]


def test_a_remark_does_not_hide_an_empty_row():
    assert scan(sheet(",", "").replace("\n,,,\n", "\n,,, # empty\n")) == [GRID]


@pytest.mark.parametrize("gap", ["", "# next", "Second"])
def test_a_short_grid_costs_only_itself(gap):
    assert scan(f"{TEXT[5:]}\n{gap}\n{TEXT}") == ["bad 1", GRID]


def test_grids_may_touch_and_a_comment_parts_two_sizes():
    touching = f"{TEXT}\n{ROWS[0]}\n# a note\n{TEXT[5:]}"
    assert scan(f"{touching}\n# small\n1.\n.1") == [GRID, GRID, "1./.1"]


def test_words_in_a_list_are_an_error_unless_they_are_a_numbered_title():
    class Strict(Digits):
        strict_lists = True

    text = "Puzzle 1\nid:a,b\nPuzzle 2\nid:c\nmissing\n# more\nOthers\n\nLast\nid:d"
    assert scan(text) == ["a,b", "c", "bad 5", "d"]
    assert scan(text, Strict) == ["a,b", "c", "bad 5", "bad 7", "d"]


def test_a_stated_size_holds_for_the_grids_under_it():
    class Shapes(Scanner):
        def read_grid(self, rows):
            return self.heading, len(rows)

    assert scan("Tall 2x4\n" + "10\n" * 4 + "\n" + "10\n" * 4, Shapes) == [
        *[("Tall 2x4", 4), ("", 2), ("", 2)]
    ]


def test_signs_between_rows_stay_with_the_row_above():
    class Signs(Scanner):
        between = re.compile(r"\s*[\^v][\s^v]*")

        def read_row(self, text):
            return characters(re.sub("[<>]", " ", text))

        def read_grid(self, rows):
            return [(row.text, row.below) for row in rows]

    text = "1 < .   .\n    ^   v\n.   . > .\n\n.   .   3"
    rows = [("1 < .   .", "    ^   v"), (".   . > .", ""), (".   .   3", "")]
    assert scan(f"{text}\n\n{text}\n\n^", Signs) == [rows, rows, "bad 13"]


def test_an_endless_file_is_read_as_it_comes():
    lines = ((at, [*ROWS, ""][(at - 1) % 5]) for at in count(1))
    assert list(islice(Digits().scan(lines), 2)) == [(1, GRID), (6, GRID)]


def test_an_answer_is_one_grid():
    assert only_grid("Mine\n1 2\n2 1") == [["1", "2"], ["2", "1"]]
    for text, cause in (("# none", "no grid"), (f"{TEXT}\n\n{TEXT}", "more than one")):
        with pytest.raises(InvalidPuzzle, match=cause):
            only_grid(text)


def test_a_line_of_bars_parts_no_grids():
    spaced = "\n|    |\n".join(f"|{row}|" for row in ROWS)
    assert scan(f"{TEXT}\n+----+\n{spaced}") == [GRID, GRID]
