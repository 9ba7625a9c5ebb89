"""Each sentence of a lesson is checked against all arrangements of its line."""

from collections import deque
from itertools import groupby
from types import SimpleNamespace

import pytest

from seedcore import Random
from seedcore.testing import lessons
from seedcore.testing.sentences import cells, groups, item, sentences
from seedpuzzles import nonogram

# The 10x10 puzzles were picked for their line analysis, which is rare.
SEEDS = {"10x10": [0, 4, 43, 81, 89, 101, 192, 244], "15x15": range(6), "emoji": range(6)}
ORDINALS = {
    "only": 0,
    "first": 0,
    "second": 1,
    "third": 2,
    "fourth": 3,
    "fifth": 4,
    "sixth": 5,
    "last": -1,
}


def arrangements(clue, marks, start=0):
    """Each way to lay a clue on marks, as a range for each block."""
    if not clue:
        if "1" not in marks[start:]:
            yield ()
        return
    for first in range(start, len(marks) - clue[0] + 1):
        block = range(first, first + clue[0])
        if "1" in marks[start:first]:
            return
        if "0" not in marks[first : block.stop] and marks[block.stop : block.stop + 1] != "1":
            for others in arrangements(clue[1:], marks, block.stop + 1):
                yield (block, *others)


class Reader:
    """Checks the sentences about a line, and keeps what they say of where each block lies."""

    def __init__(self, state, lesson):
        kind, number = item(lesson.steps[0], "line")
        self.axis = int(kind == "row")
        self.clue = (state.puzzle.rows if self.axis else state.puzzle.columns)[number - 1]
        self.marks = "".join(state.rows[row][col] for row, col in lesson.cells)
        self.all = list(arrangements(self.clue, self.marks))
        self.blocks = range(len(self.clue))
        self.room = range(len(self.marks))
        self.limits = {}
        self.ways = None
        self.fixed = []

    def at(self, step, name):
        """The places in the line that an argument lists, or None if it points to the picture."""
        listed = cells(step, name)
        return listed and {cell[self.axis] for cell in listed}

    def named(self, step, name):
        return [
            [block for block in self.blocks if self.clue[block] == length][ORDINALS[key]]
            for key, length in step.args[name][1]
        ]

    def limit(self, block, backwards, edge):
        """Notes that a block lies no further to one end than a cell, if that is true."""
        for laid in self.all:
            assert laid[block][-1] <= edge if backwards else laid[block][0] >= edge
        self.limits[block, backwards] = edge

    def stretch(self, block):
        first = self.limits.get((block, False), self.room[0])
        return range(first, self.limits.get((block, True), self.room[-1]) + 1)

    def places(self, block):
        """Where a block can lie, by what has been said of it."""
        length, stretch = self.clue[block], self.stretch(block)
        earlier = [
            self.stretch(other)[0] + self.clue[other] + 1 for other in self.blocks if other < block
        ]
        later = [
            self.stretch(other)[-1] - self.clue[other] - 1 for other in self.blocks if other > block
        ]
        starts = range(max([stretch[0], *earlier]), min([stretch[-1], *later]) - length + 2)
        return [
            set(range(at, at + length)) for at in starts if "0" not in self.marks[at : at + length]
        ]

    def opening(self, step, frame):
        room = sorted(self.at(step, "room"))
        self.room = range(room[0], room[-1] + 1)
        (inside,) = {tuple(b for b in self.blocks if laid[b][0] in self.room) for laid in self.all}
        assert (len(inside) == len(self.clue)) == ("whole clue" in step.phrase)
        head, _, tail = item(step, "clue").partition(" … ")
        whole = " ".join(str(self.clue[block]) for block in inside)
        assert whole.startswith(head) and whole.endswith(tail) if tail else whole == head
        assert "." not in self.marks[: room[0]] + self.marks[room[-1] + 1 :]
        self.blocks = inside

    def said_stretch(self, step, frame):
        (block,), stretch = self.named(step, "block"), self.at(step, "stretch")
        assert (len(stretch) == self.clue[block]) == (step.phrase == "stretch: fixed")
        self.limit(block, False, min(stretch))
        self.limit(block, True, max(stretch))

    def anchored(self, step, frame):
        ends = {"first": [0], "last": [-1], "both": [0, -1]}[step.phrase.partition(": ")[2]]
        for end, block in zip(ends, self.named(step, "owners"), strict=True):
            assert (block, self.marks[self.room[end]]) == (self.blocks[end], "1")
            length = self.clue[block]
            self.fixed.append(self.room[-length:] if end else self.room[:length])
        assert len(ends) == 2 or self.at(step, "stretch") == set(self.fixed[-1])

    def pull(self, step, frame):
        backwards, (block,) = item(step, "way")[0] in ("right", "down"), self.named(step, "block")
        (cell,), turn = (
            self.at(step, "filled"),
            -1 if item(step, "way")[0] in ("right", "down") else 1,
        )
        assert self.marks[cell] == "1"
        if step.phrase == "pull: between":
            assert self.named(step, "next") == [block + turn]
            edge = (max if backwards else min)(self.at(step, "place"))
            assert (edge - cell) * turn > 0
            self.limit(block + turn, backwards, edge)
        else:
            assert block + turn not in self.blocks
        self.limit(block, backwards, cell - turn * (self.clue[block] - 1))

    def push(self, step, frame):
        backwards, shown = (
            item(step, "way")[0] in ("right", "down"),
            {mark[self.axis] for mark in frame.pattern},
        )
        assert self.at(step, "place") in (None, shown)
        runs = [list(run) for on, run in groupby(range(len(self.marks)), shown.__contains__) if on]
        count = {"push: one": 1, "push: all": len(self.blocks)}.get(step.phrase) or item(
            step, "count"
        )
        blocks = self.blocks[-count:] if backwards else self.blocks[:count]
        for block, run in zip(blocks, runs, strict=True):
            assert len(run) == self.clue[block]
            self.limit(block, backwards, run[-backwards])

    def said_ways(self, step, frame):
        run = self.at(step, "filled")
        self.ways = [{cell[self.axis] for cell in way} for way in groups(step, "ways")]
        for laid in self.all:
            (owner,) = (block for block in self.blocks if run <= set(laid[block]))
            assert set(laid[owner]) in self.ways
            assert owner in frame.args["blocks"][1]

    def hear(self, frame):
        methods = {
            "opening": self.opening,
            "stretch": self.said_stretch,
            "anchored": self.anchored,
            "pull": self.pull,
            "push": self.push,
            "ways": self.said_ways,
        }
        for step in frame.reasons:
            kind = step.phrase.partition(":")[0]
            if kind in methods:
                methods[kind](step, frame)
            elif kind == "trial" and frame.phrase == "frame: suppose":
                ((*cell, value),) = frame.places
                at = cell[self.axis]
                self.marks = f"{self.marks[:at]}{value}{self.marks[at + 1 :]}"
                self.all = list(arrangements(self.clue, self.marks))

    def proved(self, step):
        """The cells to fill and to cross out that follow from the reason of a lesson."""
        line, longest = set(self.room), max((self.clue[block] for block in self.blocks), default=0)
        filled = {at for at in line if self.marks[at] == "1"}
        match step.phrase.partition(":")[0]:
            case "count":
                assert item(step.reasons[0], "total") == sum(self.clue)
                return set(), set()
            case "exact fit":
                assert sum(self.clue[block] + 1 for block in self.blocks) - 1 == len(line)
                covered = {at for block in self.all[0] for at in block}
                return covered, line - covered
            case "full run" | "too long":
                if step.phrase == "full run":
                    assert item(step.reasons[1], "length") == longest
                joined = {at: f"{self.marks[:at]}1{self.marks[at + 1 :]}" for at in line}
                room = slice(self.room.start, self.room.stop)
                return set(), {
                    at for at in line - filled if "1" * (longest + 1) in joined[at][room]
                }
            case "anchored":
                ends = {at for block in self.fixed for at in (block[0] - 1, block[-1] + 1)}
                return set().union(*self.fixed), ends
            case "ways":
                ends = ({min(way) - 1, max(way) + 1} for way in self.ways)
                return set.intersection(*self.ways), set.intersection(*ends)
        places = [self.places(block) for block in self.blocks]
        overlaps = (set.intersection(*own) for own in places)
        return set().union(*overlaps), line.difference(*(place for own in places for place in own))

    def check_moves(self, step, fills, crosses):
        """A lesson names its moves, and each is proved or finishes the line."""
        marks = [
            "1" if sign == "." and at in fills else "0" if sign == "." and at in crosses else sign
            for at, sign in enumerate(self.marks)
        ]
        if marks.count("1") == sum(self.clue):
            marks = ["0" if sign == "." else sign for sign in marks]
        elif len(marks) - marks.count("0") == sum(self.clue):
            marks = ["1" if sign == "." else sign for sign in marks]
        for value, kind in enumerate(["cross", "fill"]):
            moves = {mark[self.axis] for mark in step.places if mark[2] == value}
            assert all(marks[at] == str(value) for at in moves), step.text
            said = [reason for reason in step.reasons if reason.phrase.partition(":")[0] == kind]
            assert len(said) == bool(moves)
            for reason in said:
                listed = self.at(reason, "marked")
                if listed is None:
                    assert item(reason, "marked")[1] == len(moves)
                else:
                    assert {at for at in listed if self.marks[at] != str(value)} == moves


