"""A program written against a release keeps working."""

import pytest

from tooling import interface


def test_every_listed_promise_is_kept():
    assert interface.breaks(interface.FILE.read_text("utf-8").splitlines(), interface.lines()) == []


def test_the_list_keeps_a_narrower_signature_and_refuses_a_break():
    assert interface.grown(["f(a)", "h"], ["f(a, b=1)", "g", "h"]) == "f(a)\nf(a, b=1)\ng\nh\n"
    with pytest.raises(SystemExit, match=r"must stay:\nh$"):
        interface.grown(["f(a)", "h"], ["f(a)"])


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
    assert interface.breaks(old, [new]) == old * breaks
