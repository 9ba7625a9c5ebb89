"""A program written against a release keeps working."""

import runpy
from pathlib import Path

import pytest

script = runpy.run_path(str(Path(__file__).parents[1] / "scripts/interface.py"))


def test_the_public_interface_is_the_listed_one():
    listed, current = script["FILE"].read_text("utf-8").splitlines(), script["lines"]()
    assert script["breaks"](listed, current) == []
    assert current == listed, "to promise what is new, run python -m scripts.interface"


@pytest.mark.parametrize(
    ("new", "breaks"),
    [
        ("f(a, b=2, *, c=None)", False),
        ("f(a, b=2, d=0, *, e=1, c=None)", False),
        ("f(a, b=2, c=None)", False),
        ("f(a, d=0, b=2, *, c=None)", True),
        ("f(a, *, b=2, c=None)", True),
        ("f(x, b=2, *, c=None)", True),
        ("f(a, b=3, *, c=None)", True),
        ("f(a, b=2)", True),
        ("f(a, b=2, *, c=None, d)", True),
        ("f", True),
        ("g(a, b=2, *, c=None)", True),
    ],
)
def test_what_counts_as_a_break(new, breaks):
    old = ["f(a, b=2, *, c=None)"]
    assert script["breaks"](old, [new]) == old * breaks