def follow(puzzle, moves=(), edition=None):
    taught = lessons.follow(nonogram, nonogram.start(puzzle, moves), edition=edition)
    return [(state, lesson) for state, _, lesson in taught]


@pytest.fixture(scope="module")
def taught():
    taught, random = [], Random("lessons")
    for variant, seeds in SEEDS.items():
        for seed in seeds:
            puzzle = nonogram.generate(seed, variant=variant, level="expert")
            taught += follow(puzzle)
            taught += follow(
                puzzle, [move for move in nonogram.solve(puzzle).moves if not random.below(8)]
            )
    for level in ("easy", "expert"):
        for puzzle in nonogram.generate_many(3, 1, variant="15x10", level=level):
            taught += follow(puzzle)
    return taught


def test_each_sentence_is_true_and_proves_its_moves(taught):
    for state, lesson in taught:
        lessons.check_length(lesson)
        (step,), reader = lesson.steps, Reader(state, lesson)
        reader.hear(step if len(lesson.frames) == 1 else lesson.frames[0])
        for frame in lesson.frames[1:]:
            reader.hear(frame)
        if step.phrase == "trial":
            assert not reader.all
            ((*cell, value),) = lesson.frames[0].places
            proved = {cell[reader.axis]}
            fills, crosses = (set(), proved) if value else (proved, set())
            reader = Reader(state, lesson)
        else:
            fills, crosses = reader.proved(step)
        reader.check_moves(step, fills, crosses)
        reader.check_moves(lesson.frames[-1], fills, crosses)
        Reader(state, lesson).hear(step)


