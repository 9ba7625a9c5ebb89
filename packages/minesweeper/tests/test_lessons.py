import re
from collections import Counter
from functools import cache
from itertools import product

from seedcore.testing import lessons
from seedpuzzles import minesweeper


@cache
def taught():
    """Each position and its lesson, in games that are crowded enough to need every technique."""
    puzzles = list(minesweeper.generate_many(40, "LESSNS", variant="no-guess-6x6-10"))
    puzzles += minesweeper.generate_many(30, "LESSNS", variant="no-guess-9x9-20")
    puzzles += minesweeper.generate_many(20, "LESSNS", variant="classic-9x9-16")
    games = (lessons.follow(minesweeper, minesweeper.start(puzzle)) for puzzle in puzzles)
    return [(state, lesson) for game in games for state, _, lesson in game]


class Board:
    """A view as a reader sees it: flags are mines, and so are those that a frame supposes."""

    def __init__(self, view, supposed=()):
        self.cells = {
            (row, col): symbol
            for row, line in enumerate(view["rows"])
            for col, symbol in enumerate(line)
        }
        self.cells |= {(row, col): "F" if mine else "safe" for row, col, mine in supposed}
        self.left = view["mines"] - Counter(self.cells.values())["F"]
        self.free = {cell for cell, symbol in self.cells.items() if symbol == "?"}

    def round(self, number, symbol="?"):
        near = product(*(range(place - 1, place + 2) for place in number))
        return {cell for cell in near if self.cells.get(cell) == symbol}

    def needs(self, number):
        return int(self.cells[number]) - len(self.round(number, "F"))

    def ways(self, numbers):
        cells = sorted(set().union(*map(self.round, numbers)))
        ways = (dict(zip(cells, way, strict=True)) for way in product((0, 1), repeat=len(cells)))
        wanted = [(self.round(number), self.needs(number)) for number in numbers]
        return [way for way in ways if all(sum(map(way.get, c)) == n for c, n in wanted)]

    def need_apart(self, numbers):
        touched = [cell for number in numbers for cell in self.round(number)]
        assert len(touched) == len(set(touched))
        return sum(map(self.needs, numbers)), set(touched)


def check_frame(view, frame):
    board, phrase = Board(view, frame.supposed), frame.phrase
    if phrase.startswith(("one number", "overlap")):
        ways = board.ways(frame.cells)
        assert ways
        assert all(way[row, col] == mine for way in ways for row, col, mine in frame.places)
    elif phrase in ("suppose: too many", "suppose: too few", "suppose: overlap"):
        assert not board.ways(frame.cells)
        assert (board.needs(frame.cells[0]) < 0) == (phrase == "suppose: too many")
    elif phrase in ("mine count: apart", "mine count: one number"):
        need, touched = board.need_apart(frame.cells)
        assert need == board.left == int(re.search(r"\d+", frame.text)[0])
        assert set(frame.places) == {(*cell, 0) for cell in board.free - touched}
    elif phrase == "suppose: over the count":
        assert board.need_apart(frame.cells)[0] > board.left
    elif phrase == "suppose: under the count":
        assert board.left > len(board.free)
    elif phrase == "suppose: none left":
        assert board.left < 0
    elif phrase == "mine count: none left":
        assert board.left == 0
    else:
        return None
    return phrase


def test_each_frame_follows_from_the_flags_and_its_own_numbers():
    checked = {check_frame(s.view(), frame) for s, lesson in taught() for frame in lesson.frames}
    assert checked >= {
        "one number: full",
        "one number: no room to spare",
        "overlap: both",
        "suppose: overlap",
        "suppose: over the count",
        "suppose: under the count",
        "mine count: apart",
        "mine count: none left",
    }


def test_a_supposition_ends_in_a_dead_end_and_then_denies_itself():
    told = [lesson for _, lesson in taught() if len(lesson.frames) > 1]
    assert {lesson.technique for lesson in told} == {"enumeration", "mine count"}
    for lesson in told:
        first, *_, dead_end, last = lesson.frames
        ((row, col, mine),) = first.places
        assert (mine, dead_end.places, dead_end.supposed[0]) == (1, (), (row, col, 1))
        assert (last.places, last.supposed) == (((row, col, 0),), ())
        assert lesson.moves == (f"open r{row + 1}c{col + 1}",)


def test_a_lesson_is_one_short_step_that_is_certain_unless_it_says_guess():
    for state, lesson in taught():
        lessons.check_form(lesson)
        lessons.check_length(lesson)
        (step,) = lesson.steps
        if lesson.technique not in ("guess", "first click"):
            chances = minesweeper.probabilities(state)
            assert all(chances[row][col] == mine for row, col, mine in step.places)
            assert not state.play_all(lesson.moves).lost
            assert not any(f"r{r + 1}c{c + 1}" in lesson.nudge for r, c, _ in step.places)
        assert lesson.technique != "guess" or not state.puzzle.no_guess


def test_two_layouts_that_look_alike_get_the_same_lesson():
    layouts = ("..*..\n.....\n...*.", "..*..\n.....\n....*")
    one, other = (minesweeper.start(layout, "open r1c2") for layout in layouts)
    assert minesweeper.coach(one) == minesweeper.coach(other)


def test_mines_get_flags_first_and_a_lucky_flag_proves_nothing():
    state = minesweeper.start(".*..*.", "open r1c1; open r1c3")
    assert minesweeper.coach(state).moves == ("flag r1c2",)
    assert minesweeper.coach(state.play("flag r1c2")).moves == ("open r1c4",)
    unproved = minesweeper.start("*..*.", "open r1c2; flag r1c1")
    assert minesweeper.coach(unproved).technique == "guess"
