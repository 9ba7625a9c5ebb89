import pytest

from seedcore import InvalidPuzzle, reading
from seedcore.reading import Record, bad_lines


def numbers(lines):
    """A reader that passes over words, and refuses a row of several fields."""
    for line, text in lines:
        if text.isdigit():
            yield Record(line, int(text))
        elif ",1" in text:
            yield Record(line, InvalidPuzzle("a bad row"))


def scanned(text):
    records = bad_lines.sheet_errors(reading.lines_of(text), numbers)
    return [(line, str(value).split(" is ")[0]) for line, value in records]


@pytest.mark.parametrize("value", ["#N/A", "#DIV/0!", "#NAME?", "#REF!", "#VALUE!"])
def test_an_error_value_is_reported_in_its_place(value):
    assert not reading.is_comment(value)
    for spoiled in (value, f'"{value}";;', f"{value},easy"):
        assert scanned(f"7\n{spoiled}\n8") == [(1, "7"), (2, value), (3, "8")]


def test_a_row_that_the_reader_refuses_is_reported_once():
    assert scanned("#REF!,1\n#N/A\n8") == [(1, "a bad row"), (2, "#N/A"), (3, "8")]


@pytest.mark.parametrize("comment", ["#NOTE!", "# REF!", "#N/AB", "# was #REF!"])
def test_other_lines_stay_comments(comment):
    assert reading.is_comment(comment)
    assert scanned(f"{comment}\n8") == [(2, "8")]


def test_a_long_line_is_reported_in_its_place_and_reading_goes_on():
    records = bad_lines.long_lines(reading.lines_of("1\n2222\n333\n4444"), numbers, 3)
    long = "the line has over 3 characters"
    assert [(line, str(value)) for line, value in records] == [
        (1, "1"),
        (2, long),
        (3, "333"),
        (4, long),
    ]
