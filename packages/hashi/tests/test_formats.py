import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import seedcore
from seedcore import Attempt
from seedcore.toolkit import toolkit_of
from seedpuzzles import hashi
from seedpuzzles.hashi import diagram
from seedpuzzles.hashi.spans import crossings, spans_of

HOOK = ["3.4", "...", "1.2"]
BOARDS = (
    st.integers(2, 7)
    .flatmap(
        lambda width: st.lists(
            st.text("...12345678", min_size=width, max_size=width), min_size=2, max_size=7
        )
    )
    .filter(spans_of)
)
QUICK = settings(max_examples=60, deadline=None, derandomize=True)


@pytest.mark.parametrize(
    "source",
    [
        "3.4\n...\n1.2",
        "3 3\n3 - 4\n- - -\n1 - 2\n",
        "Puzzle 7\r\n3,,4\r\n,,\r\n1,,2\r\n",
        "304\n000\n102",
        "3x3m2:3a4c1a2",
        "3x3i30e10m2d1:3a4c1a2",
        "3:3a4c1a2",
        "https://puzz.link/p?hashi/3/3/3g4i1g2",
        "http://pzv.jp/p.html?hashikake/3/3/3g4i1g2",
        np.array([[3, 0, 4], [0, 0, 0], [1, 0, 2]]),
    ],
)
def test_each_spelling_reads(source):
    assert hashi.parse(source).islands == HOOK


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("3.4\n...\n1.9", "r3c3"),
        ("3.4\n.?.\n1.2", "without a number"),
        ({"game": "hashi", "board": {"islands": ["3.4", ".?.", "1.2"]}}, "without a number"),
        ("https://puzz.link/p?hashi/3/3/3g.i1g2", "without a number"),
        ("https://puzz.link/p?hashi/3/3/3g0i1g2", "r1c3 is 0"),
        ("https://puzz.link/p?hashi/3/3/3g4i1", "cut short"),
        ("https://puzz.link/p?slither/3/3/3g4i1g2", "slither"),
        ("3x3m3:3a4c1a2", "to 3, not 2"),
        ("3x3m2L:3a4c1a2", "forbids loops"),
        ("7x7m2#12345", "random seed"),
        ("3.4\n...\n1.2\n" * 2, "write 3x6 above it"),
        ("...\n...\n...", "no two islands"),
    ],
)
def test_what_is_not_a_hashi_is_refused_with_its_cause(source, cause):
    with pytest.raises(seedcore.InvalidPuzzle, match=cause):
        hashi.parse(source)


def test_an_oblong_needs_no_title():
    assert hashi.parse("3.4.\n....\n1.2.").islands == ["3.4.", "....", "1.2."]


@QUICK
@given(BOARDS)
def test_any_board_reads_back_even_if_its_islands_touch(rows):
    puzzle = hashi.parse(rows)
    for text in (puzzle.to_text(), puzzle.to_tatham(), puzzle.to_puzzlink()):
        assert hashi.parse(text).islands == rows


@QUICK
@given(BOARDS, st.data())
def test_a_diagram_reads_back(rows, data):
    spans = spans_of(rows)
    bridges = {span: data.draw(st.integers(0, 2)) for span in spans}
    for one, other in crossings(spans):
        bridges[other] *= not bridges[one]
    drawn = {span: count for span, count in bridges.items() if count}
    assert diagram.read(rows, diagram.write(rows, bridges)) == drawn


def test_a_diagram_may_be_drawn_larger_and_with_box_characters():
    text = "3\u2550\u2550\u2550\u25504\n\u2502    \u2551\n\u2502    \u2551\n1    2"
    assert hashi.check(HOOK, text).solved


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("3=-=4\n| . H\n1 . 2", "is broken"),
        ("3===4\n| | H\n1 . 2", "joins no two islands"),
        ("3===4\n| . H\n1 . 3", "the puzzle's islands"),
        ("3===4\n| . H\n1 .  2", "not in line"),
    ],
)
def test_a_spoiled_diagram_is_refused(text, cause):
    with pytest.raises(seedcore.InvalidPuzzle, match=cause):
        hashi.check(HOOK, text)


def test_typing_a_pair_again_adds_a_bridge_and_then_erases():
    attempt = Attempt(hashi.parse(HOOK))
    assert attempt.read_moves("r1c1-r1c3, C1 A1; r1c3 left") == tuple(
        f"r1c1.right={n}" for n in "12."
    )
    attempt.play("A1=C1, r3c1 up, r1c3 to r3c3 2")
    assert attempt.solved


def test_the_labelled_board_has_each_island_under_its_column():
    attempt = Attempt(hashi.parse(["22.", "1.."]))
    attempt.play("A1 down, A1 right")
    assert attempt.to_text(coordinates=True).splitlines() == [
        "c   1 2 3",
        "",
        "r1  2-2 .",
        "    |",
        "r2  1 . .",
        "",
        "    A B C",
    ]


def test_a_reply_is_read_from_its_last_whole_list():
    puzzle, question = hashi.parse(HOOK), toolkit_of("hashi").question
    rows = hashi.solve(puzzle).rows
    right = "- **r1c3 to r1c1**: 2\n- r1c1-r3c1: 1\n- r1c3 \u2013 r3c3 = 2"
    draft = "r1c1-r1c3: 2\nr1c1-r3c1: 2\nr3c1-r3c3: 2"
    assert question.find(puzzle, question.answer(puzzle, rows)) == rows
    assert question.find(puzzle, f"{draft}\nNo.\n{right}\nNote:\nr1c1-r3c1: 1 is single.") == rows
    assert question.find(puzzle, f"{right}\nr1c1-r3c3: 1") is None
    assert question.find(puzzle, draft.replace("r3c3: 2", "r3c3: 3")) is None