def test_those_lessons_give_each_kind_of_reason(taught):
    steps = (step for _, lesson in taught for frame in lesson.frames for step in sentences(frame))
    assert {step.phrase for step in steps} >= {
        *("exact fit", "full run", "cross: no fit", "cross: the rest", "fill: the rest"),
        *("pull: first", "pull: last", "pull: between", "push: first", "push: last", "too long"),
        *("ways: one", "ways: several", "dead end: uncovered", "dead end: no place"),
        *("anchored: first", "anchored: last", "anchored: both"),
    }


def test_a_lesson_settles_many_cells_and_names_them_as_ranges():
    puzzle = nonogram.parse([[1] * 9 + [0] + [1] * 5, [1] * 15])
    lesson = nonogram.coach(puzzle)
    assert len(lesson.moves) == 15
    assert lesson.text.endswith("Fill r1c1-r1c9 and r1c11-r1c15. Cross out r1c10.")


def test_an_emoji_takes_far_fewer_lessons_than_it_has_cells():
    for seed in range(6):
        puzzle = nonogram.generate(seed, variant="emoji")
        rows, columns = puzzle.shape
        assert len(follow(puzzle)) < rows * columns / 3


def test_long_clues_keep_to_the_limits_on_words():
    random = Random("wide")
    for _ in range(4):
        puzzle = nonogram.parse([[int(random.below(10) < 8) for _ in range(90)] for _ in range(14)])
        if nonogram.count(puzzle, limit=2) == 1:
            break
    taught = follow(puzzle)
    assert any("…" in lesson.text for _, lesson in taught)
    for _, lesson in taught:
        lessons.check_length(lesson)


