"""Each sentence of a lesson is checked against its picture, without the engine."""

from itertools import combinations, pairwise, product

import pytest

from seedcore import Random
from seedcore.testing import lessons
from seedcore.testing.sentences import cells, groups, item, sentences
from seedpuzzles import takuzu

PUZZLES = [
    ("6x6", "expert", 1, 12),
    ("8x8", "expert", 1, 25),
    ("14x14", "hard", 1, 6),
    ("14x14", "expert", 1, 6),
    ("8x10", "expert", 2, 6),
    ("6x6-signs", "expert", 2, 30),
    ("8x8-signs", "expert", 2, 30),
]
COUNTS = ["count: equal", "count: one sign", "count: signs", "count: both"]


class Picture:
    """The digits of a frame, with a method for each phrase that gives the entries it proves."""

    def __init__(self, state, supposed):
        self.height, self.width = state.puzzle.shape
        self.signs = {
            (divmod(first, self.width), divmod(second, self.width)): sign
            for first, second, sign in state.puzzle.signs
        }
        self.digits = {
            (row, col): int(sign)
            for row, signs in enumerate(state.rows)
            for col, sign in enumerate(signs)
            if sign != "."
        } | {(row, col): value for row, col, value in supposed}

    def line(self, term):
        kind, number = term
        if kind == "row":
            return [(number - 1, at) for at in range(self.width)]
        return [(at, number - 1) for at in range(self.height)]

    def read(self, line):
        return [self.digits.get(cell) for cell in line]

    def gaps(self, step):
        return {cell for cell in self.line(item(step, "line")) if cell not in self.digits}

    def room(self, step):
        """How many more of its value a step's line takes, which is what the step says."""
        line = self.read(self.line(item(step, "line")))
        room = len(line) // 2 - line.count(item(step, "value"))
        if "{lacks}" in takuzu.phrases[step.phrase]:
            key, number = item(step, "lacks")
            assert (number, str(item(step, "value")) in key) == (room, True)
        return room

    def triples(self, step):
        """The gaps of a step's triples, each of which needs a value of its own."""
        triples = groups(step, "triples")
        for triple in triples:
            assert len(triple) == 3
            assert triple <= set(self.line(item(step, "line")))
            assert item(step, "value") not in self.read(triple)
        gaps = [triple - self.digits.keys() for triple in triples]
        assert all(one.isdisjoint(other) for one, other in combinations(gaps, 2))
        return gaps

    def ways(self, step):
        """Each way to finish a step's line by the first two rules, by what it puts in the gaps."""
        line, gaps, ways = self.line(item(step, "line")), sorted(self.gaps(step)), {}
        for digits in product((0, 1), repeat=len(gaps)):
            filled = self.digits | dict(zip(gaps, digits, strict=True))
            text = "".join(str(filled[cell]) for cell in line)
            if 2 * text.count("0") == len(line) and "000" not in text and "111" not in text:
                ways["".join(map(str, digits))] = [filled[cell] for cell in line]
        return ways

    def twins(self, step):
        return [self.read(self.line(twin)) for twin in step.args["twins"][1]]

    def two_alike(self, step):
        value, line = item(step, "value"), self.line(item(step, "line"))
        assert self.read(step.cells) == [value, value]
        triples = (set(line[at : at + 3]) for at in range(len(line) - 2))
        thirds = [triple - set(step.cells) for triple in triples if triple > set(step.cells)]
        return {(*cell, 1 - value) for (cell,) in thirds}

    def used(self, step):
        triples = self.triples(step) if "{triples}" in takuzu.phrases[step.phrase] else []
        assert len(triples) == self.room(step)
        return {(*cell, 1 - item(step, "value")) for cell in self.gaps(step).difference(*triples)}

    def last_one(self, step):
        value, stretch, left = (
            item(step, "value"),
            sorted(cells(step, "stretch")),
            cells(step, "left"),
        )
        assert self.room(step) == 1
        for gap in self.gaps(step) - left:
            digits = (
                value if cell == gap else self.digits.get(cell, 1 - value) for cell in stretch
            )
            assert str(1 - value) * 3 in "".join(map(str, digits))
        own = {(*cell, value) for cell in left} if step.phrase == "used: one place" else set()
        assert len(own) < 2
        return own | {(*cell, 1 - value) for cell in self.gaps(step) - left}

    def few_ways(self, step):
        ways = self.ways(step)
        assert [way for _, way in step.reasons[0].args["ways"][1]] == list(ways)
        for copy in step.reasons[1:]:
            assert [ways.pop(way) for _, way in copy.args["ways"][1]] == self.twins(copy)
        line = self.line(item(step, "line"))
        marks = (
            {(*cell, digit) for cell, digit in zip(line, way, strict=True)} for way in ways.values()
        )
        return set.intersection(*marks)

    def only_copies(self, step):
        ways = self.ways(step)
        assert [ways.pop(way) for _, way in step.args["ways"][1]] == self.twins(step)
        assert not ways

    def copying(self, step):
        cell, wrong = item(step, "cell"), item(step, "wrong")
        gaps = sorted(self.gaps(step))
        ways = {
            way: line
            for way, line in self.ways(step).items()
            if way[gaps.index(cell)] == str(wrong)
        }
        assert [ways.pop(way) for _, way in step.args["ways"][1]] == self.twins(step)
        assert not ways
        return {(*cell, 1 - wrong)}

    def named_signs(self, step):
        """The signs that a step's picture rings, which are on the board and in its line."""
        ends = [tuple(cell) for cell in step.args["signs"][1]]
        assert set(ends) <= set(self.line(item(step, "line")))
        return {pair: self.signs[pair] for pair in zip(ends[::2], ends[1::2], strict=True)}

    def across_sign(self, step):
        ((pair, sign),), (source,) = self.named_signs(step).items(), step.cells
        (target,) = set(pair) - {source}
        assert self.digits[source] == item(step, "value")
        assert (sign == "=") == step.phrase.endswith("equal")
        return {(*target, self.digits[source] ^ (sign == "x"))}

    def equal_pair(self, step):
        ((pair, sign),), (source,) = self.named_signs(step).items(), step.cells
        places = sorted(map(self.line(item(step, "line")).index, (source, *pair)))
        assert (sign, places[2] - places[0], len(set(places))) == ("=", 2, 3)
        assert self.digits[source] == item(step, "value")
        return {(*cell, 1 - item(step, "value")) for cell in pair}

    def sign_count(self, step):
        differ, equal = groups(step, "differ"), groups(step, "equal")
        for sign, pairs in (("x", differ), ("=", equal)):
            assert all(self.named_signs(step)[tuple(sorted(pair))] == sign for pair in pairs)
        assert all(one.isdisjoint(other) for one, other in combinations([*differ, *equal], 2))
        assert all(pair <= self.gaps(step) for pair in [*differ, *equal])
        assert self.room(step) - len(differ) == len(equal) <= 1
        barred = equal[0] if equal else self.gaps(step).difference(*differ)
        return {(*cell, 1 - item(step, "value")) for cell in barred}

    def signed_ways(self, step):
        line = self.line(item(step, "line"))
        signs = [self.signs.get(pair) for pair in pairwise(line)]
        return {
            way: digits
            for way, digits in self.ways(step).items()
            if all(
                sign != "x="[a != b] for sign, (a, b) in zip(signs, pairwise(digits), strict=True)
            )
        }

    def sign_analysis(self, step):
        ways, line = self.signed_ways(step), self.line(item(step, "line"))
        if "ways" in step.args:
            assert [way for _, way in step.args["ways"][1]] == list(ways)
        assert (len(ways) == 1) == (step.phrase == "signs: one way")
        marks = (
            {(*cell, digit) for cell, digit in zip(line, way, strict=True)} for way in ways.values()
        )
        return set.intersection(*marks)

    def is_dead_end(self, step):
        line = self.read(self.line(item(step, "line")))
        match step.phrase:
            case "three in a row":
                return str(item(step, "value")) * 3 in "".join(str(digit) for digit in line)
            case "unbalanced":
                return self.room(step) < 0
            case "broken sign: equal" | "broken sign: differ":
                ((pair, sign),) = self.named_signs(step).items()
                assert (sign == "=") == step.phrase.endswith("equal")
                return sum(self.read(pair)) % 2 == (sign == "=")
            case "dead end: signs":
                return not self.signed_ways(step)
            case "twin lines":
                return None not in line and self.twins(step)[0] == line
            case "dead end: triple" | "dead end: triples":
                return len(self.triples(step)) > self.room(step)
        assert step.phrase == "dead end: copies"
        self.only_copies(step)
        return True

    def check(self, step):
        """A step makes only entries that its reason proves."""
        if step.phrase == "in turn":
            for sentence in step.reasons:
                self.check(sentence)
            assert step.places == sum((sentence.places for sentence in step.reasons), ())
            return
        prove = {
            **dict.fromkeys(["pair", "sandwich", "short: two alike"], self.two_alike),
            **dict.fromkeys(
                ["used: all", "short: balance", "used: triple", "used: triples"], self.used
            ),
            **dict.fromkeys(["used: one place", "used: two places"], self.last_one),
            **dict.fromkeys(["ways", "ways: twins"], self.few_ways),
            "copying": self.copying,
            **dict.fromkeys(
                ["sign: equal", "sign: differ", "short: equal", "short: differ"], self.across_sign
            ),
            "equal pair": self.equal_pair,
            **dict.fromkeys(COUNTS, self.sign_count),
            **dict.fromkeys(["sign analysis", "signs: one way", "signs: ways"], self.sign_analysis),
        }[step.phrase]
        assert step.places
        assert set(step.places) <= prove(step), step.text
        assert self.digits.keys().isdisjoint(mark[:2] for mark in step.places)
        self.digits |= {(row, col): value for row, col, value in step.places}


