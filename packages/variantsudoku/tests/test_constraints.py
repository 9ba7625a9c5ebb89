"""Each type of constraint in the checker, the rules in words and the picture."""

import re
from itertools import product
from xml.etree import ElementTree

import pytest

from packages.variantsudoku.measure.drawn import HOLDS, MOVES, drawn
from seedcore import Attempt, Random
from seedpuzzles import variantsudoku as vs
from seedpuzzles.variantsudoku import checker
from seedpuzzles.variantsudoku.kinds import BY_TYPE

BLANK = "......\n" * 6
LINES = {kind: f"{kind}: r3c3 r3c4" for kind in HOLDS} | dict(zip(MOVES, MOVES, strict=True))
LINES["cage"] = "cage 7: r3c3 r3c4"


def test_the_tests_know_every_type():
    assert list(LINES) == list(BY_TYPE)


@pytest.mark.parametrize("kind", BY_TYPE)
def test_the_checker_counts_as_the_engine_does(kind):
    counts = set()
    for seed in range(3):
        puzzle = drawn([kind], 6, Random(f"{kind} {seed}"))
        assert vs.verify(puzzle)
        fewer = vs.parse(puzzle.board() | {"givens": ["......"] * 2 + puzzle.givens[2:]})
        counts.add(count := vs.count(fewer, limit=300))
        assert checker.count(fewer._parts, 300, 10**6)[0] == count
    assert max(counts) > 1


@pytest.mark.parametrize("kind", HOLDS)
def test_the_checker_allows_just_the_digits_that_the_rule_does(kind):
    parts = vs.parse(BLANK + LINES[kind])._parts
    for digits in product(range(1, 7), repeat=2):
        parts.givens[14:16] = digits
        fits = HOLDS[kind](list(digits), 6) and (kind != "cage" or sum(digits) == 7)
        assert checker.count(parts, 1, 10**6)[0] == (fits and digits[0] != digits[1]), digits


def test_a_puzzle_states_its_own_rules_and_no_others():
    assert vs.parse(BLANK).rules == vs.facts.rules
    own = {vs.parse(BLANK + line).rules.removeprefix(vs.facts.rules) for line in LINES.values()}
    assert len(own - {""}) == len(LINES)
    puzzle = vs.parse(BLANK + "whisper: r1c1 r1c2\ndiagonals")
    assert re.search(r"marked diagonal.* at least 3\.$", puzzle.rules)
    assert puzzle.layout().rules == vs.facts.rules_of(puzzle.board()) == puzzle.rules
    assert "at least 5." in vs.parse(".Whisper~R1C1~R1C2").rules
    assert "shaded area" in vs.parse(".Windoku").rules
    assert "same letter" in vs.parse(".DisjointSets").rules


def test_print_is_grey_and_tells_the_types_apart_by_shape():
    shapes = set()
    for line in LINES.values():
        picture = vs.parse(BLANK + line).to_svg(theme="print")
        ElementTree.fromstring(picture)
        assert all(hue[:2] == hue[2:4] == hue[4:] for hue in re.findall(r'"#(\w{6})"', picture))
        shapes.add(re.sub(r'"#(?!000000|ffffff)\w{6}"', "grey", picture))
    assert len(shapes) == len(LINES)


def test_a_black_dot_stays_black_in_the_dark():
    for kind, colour in (("black dot", "#000000"), ("white dot", "#ffffff")):
        picture = vs.parse(BLANK + LINES[kind]).to_svg(theme="dark")
        assert re.findall(r'<circle [^>]*fill="(#\w+)"', picture) == [colour]


def test_a_cells_label_has_its_constraints():
    fields = vs.parse(BLANK + "thermo: r1c1 r1c2\nv: r2c2 r1c2\neven: r1c2").layout().fields
    assert (
        fields[1].label == "Row 1, column 2, box 1, thermometer from r1c1 r1c2, V with r2c2, even"
    )


def test_the_question_gives_each_rule_and_its_cells():
    asked = "\n".join(vs.toolkit.question.ask(vs.parse(BLANK + "\n".join(LINES.values()))))
    assert all(line in asked for kind, line in LINES.items() if kind not in MOVES)
    assert all(words in asked for words in ("at least 3", "knight's move", "2 rows high"))


def test_the_terminal_draws_a_jigsaws_walls_and_lists_constraints_first():
    puzzle = vs.parse("1... AAAB\n.... ACBB\n.... CCDB\n..3. CDDD\nodd: r2c2")
    lines = Attempt(puzzle).to_text(coordinates=True).splitlines()
    assert lines[4:8] == [
        "    +---+---+---+---+",
        "r1  | 1   .   . | . |",
        "    +   +---+---+   +",
        "r2  | . | . | .   . |",
    ]
    assert lines[0] == "odd: r2c2"
    boxed = Attempt(vs.parse(BLANK + "anti-king")).to_text(coordinates=True)
    assert boxed.startswith("anti-king\n\nc   1 2 3   4 5 6")