# Each by the hardest technique that it needs.
OUTSIDE = {
    "edge logic": "8x8:1.2.1/3.1/1.2/2/2/4.1/1.1/2/1.1/1/2.3/2.2/3.1.1/2.2/1/2",
    "two-line contradiction": "8x8:2/1/3.1/2.2/1.4/2.1.1/2.1.1/1/1.2/1.3/1.1/1.4/2.1/1.2/3/1.1",
    "contradiction": "8x8:1/2.1/1.2/3.2/1.2.1/2.1/1.1/2.1/1.2/1.1.1/2/4/3/3.1/1.2/2",
    "nested contradiction": (
        "12x12:2.1.2/1.1.1/2.1/1.1.1.1/3.2.1/3.1.1/1.3.1/2.1.3/1/1/1.2.1/5.1.2/"
        "2.2/1.1.1/1.1.1/2.2.1/2.4.1/3.1/1.3/4.2/1.1/3.2/1.1/2.2.2"
    ),
}


def with_marks(state, marks):
    """A position that may break the rules."""
    rows = [list(row) for row in state.rows]
    for row, col, value in marks:
        assert rows[row][col] == "."
        rows[row][col] = str(value)
    return SimpleNamespace(puzzle=state.puzzle, rows=rows)


def reader_of(state, frame):
    return Reader(state, SimpleNamespace(steps=[frame], cells=frame.cells))


def check_link(state, frame):
    reader = reader_of(state, frame)
    reader.hear(frame)
    assert reader.all
    for *cell, value in frame.places:
        at = cell[reader.axis]
        assert all(any(at in block for block in laid) == value for laid in reader.all), frame.text
    said = [step for step in frame.reasons if step.phrase.startswith(("fill", "cross"))]
    for step in said:
        moves = {m[reader.axis] for m in frame.places if m[2] == (step.phrase == "fill")}
        assert reader.at(step, "marked") in (None, moves)
    assert len(said) == len({value for *_, value in frame.places})


def check_dead_end(state, frame):
    reader, last = reader_of(state, frame), frame.reasons[-1]
    assert not reader.all, frame.text
    if last.phrase == "dead end: too many":
        assert reader.marks.count("1") > item(last, "total") == sum(reader.clue)
    if last.phrase == "dead end: too long":
        run = reader.at(last, "filled")
        assert {reader.marks[at] for at in run} == {"1"}
        assert len(run) > max(map(int, item(frame.reasons[0], "clue").split()))


