from collections import Counter
from itertools import combinations, product
from operator import mul

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from seedcore import svg
from seedcore.testing.lessons import check_length, follow
from seedcore.testing.sums import ENDINGS, Reader, items, numbers, passages, ways, worked
from seedpuzzles import kakuro
from seedpuzzles.kakuro import draw

DIGITS = set(range(1, 10))
STRIDES = {"down": (1, 0), "across": (0, 1)}


class Board:
    """A frame's position, with candidates from the rules alone."""

    def __init__(self, state, removed, frame):
        self.grid = state.puzzle.grid
        rows = state.to_numpy().tolist()
        self.entries = {(r, c): d for r, row in enumerate(rows) for c, d in enumerate(row) if d > 0}
        self.entries |= {(row, col): digit for row, col, digit in frame.supposed}
        self.excluded = removed.union(frame.excluded)

    def is_white(self, row, col):
        return row < len(self.grid) and col < len(self.grid[0]) and self.grid[row][col] == 0

    def run(self, cell, direction):
        """The clue, the empty cells and the entries of a cell's run."""
        (row, col), (down, across), cells = cell, STRIDES[direction], []
        while self.is_white(row, col):
            row, col = row - down, col - across
        clue = self.grid[row][col][across]
        while self.is_white(row := row + down, col := col + across):
            cells.append((row, col))
        used = {self.entries[cell] for cell in cells if cell in self.entries}
        return clue, [cell for cell in cells if cell not in self.entries], used

    def named_run(self, step, name):
        ((direction, sum_named),) = items(step, "run")
        clue, empty, used = self.run(items(step, name)[0], direction)
        assert clue == sum_named
        assert (items(step, "left"), items(step, "total")) == ([clue - sum(used)], [sum(used)])
        return clue - sum(used), empty, used

    def digits(self, cell):
        digits = {digit for digit in DIGITS if (*cell, digit) not in self.excluded}
        for clue, empty, used in (self.run(cell, direction) for direction in STRIDES):
            digits &= set().union(*finishing(clue - sum(used), len(empty), used))
        return digits


def finishing(left, count, used):
    return [way for way in combinations(sorted(DIGITS - used), count) if sum(way) == left]


def read_run(board, frame, sentences):
    left, empty, _ = board.named_run(sentences[0], "start")
    assert items(sentences[0], "count") == [len(empty)]
    reader = Reader({cell: board.digits(cell) for cell in empty}, left)
    for step in sentences[1:]:
        if step.phrase == "pair leaves":
            pair = set(items(sentences[1], "digits"))
            others = [cell for cell in empty if cell not in items(sentences[1], "holders")]
            assert (worked(step, "left")[0], items(step, "open")) == ([left, sum(pair)], others)
            gone = reader.gone
            reader = Reader({cell: board.digits(cell) - pair for cell in others}, left - sum(pair))
            reader.gone |= gone
        else:
            reader.read(step)
    reader.conclude(frame)


def read_region(board, frame, sentences):
    totals, relation, *_ = sentences
    balance, excess = Counter(), 0
    for direction, sign in (("across", 1), ("down", -1)):
        runs = [board.run(cell, direction) for cell in items(frame, f"{direction}_runs")]
        terms, total = worked(totals, direction)
        assert terms == [clue - sum(used) for clue, _, used in runs]
        excess += sign * total
        balance.update({cell: sign for _, empty, _ in runs for cell in empty})
    cells = items(relation, "cell") + (items(relation, "other") if frame.removes else [])
    assert {cell for cell, sign in balance.items() if sign} == set(cells)
    signs, (difference,) = [balance[cell] for cell in cells], items(relation, "difference")
    assert signs[0] * difference == excess
    assert (len(set(signs)) == 1) == (relation.phrase in ("region: one", "region: sum"))
    assert (difference == 0) == (relation.phrase == "region: same")
    fillings = product(*map(board.digits, cells))
    true = [way for way in fillings if sum(map(mul, signs, way)) == excess]
    kept = {(*cell, digit) for way in true for cell, digit in zip(cells, way, strict=True)}
    if frame.places:
        assert set(frame.places) == kept
    else:
        assert frame.removes
        assert set(frame.removes) <= {(*c, d) for c in cells for d in board.digits(c)} - kept


def read_x_wing(board, frame, sentences):
    *told, last = sentences
    (digit,), crossed, corners = items(last, "digit"), [], set()
    for step in told:
        if step.phrase.startswith("run"):
            left, empty, _ = board.named_run(step, "start")
            reader = Reader({cell: board.digits(cell) for cell in empty}, left)
            (across,) = set(STRIDES) - {items(step, "run")[0][0]}
        elif step.phrase == "x-wing: places":
            holders = [cell for cell in empty if digit in board.digits(cell)]
            assert (reader.needed, items(step, "holders")) == ({digit}, holders)
            crossed.append([board.run(cell, across)[1] for cell in holders])
            corners.update(holders)
        else:
            reader.read(step)
    assert (len(corners), crossed) == (4, [crossed[0]] * 2)
    assert set(frame.removes) <= {(*c, digit) for run in crossed[0] for c in set(run) - corners}


def read_crossing(board, frame, sentences):
    (cell,), allowed = items(frame, "cell"), set(DIGITS)
    for step in sentences:
        if step.phrase == "ruled out":
            assert all((*cell, digit) in board.excluded for digit in numbers(step, "digits"))
            allowed -= set(numbers(step, "digits"))
        elif step.phrase.startswith("share"):
            assert allowed == set(numbers(step, "digits") if step.phrase == "share" else [])
        else:
            assert items(step, "cell") == [cell]
            allowed &= by_run(step, *board.named_run(step, "cell"))
    assert [(*cell, digit) for digit in allowed] == list(frame.places)