@pytest.fixture(scope="module")
def taught():
    taught, random = [], Random("lessons")
    for variant, level, edition, count in PUZZLES:
        for seed in range(count):
            puzzle = takuzu.generate(seed, variant=variant, level=level, edition=edition)
            moves = [move for move in takuzu.solve(puzzle).moves if random.below(12) < seed % 2]
            followed = lessons.follow(takuzu, takuzu.start(puzzle, moves))
            taught += [(state, lesson) for state, _, lesson in followed]
    return taught


def test_each_sentence_is_true_and_proves_its_entries(taught):
    for state, lesson in taught:
        lessons.check_length(lesson)
        if lesson.technique != "contradiction":
            (frame,) = lesson.frames
            Picture(state, ()).check(frame)
            continue
        opening, *links, end, closing = lesson.frames
        for link in links:
            Picture(state, link.supposed).check(link)
        assert Picture(state, end.supposed).is_dead_end(end), end.text
        ((row, col, value),) = opening.places
        assert end.supposed == sum((link.places for link in links), opening.places)
        assert (closing.supposed, closing.places) == ((), ((row, col, 1 - value),))


def test_those_lessons_give_each_kind_of_reason(taught):
    steps = (step for _, lesson in taught for frame in lesson.frames for step in sentences(frame))
    assert {step.phrase for step in steps} >= {
        *("used: all", "used: triple", "used: triples", "used: one place", "used: two places"),
        *("ways: twins", "copying", "three in a row", "unbalanced", "twin lines"),
        *("sign: equal", "sign: differ", "short: equal", "short: differ", "equal pair", *COUNTS),
        *("signs: one way", "signs: ways", "broken sign: differ"),
    }


def test_a_supposition_is_short(taught):
    assert max(len(lesson.frames) for _, lesson in taught) <= 12
