import pprint
import time

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from seedcore import InvalidPuzzle, reading
from seedcore.testing.suite import QUICK


def values(text):
    assert reading.starts_json(text) or reading.starts_literal(text)
    return [value for _, value in reading.json_values(reading.lines_of(text), literals=True)]


CELLS = st.none() | st.booleans() | st.integers(-1, 99) | st.text("ab.#/ '\"\\[(", max_size=4)
DATA = CELLS | st.lists(CELLS, max_size=4) | st.dictionaries(st.text("ab"), CELLS, max_size=2)


@settings(QUICK, max_examples=60)
@given(st.lists(st.lists(DATA, max_size=3), max_size=3))
def test_what_python_prints_reads_back(rows):
    assert values(repr(rows)) == values(f"board = {pprint.pformat(rows, width=60)}") == [rows]


@pytest.mark.parametrize("kind", [int, np.int8, float, np.float32, str, bool, object])
@pytest.mark.parametrize("shape", [(3,), (2, 3), (2, 2, 40)])
def test_what_numpy_prints_reads_back(kind, shape):
    array = (np.arange(np.prod(shape)).reshape(shape) - 1).astype(kind)
    assert values(str(array)) == values(repr(array)) == [array.tolist()]


def test_a_string_that_is_not_closed_is_gone_through_once():
    start = time.process_time()
    assert isinstance(values("[['" + "\\'" * 30_000)[0], InvalidPuzzle)
    assert time.process_time() - start < 2


def test_a_title_with_brackets_is_no_list():
    assert not reading.starts_literal("Level = (very hard)")


def test_other_languages():
    for text in (
        "int grid[2][2] = {\n{1, 0}, // top\n{0, 2}\n};",
        "const board = [[1, 0], [0, 2],];",
        "board: list[list[int]] = [(1, 0), (0, 2)]\nsize = len(board)",
    ):
        assert values(text) == [[[1, 0], [0, 2]]]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (str(np.zeros((40, 40), int)), "numpy has left out cells"),
        ("[[1, 2 3]]", "comma"),
        ("board = [[1, 2],\n[3, 4]", "not closed"),
        ("board = [[0] * 9] * 9", "'\\*' stands outside|comma"),
        ("board = [1, __import__('os')]", "out of place"),
        ("{'a': 1, 'a': 2}", "twice"),
        ("board = " + "(" * 5000, "nested"),
        ('{"a": [1, 2}', "not JSON"),
    ],
)
def test_a_fault_is_named(text, cause):
    (error,) = values(text)
    with pytest.raises(InvalidPuzzle, match=cause):
        raise error
