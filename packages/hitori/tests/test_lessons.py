"""Each sentence of the coach, checked against the numbers and the marks without the engine."""

from itertools import product

from seedcore.testing.lessons import check_length, follow
from seedpuzzles import hitori

WHITE, SHADED = 0, 1
# No chain of neighbours and twins refutes a mark here, so the coach needs a cut-off on the way.
TANGLED = "5x5:2515414531123555332131253"


def touch(one, other):
    return abs(one[0] - other[0]) + abs(one[1] - other[1]) == 1


class Frame:
    """A frame, with the board that a player sees beside it."""

    def __init__(self, state, frame):
        self.frame, self.numbers = frame, state.puzzle.numbers
        self.all = set(product(*map(range, state.puzzle.shape)))
        self.marks = {(r, c): int(v) for r, c in self.all if (v := state.rows[r][c]) != "."}
        self.marks |= {(r, c): value for r, c, value in frame.supposed}
        self.cells, self.targets = list(frame.cells), [mark[:2] for mark in frame.places]

    def items(self, name):
        return list(self.frame.args[name][1])

    def __getitem__(self, name):
        (item,) = self.items(name)
        return item

    def places(self, value):
        return {mark[2] for mark in self.frame.places} == {value}

    def are(self, value, cells):
        return all(self.marks.get(cell) == value for cell in cells)

    def twins(self, one, other):
        in_line = (one[0] == other[0]) != (one[1] == other[1])
        return in_line and self.numbers[one[0]][one[1]] == self.numbers[other[0]][other[1]]

    def named_twins(self, one, other):
        """They are twins, with the number and the line that the sentence gives."""
        line = ("row", one[0] + 1) if one[0] == other[0] else ("column", one[1] + 1)
        in_house = "house" not in self.frame.args or self["house"] == line
        return (
            self.twins(one, other) and in_house and self.numbers[one[0]][one[1]] == self["number"]
        )

    def cuts(self, *closing):
        """The marked wall and these cells part the pocket from other cells."""
        shaded = {cell for cell in self.cells if self.are(SHADED, [cell])} | {*closing}
        free, reached = self.all - shaded, [self.items("pocket")[0]]
        for cell in reached:
            reached += [one for one in free if touch(cell, one) and one not in reached]
        part = {cell for cell in reached if not self.are(SHADED, [cell])}
        is_counted = "count" not in self.frame.args or self["count"] == len(part)
        return is_counted and part == set(self.items("pocket")) and len(reached) < len(free)


def beside(at):
    near = all(any(touch(one, cell) for cell in at.cells) for one in at.targets)
    return at.are(SHADED, at.cells) and near and at.places(WHITE)


def twin(at):
    return at.are(WHITE, at.cells) and at.named_twins(*at.cells, *at.targets) and at.places(SHADED)


def sandwich(at):
    is_between = all(touch(cell, *at.targets) for cell in at.cells)
    return at.named_twins(*at.cells) and is_between and at.places(WHITE)


def pair(at):
    are_three = all(at.named_twins(cell, *at.targets) for cell in at.cells)
    return touch(*at.cells) and are_three and at.places(SHADED)


def closing_twins(at, twins):
    are_its = all(at.named_twins(cell, *at.targets) for cell in twins)
    return are_its and at.cuts(*twins) and at.places(SHADED)


def closing_with_twin(at):
    forces = touch(at["cell"], at["twin"]) and at.named_twins(at["twin"], at["other"])
    return forces and at.cuts(at["cell"], at["other"]) and at.places(WHITE)


def cut_off(at):
    return at.cuts(*at.targets) and at.places(WHITE)


def white_by_pairs(at):
    near, far = (at["one"], at["other"]), at.items("far")
    forces = all(map(at.twins, near, far)) and all(touch(cell, *at.targets) for cell in near)
    return touch(*far) and forces and at.places(WHITE)


def shaded_by_pairs(at):
    near, far = (at["one"], at["other"]), at.items("far")
    forces = all(map(touch, near, far)) and all(at.named_twins(one, *at.targets) for one in near)
    return at.twins(*far) and forces and at.places(SHADED)


def supposes(at):
    return at.places(SHADED if at["state"][0] == "shaded" else WHITE)


CHECKS = {
    "beside": beside,
    "beside: several": beside,
    "beside: all": lambda at: beside(at) and at["count"] == len(at.targets),
    "twin": twin,
    "sandwich": sandwich,
    "pair": pair,
    "corner: three": lambda at: closing_twins(at, at.cells),
    "corner: pair": closing_with_twin,
    "cut-off": cut_off,
    "cut-off: one": lambda at: cut_off(at) and at["count"] == 1,
    "wall: white": closing_with_twin,
    "wall: shaded": lambda at: closing_twins(at, at.items("twins")),
    "pairs: white": white_by_pairs,
    "pairs: shaded": shaded_by_pairs,
    "suppose": supposes,
    "then: white": beside,
    "then: shaded": twin,
    "dead end: touching": lambda at: at.are(SHADED, at.cells) and touch(*at.cells),
    "dead end: repeat": lambda at: at.are(WHITE, at.cells) and at.named_twins(*at.cells[:2]),
    "dead end: cut off": lambda at: at.cuts(),
    "dead end: one cut off": lambda at: at.cuts() and at["count"] == 1,
    "contradiction: so": lambda at: not supposes(at),
}


def checked_lessons(state):
    for before, _, lesson in follow(hitori, state):
        check_length(lesson)
        for frame in lesson.frames:
            at = Frame(before, frame)
            assert CHECKS[frame.phrase](at), frame.text
            assert not (at.targets and "cell" in frame.args) or at.targets == [at["cell"]]
        yield lesson


def test_every_frame_is_true_of_its_picture():
    met = set()
    for seed, level in product(range(30), ["medium", "expert"]):
        puzzle = hitori.generate(seed, variant="6x6", level=level)
        shading = [move for move in hitori.solve(puzzle).moves if move.endswith("=1")]
        state = hitori.start(puzzle, shading[: seed % 6 if level == "medium" else 0])
        met |= {frame.phrase for lesson in checked_lessons(state) for frame in lesson.frames}
    assert met == set(CHECKS) - {"dead end: touching"}


def test_a_supposition_may_end_in_shaded_neighbours():
    """The coach seldom needs that, as a simpler technique or a shorter way comes first."""
    steps = hitori.deductions("1 1 2 1\n2 3 4 5", "contradiction")
    assert (
        "Suppose that r1c4 is white. With a white 1 in r1c4, r1c1 must be shaded. With a white 1 "
        "in r1c4, r1c2 must be shaded. Now r1c1 and r1c2 are both shaded, and they share a side. "
        "So r1c4 must be shaded."
    ) in [step.text for step in steps]


def test_a_supposition_may_pass_through_a_cut_off():
    lessons = checked_lessons(hitori.start(TANGLED))
    assert any("cut-off" in frame.phrase for one in lessons for frame in one.frames[1:])


def test_a_player_who_draws_no_circles_gets_them_in_one_lesson():
    puzzle = hitori.generate(1)
    state = hitori.start(puzzle, [move for move in hitori.solve(puzzle).moves if "=1" in move][:9])
    first, second = (lesson.technique for lesson in list(checked_lessons(state))[:2])
    assert first == "beside a shaded cell" != second