def check_supposition(state, frames):
    """Reads a supposition to its end, and gives the marks that it proves."""
    opening = frames.popleft()
    ((row, col, value),) = opening.places
    assert opening.text == f"Suppose that r{row + 1}c{col + 1} is {['empty', 'filled'][value]}."
    state, is_dead = with_marks(state, opening.places), False
    while (frame := frames[0]).phrase != "supposition: so":
        if frame.phrase == "suppose: mark":
            state = with_marks(state, check_supposition(state, frames))
            continue
        frames.popleft()
        (check_link if frame.places else check_dead_end)(state, frame)
        state, is_dead = with_marks(state, frame.places), not frame.places
    assert is_dead
    assert frames.popleft().places == ((row, col, 1 - value),)
    return frame.places


@pytest.fixture(scope="module")
def supposed():
    random = Random("outside")
    sparse = ([[random.below(8) < 3 for _ in range(11)] for _ in range(9)] for _ in range(1500))
    puzzles = [*map(nonogram.parse, OUTSIDE.values()), *map(nonogram.parse, sparse)]
    unique = (puzzle for puzzle in puzzles if nonogram.count(puzzle) == 1)
    evil = (one for one in unique if nonogram.grade(one, edition=2).level == "evil")
    return [pair for puzzle in evil for pair in follow(puzzle, edition=2) if pair[1].tier > 4]


def test_each_frame_of_a_supposition_follows_from_those_before(supposed):
    for state, lesson in supposed:
        lessons.check_form(lesson)
        lessons.check_length(lesson)
        frames = deque(lesson.frames)
        assert check_supposition(state, frames) == lesson.steps[0].places
        assert not frames
    assert {lesson.technique for _, lesson in supposed} == set(OUTSIDE)
    steps = (step for _, lesson in supposed for frame in lesson.frames for step in sentences(frame))
    assert {step.phrase for step in steps} >= {
        *("all agree", "stretch", "stretch: fixed", "cross: out of reach", "count: open"),
        *("dead end: too many", "dead end: too long", "dead end: uncovered", "dead end: no place"),
    }


def test_edge_logic_and_two_lines_keep_to_the_lines_that_they_name(supposed):
    for state, lesson in supposed:
        if lesson.technique not in ("edge logic", "two-line contradiction"):
            continue
        kind, number = item(lesson.steps[0], "own")
        axis = int(kind == "column")
        assert lesson.steps[0].places[0][axis] == number - 1
        if lesson.technique == "edge logic":
            lines = list(zip(*state.rows, strict=True)) if axis else state.rows
            unfinished = [index for index, line in enumerate(lines, 1) if "." in line]
            assert number in (unfinished[0], unfinished[-1])
        else:
            beside = item(lesson.steps[0], "beside")[1]
            assert abs(beside - number) == 1
            marked = {mark[axis] + 1 for frame in lesson.frames for mark in frame.places}
            assert marked <= {number, beside}


@pytest.mark.parametrize("technique", OUTSIDE)
def test_hints_and_surveys_of_a_supposition_are_true(technique):
    state = nonogram.start(nonogram.parse(OUTSIDE[technique]))
    assert nonogram.grade(state.puzzle).guesses
    assert list(nonogram.grade(state.puzzle, edition=2).techniques)[-1] == technique
    while (hint := nonogram.hint(state, edition=2)).technique != technique:
        state = state.play_all(hint.moves)
    truth = nonogram.solve(state.puzzle).to_numpy()
    found = [step.places for step in nonogram.deductions(state, technique, edition=2)]
    assert hint.steps[-1].places in found
    assert all(truth[row, col] == value for ((row, col, value),) in found)
    assert hint.steps[-1].reasons[-1].reasons[-1].phrase.startswith("dead end")


def test_a_line_too_long_for_a_machine_word_is_supposed_in_too():
    picture = nonogram.solve(OUTSIDE["contradiction"]).to_numpy().tolist()
    wide = nonogram.parse([[0] * 62 + row for row in picture])
    narrow = nonogram.grade(OUTSIDE["contradiction"], edition=2).techniques
    assert nonogram.grade(wide, edition=2).techniques["contradiction"] == narrow["contradiction"]
