"""Each sentence of the coach, checked against the position that its picture shows."""

from itertools import combinations, groupby

import seedcore
from seedcore.lessons import Frame
from seedcore.testing.lessons import check_length, follow
from seedpuzzles import tents

GAME = seedcore.game("tents")
SURVEYED = {"starved: rivals", "supply: one"}
"""A simpler technique comes before these, so only a list of deductions has them."""


def touch(one, other):
    return max(abs(one[0] - other[0]), abs(one[1] - other[1])) == 1


def beside(cells):
    return {near for r, c in cells for near in [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]}


def runs(places):
    ranked = groupby(enumerate(sorted(set(places))), lambda pair: pair[1] - pair[0])
    return [[place for _, place in run] for _, run in ranked]


def room(places):
    return sum((len(run) + 1) // 2 for run in runs(places))


class Claims:
    """A frame and its position. Each method checks the phrases that start with its name."""

    def __init__(self, state, frame):
        cells = {(r, c): one for r, row in enumerate(state.rows) for c, one in enumerate(row)}
        cells |= {(r, c): str(value) for r, c, value in frame.supposed}
        self.all_trees, self.all_tents, self.open = (
            {cell for cell, one in cells.items() if one == kind} for kind in "#1."
        )
        self.frame, self.detail = frame, frame.phrase.partition(": ")[2]
        self.trees, self.tents = (set(frame.cells) & of for of in (self.all_trees, self.all_tents))
        self.marked = {mark[:2] for mark in frame.places}
        self.counts = state.puzzle.rows, state.puzzle.columns
        self.lines = [(int(name == "column"), at - 1) for name, at in self.items("houses")]
        self.inside = {cell for cell in self.open for a, at in self.lines if cell[a] == at}
        self.need = sum(map(self.need_of, self.lines))
        assert self.marked <= self.open
        assert self.number("need") in (None, max(self.need, 0))
        for name, meant in [("marked", self.marked), ("trees", self.trees), ("tents", self.tents)]:
            if f"{{{name}}}" in tents.phrases[frame.phrase]:
                assert self.number(name) == len(meant) or set(self.items(name)) == meant

    def items(self, name):
        return list(map(tuple, self.frame.args.get(name, ("", []))[1]))

    def number(self, name):
        kind, items = self.frame.args.get(name, ("", []))
        return items[0][1] if kind == "terms" else items[0] if kind == "numbers" else None

    def need_of(self, line):
        return self.counts[line[0]][line[1]] - sum(t[line[0]] == line[1] for t in self.all_tents)

    def along(self, cells):
        return [cell[1 - self.lines[0][0]] for cell in cells]

    def writes(self, value):
        assert {mark[2] for mark in self.frame.places} == {value}

    def lacking(self):
        """How many new tents the shaded trees must get at least, and where they can."""
        assert beside(self.trees) & self.all_tents == self.tents
        return len(self.trees) - len(self.tents), beside(self.trees) & self.open

    def spare(self):
        """How many they can get at most, as the shaded tents have no other tree."""
        assert beside(self.tents) & self.all_trees <= self.trees
        return len(self.trees) - len(self.tents)

    def covered(self, cells):
        """The number of blocks, which must cover these cells."""
        blocks = self.items("blocks")
        assert all(c - a < 2 and d - b < 2 for (a, b), (c, d) in blocks)
        assert all(any(a <= r <= c and b <= k <= d for (a, b), (c, d) in blocks) for r, k in cells)
        assert self.number("room") == len(blocks)
        return len(blocks)

    def far(self):
        self.writes(0)
        assert self.marked == self.open - beside(self.all_trees)

    def touch(self):
        self.writes(0)
        assert all(any(touch(cell, tent) for tent in self.tents) for cell in self.marked)

    def full(self):
        self.writes(0)
        assert self.marked <= self.inside
        assert set(map(self.need_of, self.lines)) == {0}
        assert self.number("count") in (None, len(self.tents))

    def taken(self):
        self.writes(0)
        assert self.spare() == 0
        assert beside(self.marked) & self.all_trees <= self.trees

    def all(self):
        getattr(self, self.detail.removeprefix("many "))()

    def one(self):
        self.writes(1)
        assert self.lacking() == (1, self.marked)
        assert self.marked <= beside(self.items("tree"))

    def last(self):
        self.writes(1)
        assert self.marked <= self.inside
        assert len(self.inside) == self.need

    def starved(self):
        self.writes(0)
        assert self.lacking() == (1, set(self.items("open")))
        assert all(touch(cell, place) for cell in self.marked for place in self.items("open"))

    def tight(self):
        self.writes(1)
        assert room(self.along(self.inside)) == self.need
        odd = {at for run in runs(self.along(self.inside)) if len(run) % 2 for at in run[::2]}
        assert self.marked <= self.inside
        assert set(self.along(self.marked)) <= odd

    def ways(self):
        self.writes(0)
        assert room(self.along(self.inside)) == self.number("room")
        for cell in self.marked:
            assert room(self.along(at for at in self.inside if not touch(at, cell))) < self.need

    def confined(self):
        self.writes(0)
        lacking, places = self.lacking()
        assert lacking == self.need
        assert places <= self.inside
        assert self.marked <= self.inside - places

    def supply(self):
        self.writes(0)
        assert self.spare() == self.need
        assert beside(self.inside | self.marked) & self.all_trees <= self.trees
        assert not self.marked & self.inside

    def pair(self):
        self.writes(int(self.detail == "tent"))
        for cell in self.marked:
            assert (cell in self.inside) == (self.detail != "outside")
            rest = {
                at for at in self.inside - {cell} if self.detail == "tent" or not touch(at, cell)
            }
            assert self.covered(rest) + (self.detail == "inside") < self.need

    def suppose(self):
        assert len(self.marked) == 1

    def contradiction(self):
        assert not self.frame.supposed

    def dead(self):
        match self.detail:
            case "touching":
                assert any(touch(*pair) for pair in combinations(self.tents, 2))
            case "too many":
                assert self.number("count") - self.number("placed") == self.need < 0
            case "no cell" | "no room":
                assert room(self.along(self.inside)) == self.number("room") < self.need
            case "no tree" | "few trees":
                assert self.spare() < 0
            case "no place" | "few places":
                assert self.lacking() == (1, set())
            case _:
                assert self.covered(self.inside) < self.need


def check(state, frame):
    getattr(Claims(state, frame), frame.phrase.split()[0].rstrip(":"))()


def checked(state):
    """The lessons from a position, each with its frames checked."""
    for before, _, lesson in follow(GAME, state):
        check_length(lesson)
        for frame in lesson.frames:
            check(before, frame)
        if lesson.technique == "contradiction":
            (row, col, value), dead_end = lesson.frames[0].places[0], lesson.frames[-2]
            assert dead_end.phrase.startswith("dead: ")
            assert lesson.moves == (f"r{row + 1}c{col + 1}={1 - value}",)
        yield lesson


def test_every_frame_is_true_of_its_picture():
    techniques = ["trees in a line", "trees for a line", "pair of lines", *["contradiction"] * 3]
    puzzles = [
        tents.generate(seed, variant="12x12", technique=technique)
        for seed, technique in enumerate(techniques * 8)
    ]
    met = {
        frame.phrase
        for puzzle in puzzles
        for lesson in checked(GAME.start(puzzle))
        for frame in lesson.frames
    }
    nudged = {key.removeprefix("nudge: ") for key in tents.phrases if key.startswith("nudge: ")}
    own = {phrase for phrase in nudged if hasattr(Claims, phrase.split()[0].rstrip(":"))}
    assert own - met == {"contradiction: in brief", "all: many full", *SURVEYED}


def test_every_deduction_is_true_of_an_untidy_position():
    met = set()
    for seed in range(30):
        puzzle = tents.generate(seed, level="hard")
        moves = list(tents.solve(puzzle).moves)
        seedcore.Random(f"{seed}\n").shuffle(moves)
        state = tents.start(puzzle, moves[: 15 + seed % 20])
        for technique in list(tents.techniques)[:-2]:
            for step in tents.deductions(state, technique):
                check(state, Frame.of(step))
                met.add(step.phrase)
    assert met >= SURVEYED


def test_a_player_who_marks_no_grass_is_told_it_in_three_lessons():
    puzzle = tents.generate("A7K3Q", variant="15x15", level="easy")
    pitched = [move for move in tents.solve(puzzle).moves if move.endswith("=1")]
    lessons = list(checked(GAME.start(puzzle, pitched[:30])))
    assert [one.technique for one in lessons[:3]] == list(tents.techniques)[:3]
    assert lessons[2].frames[0].phrase == "all: many full"
    assert lessons[3].technique not in list(tents.techniques)[:3]
