from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import seedcore
from seedcore.testing.lessons import check_length, follow
from seedcore.testing.sums import alternatives, items, numbers
from seedpuzzles import trigon
from seedpuzzles.trigon import draw, ways
from seedpuzzles.trigon.figure import SIDES, TRIPLE, Side

TREE = trigon.parse("3:....6/...454/...035/...367/.3854212/..9.6.7")
EXPERT = trigon.daily("2027-01-09", level="expert", variant="3-series")


def triple(way):
    return "".join(map(str, sorted(way)))


class Reader:
    """The ways to fill each triangle that a lesson's sentences have left so far."""

    def __init__(self, state, removed, frame):
        self.puzzle, self.figure = state.puzzle, state.puzzle._figure
        rows = state.to_numpy()
        written = [(at, rows[at.row, 3 * at.col + at.side]) for at in self.figure.sides()]
        self.entries = {at: int(digit) for at, digit in written if digit >= 0}
        self.entries |= dict(self.on_sides(frame.supposed))
        excluded = [*removed, *frame.excluded]
        self.ruled_out = set(self.on_sides(mark for mark in excluded if mark[2] < TRIPLE))
        self.crossed = {self.on_triangle(mark) for mark in excluded if mark[2] >= TRIPLE}
        self.ways = {}

    def on_sides(self, marks):
        return [(at, d) for row, col, d in marks for at in self.figure.both(Side.at(row, col))]

    def on_triangle(self, mark):
        return Side.at(*mark[:2]).triangle, self.puzzle.triples[mark[2] - TRIPLE]

    def held(self, triangle):
        return [self.entries.get(Side(*triangle, side)) for side in range(3)]

    def fitting(self, triangle):
        every = range(self.puzzle.series + 1)
        choices = [every if digit is None else [digit] for digit in self.held(triangle)]
        return {way for way in product(*choices) if sum(way) == self.figure.sums[triangle]}

    def triples(self, triangle):
        return set(map(triple, self.ways[triangle]))

    def digits(self, at):
        """What the sentences leave for an edge."""
        sides = [side for side in self.figure.both(at) if side.triangle in self.ways]
        return set.intersection(*({way[s.side] for way in self.ways[s.triangle]} for s in sides))

    def read(self, step):
        kind = step.phrase.partition(":")[0]
        named = set(alternatives(step, "triples")) if "or_triples" in step.args else None
        triangle = items(step, "triangle")[0] if "triangle" in step.args else None
        if kind == "triangle":
            self.ways[triangle] = self.fitting(triangle)
            if "ear" in step.phrase:
                a, b = (s for s in range(3) if len(self.figure.both(Side(*triangle, s))) == 1)
                self.ways[triangle] = {way for way in self.ways[triangle] if way[a] == way[b]}
            assert items(step, "sum") == [self.figure.sums[triangle]]
            assert items(step, "held") == [d for d in self.held(triangle) if d is not None]
            assert named == self.triples(triangle)
        elif kind in ("used", "crossed off"):
            others = (self.held(other) for other in self.figure.sums if other != triangle)
            used = {triple(digits) for digits in others if None not in digits}
            crossed = {text for other, text in self.crossed if other == triangle}
            assert named <= (used if kind == "used" else crossed)
            self.ways[triangle] = {way for way in self.ways[triangle] if triple(way) not in named}
        elif kind == "side":
            at = Side(*triangle, SIDES.index(items(step, "side")[0][0]))
            digits = set(numbers(step, "digits"))
            if step.phrase == "side: allows":
                assert digits == {way[at.side] for way in self.ways[triangle]}
            else:
                assert all((at, digit) in self.ruled_out for digit in digits)
                self.ways[triangle] = {w for w in self.ways[triangle] if w[at.side] not in digits}
        elif kind == "that leaves":
            assert named == self.triples(triangle)
        elif kind == "misfits":
            for other in items(step, "triangles"):
                self.ways[other] = self.fitting(other)
                assert named.isdisjoint(self.triples(other))

    def homes(self, texts):
        """The triangles that the sentences leave for some triples of one sum."""
        total = sum(map(int, min(texts)))
        group = [triangle for triangle, shown in self.figure.sums.items() if shown == total]
        return {t for t in group if t not in self.ways or self.triples(t) & texts}

    def conclude(self, frame, ending):
        for row, col, digit in frame.places:
            assert self.digits(Side.at(row, col)) == {digit}
        if ending.phrase == "so sides":
            said = {(term[3:], digit) for term, digit in items(ending, "sides")}
            sides = {(SIDES[col % 3], digit) for _, col, digit in frame.places}
            assert said == sides or (len(sides), said) == (3, {("each", d) for _, d in sides})
        elif ending.phrase.startswith("edge"):
            assert all(digit not in self.digits(Side.at(r, c)) for r, c, digit in frame.removes)
        elif ending.phrase in ("cross off", "use them up"):
            held = set().union(*map(self.triples, self.ways))
            assert len(held) == len(self.ways)
            for triangle, text in map(self.on_triangle, frame.removes):
                assert text in held
                assert triangle not in self.ways
        elif ending.phrase in ("so it is", "so they are"):
            held, members = set(items(ending, "triples")[0].split("/")), items(ending, "members")
            assert (self.homes(held), len(held)) == (set(members), len(members))
            for triangle, text in map(self.on_triangle, frame.removes):
                assert text not in held
                assert triangle in members
        elif ending.phrase == "dead end: no home":
            assert not self.homes(set(items(ending, "triple")))
        else:
            assert not all(self.ways.values())


