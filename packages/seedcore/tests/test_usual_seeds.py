"""The short cuts for the usual arguments of ``generate`` give what the long ways give."""

import numpy as np
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

import seedcore
from seedcore import Unsupported
from seedcore.codes import ALPHABET, to_code


@given(st.integers(0, 32**5 + 99))
@example(32**5 - 1)
@example(32**5)
def test_an_int_is_spelled_as_a_numpy_integer_is(number):
    assert to_code(number) == to_code(np.int64(number))


@given(st.text(ALPHABET, min_size=1, max_size=26))
def test_a_standard_code_is_read_as_a_decorated_one_is(code):
    assert to_code(code) == to_code(f"#{code.lower()}") == code


@pytest.mark.parametrize(
    "options", [{"edition": True}, {"edition": 1.0}, {"edition": [1]}, {"level": ["easy"]}]
)
def test_a_remembered_request_does_not_let_a_wrong_one_through(options):
    game = seedcore.game("lightsout")
    game.generate(1)
    with pytest.raises(Unsupported):
        game.generate(1, **options)
