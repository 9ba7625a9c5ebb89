import time
from itertools import count, islice

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from seedcore import InvalidPuzzle, reading
from seedcore.reading import Scanner
from seedcore.testing.suite import QUICK


class Bits(Scanner):
    """Gives a grid of any shape as its rows between slashes."""

    size_lines = True
    digits = "01"

    def read_grid(self, rows):
        return "/".join("".join(cell or "." for cell in row.cells) for row in rows)

    def shapes(self, found):
        return [(found.count("/") + 1, len(found.split("/")[0]))]


class Titled(Bits):
    """Takes a short line for a title."""

    sizes = (4, 6)
    digits = "0123456789"

    def read_row(self, text):
        return super().read_row(text) if len(text) > 3 else None


def scan(text, scanner=Bits):
    records = scanner().scan(reading.lines_of(text))
    return [f"bad {line}" if isinstance(v, InvalidPuzzle) else v for line, v in records]


GRID = "1001/0110/0000/1111"
TEXT = GRID.replace("/", "\n")


def under(*headings):
    return "".join(f"{heading}\n{TEXT}\n" for heading in headings)


@settings(QUICK, max_examples=60)
@given(
    st.lists(
        st.tuples(st.integers(3, 12), st.integers(3, 12), st.integers(0)), min_size=1, max_size=3
    ),
    st.sampled_from(["{0} {1}", "{1} {0}", "{0}x{1}", "{0},{1}"]),
    st.sampled_from(["", " ", ","]),
    st.sampled_from(["", "0 0", "0"]),
)
def test_any_grids_under_their_sizes(shapes, size, between, end):
    text, grids = "", []
    for height, width, bits in shapes:
        cells = f"{bits % 2 ** (height * width):0{height * width}b}"
        rows = [cells[at : at + width] for at in range(0, len(cells), width)]
        text += "\n".join([size.format(height, width), *map(between.join, rows), ""])
        grids.append("/".join(rows))
    assert scan(text + end) == grids


@pytest.mark.parametrize("size", ["3", "5", "4 5", "5 5", "10 2", "n = 6"])
def test_a_wrong_size_costs_only_its_grid(size):
    assert scan(under(4, size, 4)) == [GRID, "bad 6", GRID]
    assert scan(under(size, 4)) == ["bad 1", GRID]


@pytest.mark.parametrize("scanner", [Bits, Titled])
def test_a_lone_number_may_count_or_number_the_puzzles(scanner):
    assert scan(under(*range(1, 8)), scanner) == [GRID] * 7
    assert scan(under(6, 7, 8), scanner) == [GRID] * 3
    assert scan(under(6, *[""] * 5), scanner) == [GRID] * 6


def test_a_number_that_may_be_a_damaged_row_must_count_rightly():
    assert scan(under(6, *[""] * 4)) == ["bad 1", *[GRID] * 4]
    assert scan(under(6, *[""] * 6)) == ["bad 1", *[GRID] * 6]
    assert scan(under("1\n6")) == ["bad 2"]


def test_a_number_that_cannot_be_a_row_is_a_title():
    assert scan(under(17, 6), Titled) == scan(under(6, 17), Titled) == [GRID, GRID]
    assert scan(f"{TEXT}\n6\n\n{TEXT}\n6", Titled) == [GRID, GRID]


def test_a_size_with_no_grid_is_an_error():
    assert scan(f"{TEXT}\n4 4") == [GRID, "bad 5"]
    assert scan(f"3 3\n4 4\n{TEXT}") == ["bad 1", GRID]


def test_rows_that_look_like_sizes_stay_rows():
    assert scan("1 1\n0 0") == ["11/00"]
    assert scan("10\n11\n\n1 1\n1 1") == ["10/11", "11/11"]
    assert scan("12 34\n34 12\n21 43\n43 21", Titled) == ["1234/3412/2143/4321"]
    assert scan("4,,,\n1,2,3,4\n,,,1\n,,2,", Titled) == ["4.../1234/...1/..2."]


def test_a_spreadsheet_pads_the_size_line():
    sheet = "\n".join(map(",".join, GRID.split("/")))
    assert scan(f"4,,,\n{sheet}", Titled) == scan(f"4,4,,\n{sheet}") == [GRID]


def test_an_endless_file_is_read_as_it_comes():
    lines = ((at, ["5", *GRID.split("/")][(at - 1) % 5]) for at in count(1))
    assert [line for line, _ in islice(Bits().scan(lines), 3)] == [1, 6, 11]


def test_lines_that_could_be_sizes_take_no_more_than_their_share():
    start = time.process_time()
    assert scan("1 1\n1111\n" * 3000)
    assert time.process_time() - start < 5