def checked(puzzle, moves=()):
    """Follows the coach, and checks each sentence. Gives the lessons."""
    removed, lessons = [], []
    for state, _, lesson in follow(trigon, trigon.start(puzzle, moves)):
        check_length(lesson)
        frames, reader = lesson.frames, None
        if lesson.technique == "pencilled step":
            opening, *frames, closing = frames
            assert opening.places == closing.removes == lesson.steps[0].removes
            assert not frames[-1].places + frames[-1].removes
        for frame in frames:
            reader = reader or Reader(state, removed, frame)
            try:
                for step in frame.reasons:
                    reader.read(step)
                if frame.places or frame.removes or frame is frames[-1]:
                    reader.conclude(frame, frame.reasons[-1])
                    reader = None
            except AssertionError as error:
                error.add_note(f"{puzzle.id}: {frame.text}")
                raise
        removed += lesson.steps[0].removes
        lessons.append(lesson)
    assert state.play_all(lesson.moves).solved
    return lessons


@pytest.mark.parametrize("level", ["easy", "medium", "hard", "expert"])
@pytest.mark.parametrize(("variant", "count"), [("3-series", 4), ("4-series", 3)])
def test_each_sentence_is_true_and_the_conclusion_follows(variant, count, level):
    for seed in range(count):
        lessons = checked(trigon.generate(seed, variant=variant, level=level))
        assert max(len(lesson.frames) for lesson in lessons) <= (15 if level == "expert" else 5)


@settings(max_examples=15)
@given(st.integers(0, 3), st.data())
def test_lessons_hold_from_any_right_position(seed, data):
    puzzle = trigon.generate(seed, level="expert")
    moves = data.draw(st.sets(st.sampled_from(trigon.solve(puzzle).moves), max_size=6))
    assert checked(puzzle, sorted(moves))


def test_a_frame_about_an_edge_marks_only_what_it_uses():
    puzzle, first_frames = trigon.generate("A7K3Q", level="hard", variant="3-series"), 0
    for state, removed, lesson in follow(trigon, trigon.start(puzzle)):
        for frame in (frame for frame in lesson.frames if frame.phrase == "two triangles"):
            last = frame.reasons[-1]
            told = {t for step in frame.reasons[:-1] for t in items(step, "triangle")}
            is_both = last.phrase in ("edge: settles", "edge: both narrow")
            assert set(frame.cells) == (set(items(frame, "triangles")) if is_both else told)
            if last.phrase == "side: allows":
                reader = Reader(state, state._ruled_out(removed), frame)
                at = Side(*told.pop(), SIDES.index(items(last, "side")[0][0]))
                said = {(at, digit) for digit in numbers(last, "digits")} - reader.ruled_out
                assert {one for one in reader.on_sides(frame.pattern) if one[0] == at} == said
                first_frames += 1
    assert first_frames


def test_a_picture_lists_the_ways_that_ruled_out_digits_leave():
    told = follow(trigon, trigon.start(EXPERT))
    sentence = "Its left side cannot be 2 or 3, ruled out earlier. Its right side cannot be 2 or 3"
    state, removed, lesson = next(one for one in told if sentence in one[2].text)
    frame = lesson.frames[0]
    left = state._candidates_left(frame, state._ruled_out(removed))
    orders = ways.orders_left(state.puzzle._figure, state._cells, (2, 5), left)
    assert orders == [(0, 1, 3), (1, 0, 3), (1, 1, 2)]
    assert "The ways to fill r3c6" in state.to_svg(hint=frame, removed=removed)


def test_the_table_crosses_off_a_supposed_triple():
    told = follow(trigon, trigon.start(EXPERT))
    state, removed, lesson = next(one for one in told if one[2].technique == "pencilled step")
    # The second frame fills a triangle with 022, and the third takes that as written.
    pictures = [state.to_svg(hint=frame, removed=removed) for frame in lesson.frames[1:3]]
    assert [f'fill="{draw._CROSSED}">022<' in picture for picture in pictures] == [False, True]


def test_a_lesson_writes_every_side_that_its_reason_settles():
    lesson = trigon.coach(TREE)
    assert lesson.text == "The 0 at r3c4 must be 000. So put 0 on each side."
    assert lesson.moves == ("r3c4.left=0", "r3c4.right=0", "r2c4.flat=0")


def test_a_triple_that_is_ruled_out_comes_back_in_any_spelling():
    puzzle = trigon.generate(1, level="expert")
    told = follow(trigon, trigon.start(puzzle))
    state, removed, lesson = next(one for one in told if "cross off" in one[2].text)
    assert lesson.removes == ("r4c6=223",)
    later = trigon.coach(state, [*removed, *lesson.removes])
    assert later != lesson
    assert trigon.coach(state, [*removed, " R4C6 = 322"]) == later
    # A triple of another sum was never a candidate.
    assert trigon.coach(state, [*removed, "r4c6=000", "r4c6=333"]) == lesson
    with pytest.raises(seedcore.IllegalMove):
        state.play("r4c6=223")


@pytest.mark.parametrize(
    ("move", "message"),
    [
        ("r1c1=012", "no triangle at r1c1"),
        ("r1c5=114", "114 is not a triple of the 3-series"),
        ("r1c5=12", "is not a move"),
    ],
)
def test_a_bad_triple_is_named(move, message):
    with pytest.raises(seedcore.UnreadableMove, match=message):
        trigon.coach(TREE, [move])


def test_a_true_triple_that_is_ruled_out_is_a_mistake_until_it_is_written():
    lesson = trigon.coach(TREE, ["r3c4=000"])
    assert (lesson.technique, lesson.removes) == ("mistake", ())
    assert lesson.text.startswith("You crossed off 000 for r3c4, but it belongs there")
    after = trigon.start(TREE, lesson.moves)
    assert after.used == ["000"]
    assert trigon.coach(after, ["r3c4=000"]) == trigon.coach(after)