def by_run(step, left, empty, used):
    """The digits that a sentence about a run leaves."""
    free, others = sorted(DIGITS - used), len(empty) - 1
    if step.phrase == "at: has":
        assert set(items(step, "digits")) <= used
        return DIGITS - set(items(step, "digits"))
    if step.phrase in ("at: last", "at: alone"):
        assert others == 0
        return {left}
    if step.phrase in ("at: at most", "at: at least"):
        (terms, bound), is_cap = worked(step, "bound"), step.phrase == "at: at most"
        assert terms == (free[:others] if is_cap else free[-others:])
        assert items(step, "limit") == [left - bound]
        return set(range(left - bound + 1) if is_cap else range(left - bound, 10))
    assert ways(step) == finishing(left, len(empty), used)
    return set().union(*ways(step))


READERS = {"run": read_run, "region": read_region, "two runs": read_x_wing}


def checked(puzzle, moves=()):
    """Follows the coach, and checks each sentence. Gives the lessons."""
    removed, lessons = set(), []
    for state, _, lesson in follow(kakuro, kakuro.start(puzzle, moves)):
        check_length(lesson)
        told = list(passages(lesson))
        if lesson.technique == "contradiction":
            (opening, _), *told, (closing, _) = told
            assert opening.places == closing.removes == lesson.steps[0].removes
            assert told[-1][1][-1].phrase == "so stuck"
        for frame, sentences in told:
            read = READERS.get(frame.phrase, read_crossing)
            try:
                reasons = [step for step in sentences if step.phrase not in ENDINGS]
                read(Board(state, removed, frame), frame, reasons)
            except AssertionError as error:
                error.add_note(f"{puzzle.id}: {' '.join(step.text for step in sentences)}")
                raise
        removed.update(lesson.steps[0].removes)
        lessons.append(lesson)
    assert state.play_all(lesson.moves).solved
    return lessons


@pytest.mark.parametrize(("level", "count"), [("easy", 1), ("medium", 2), ("hard", 4)])
def test_each_sentence_is_true_and_the_conclusion_follows(level, count):
    for seed in range(count):
        lessons = checked(kakuro.generate(seed, level=level))
        assert max(len(lesson.frames) for lesson in lessons) <= 4


@pytest.mark.parametrize(
    ("technique", "reasons"),
    [
        ("no partner", {"partner"}),
        ("naked triple", {"naked"}),
        ("sum limits", {"too big: one", "too small: one"}),
        ("hidden pair", {"hidden"}),
        ("hidden triple", {"hidden"}),
        ("sum difference", {"region: one"}),
        ("x-wing", {"x-wing: so"}),
        ("linked cells", {"region: sum", "region: more"}),
    ],
)
def test_the_patterns_of_edition_2_give_the_reason_that_they_name(technique, reasons):
    puzzles = kakuro.generate_many(3, 1, variant="8x8", technique=technique)
    lessons = [one for puzzle in puzzles for one in checked(puzzle) if one.technique == technique]
    assert reasons <= {step.phrase for one in lessons for f in one.frames for step in f.reasons}


@settings(max_examples=15)
@given(st.integers(0, 3), st.data())
def test_lessons_hold_from_any_right_position(seed, data):
    puzzle = kakuro.generate(seed, level="expert", variant="8x8")
    moves = data.draw(st.sets(st.sampled_from(kakuro.solve(puzzle).moves), max_size=6))
    assert checked(puzzle, sorted(moves))


def test_expert_lessons_name_every_kind_of_reason():
    lessons = [one for seed in range(6) for one in checked(kakuro.generate(seed, level="expert"))]
    said = Counter(
        step.phrase.partition(":")[0] for one in lessons for f in one.frames for step in f.reasons
    )
    kinds = {"too big", "too small", "partner", "orders", "private", "sole", "naked", "misfit"}
    assert kinds | {"needs", "trial", "impossible", "so stuck"} <= set(said)
    assert max(len(lesson.frames) for lesson in lessons) <= 12


def test_each_frame_names_its_digit_and_marks_its_cell():
    puzzle, seen = kakuro.generate("A7K3Q", level="expert"), set()
    for state, removed, lesson in follow(kakuro, kakuro.start(puzzle)):
        for frame in lesson.frames:
            said = [step.phrase for step in frame.reasons]
            if "hidden: one" in said and len(lesson.frames) == 2:
                assert said[said.index("hidden: one") - 1].startswith("needs")
                seen.add("digit")
            if "leaves only" in said or "hidden: one" in said:
                assert f'fill="{svg.REMOVED}"' in state.to_svg(hint=frame, removed=removed)
            if "share" in said:
                ((row, col),) = items(frame, "cell")
                assert len({r == row for r, c in frame.cells if (r, c) != (row, col)}) == 2
                assert {way for _, way in draw._runs_named(frame)} == set(STRIDES)
            if frame.phrase in ("crossing", "last of a run") and not frame.places:
                colour = svg.WRONG if "so stuck" in said else svg.TARGET
                assert f'fill="{colour}"' in state.to_svg(hint=frame, removed=removed)
                seen.add(colour)
    assert seen == {"digit", svg.WRONG, svg.TARGET}


def test_a_lesson_says_what_a_run_still_needs():
    state = kakuro.start(kakuro.parse("https://puzz.link/p?kakuro/3/3/l30m07l4b38"), "r2c2=1")
    lesson = kakuro.coach(state, ["r4c4=1"])
    assert lesson.text == (
        "At r2c3, the 3 across has 1 so far, and still needs 2 more. So put 2 in r2c3."
    )
    assert lesson.nudge == "One of the runs through r2c3 is nearly full."
