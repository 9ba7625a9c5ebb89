from itertools import product

import pytest

import seedcore
from seedcore.testing.latin import CHECKS, checked_lessons, item, items
from seedpuzzles import skyscrapers

GAME = seedcore.game("skyscrapers")
SIDES = ["from the top", "from the bottom", "from the left", "from the right"]


def orders(board, house):
    """Every order that the candidates of a line allow, whatever it shows."""
    found = [()]
    for digits in map(board.digits, board.cells(house)):
        found = [(*start, height) for start in found for height in digits if height not in start]
    return found


def seen(order, side):
    """The places of the towers that are seen from a side."""
    places = list(range(len(order)))[:: -1 if SIDES.index(side) % 2 else 1]
    return {at for i, at in enumerate(places) if all(order[at] > order[p] for p in places[:i])}


def shows(order, step):
    return all(len(seen(order, side)) == clue for side, clue in items(step, "clues"))


def listed(step):
    return sorted(tuple(map(int, str(number))) for _, number in items(step, "orders"))


def follows(board, step):
    """The conclusion holds in every order that meets the clues which the step names."""
    cells = board.cells(item(step, "house"))
    for order in orders(board, item(step, "house")):
        marks = {(*cell, height) for cell, height in zip(cells, order, strict=True)}
        assert not shows(order, step) or (
            marks >= {*step.places} and marks.isdisjoint(step.removes)
        )


def distance(board, step):
    ((side, clue),), cells = items(step, "clues"), board.cells(item(step, "house"))
    cells = cells[:: -1 if SIDES.index(side) % 2 else 1]
    near = item(step, "near")
    assert (item(step, "first"), item(step, "taller")) == (cells[near - 1], clue - near)
    assert item(step, "limit") == board.size - item(step, "taller")
    for row, col, height in step.removes:
        further = cells.index((row, col)) + 1 - near
        assert further == 0 or (further > 0 and step.phrase.endswith("and on"))
        assert height > item(step, "limit") + further
    follows(board, step)


def count(board, step):
    ((side, clue),), cells = items(step, "clues"), board.cells(item(step, "house"))
    sure, among = ({cells.index(cell) for cell in items(step, key)} for key in ("seen", "among"))
    towers, is_over = items(step, "towers"), "too many" in step.phrase
    named = len(sure) + bool(among) + len(towers)
    assert named > clue if is_over else named < clue
    for order in orders(board, item(step, "house")):
        visible, counted = seen(order, side), sure | {order.index(height) for height in towers}
        if is_over:
            assert visible >= counted
            assert len(counted) + bool(among & visible - counted) == named
        else:
            assert visible <= counted
    hidden = {cells.index(cell) for cell in items(step, "hidden")}
    assert bool(hidden) == step.phrase.endswith("hidden")
    assert all(hidden.isdisjoint(seen(order, side)) for order in orders(board, item(step, "house")))


def few_orders(board, step):
    left = [order for order in orders(board, item(step, "house")) if shows(order, step)]
    assert listed(step) == sorted(left)
    assert item(step, "start") == board.cells(item(step, "house"))[0]
    assert 1 <= len(left) <= 6
    follows(board, step)


def failing_orders(board, step):
    assert listed(step) == sorted(orders(board, item(step, "house")))
    assert item(step, "start") == board.cells(item(step, "house"))[0]
    assert not any(shows(order, step) for order in listed(step))


def from_the_clue(board, step):
    """The cells of a step's line, nearest to its one clue first, and the clue."""
    ((side, clue),) = items(step, "clues")
    return board.cells(item(step, "house"))[:: -1 if SIDES.index(side) % 2 else 1], clue


def opposite_clues(board, step):
    (_, near), (_, far) = items(step, "clues")
    assert (item(step, "near"), item(step, "far")) == (near - 1, far - 1)
    assert near - 1 + far - 1 == board.size - 1 == item(step, "digit") - 1
    assert step.places == ((*board.cells(item(step, "house"))[near - 1], board.size),)


def barred(board, step):
    """The marks that a step's reasons rule out, each by the rule that the manual gives."""
    for reason in step.reasons:
        (cells, clue), cell = from_the_clue(board, reason), item(reason, "cell")
        height, nth = item(reason, "digit"), cells.index(cell) + 1
        behind = [board.digits(other) == {board.size} for other in cells[nth:]]
        is_third = (height, clue) == (board.size - 1, 2) and (nth == 2 or (nth > 2 and any(behind)))
        assert is_third or nth + board.size - height < clue
        yield (*cell, height)


def one_place(board, step):
    digit, gone = item(step, "digit"), set(barred(board, step))
    assert digit == board.size - ("second" in step.phrase)
    assert gone == {(*cell, digit) for cell in items(step, "near")}
    (left,) = board.after(removes=gone).spots(item(step, "house"), digit)
    assert step.places == ((*left, digit),)


def one_height(board, step):
    cell = item(step, "cell")
    assert board.digits(cell) <= set(items(step, "digits"))
    (left,) = board.after(removes=barred(board, step)).digits(cell)
    assert step.places == ((*cell, left),)


def last_towers(board, step):
    sets = map(board.digits, board.cells(item(step, "house")))
    assert all(len(heights) == 1 or heights <= {*items(step, "digits")} for heights in sets)
    few_orders(board, step)


def behind_a_2(board, step):
    (cells, clue), limit = from_the_clue(board, step), item(step, "limit")
    last = cells.index(item(step, "last"))
    assert (clue, item(step, "first"), item(step, "digit")) == (2, cells[0], board.size)
    assert max(board.digits(cells[0]) - {board.size}) <= limit
    assert not any(board.size in board.digits(cell) for cell in cells[1:last])
    assert all(m[:2] in cells[1 : last + 1] and limit <= m[2] < board.size for m in step.removes)


def first_hides(board, step):
    (cells, clue), hidden = from_the_clue(board, step), items(step, "hidden")
    assert (clue, item(step, "first"), hidden) == (2, cells[0], cells[1 : len(hidden) + 1])
    assert not any(board.size in board.digits(cell) for cell in hidden)
    fillings = (one for one in product(*map(board.digits, hidden)) if len({*one}) == len(hidden))
    assert all(max(filling) >= item(step, "limit") for filling in fillings)
    assert all(mark[:2] == cells[0] and mark[2] <= item(step, "limit") for mark in step.removes)


def staircase(board, step):
    (cells, clue), limit = from_the_clue(board, step), item(step, "limit")
    start, sign = cells.index(item(step, "from")), 1 if "least" in step.phrase else -1
    assert (item(step, "top"), board.digits(cells[clue - 1])) == (cells[clue - 1], {board.size})
    assert all(sign * (height - limit) >= 0 for height in board.digits(cells[start]))
    for row, col, height in step.removes:
        steps = cells[: clue - 1].index((row, col)) - start
        assert sign * steps > 0 > sign * (height - (limit + steps))


def tried(board, question):
    """The candidates that a question asks about, by its own words."""
    kind, digits = question.phrase.removeprefix("suppose: "), board.digits(question.cells[0])
    if "heights" in question.args:
        return {(*cell, height) for cell in question.cells for height in items(question, "heights")}
    one = item(question, "one")
    if kind == "elsewhere":
        return {(*c, one) for c in board.spots(item(question, "house"), one) - {*question.cells}}
    is_meant = {"not": one.__ne__, "at most": one.__ge__, "at least": one.__le__}[kind]
    return {(*question.cells[0], height) for height in digits if is_meant(height)}


def what_if(board, step):
    question, dead_end = step.reasons
    assert set(step.removes) == tried(board, question)
    marks = [(*c, h) for c in board.cells(item(step, "house")) for h in board.digits(c)]
    rivals = [m for m in marks if all(board.clash(m, one) for one in step.removes)]
    (CHECKS | OWN)[dead_end.phrase](board.after(removes=rivals), dead_end)


def opening(board, frame):
    marks = tried(board, frame)
    assert set(frame.places or frame.pattern) == marks
    assert all(board.clash(rival, mark) for rival in frame.removes for mark in marks)


def closing(board, frame):
    assert set(frame.removes) == tried(board, frame.reasons[0])


QUESTIONS = [
    "one",
    "two heights",
    "heights",
    "two cells",
    "cells",
    "not",
    "at most",
    "at least",
    "elsewhere",
]
DISTANCES = ["clue 2", "first", "first and on", "further", "further and on"]
COUNTS = ["too many", "too many, one among", "too few", "too few, hidden", "too few heights"]
SECOND = {
    "opposite clues: tallest": opposite_clues,
    **{f"tall tower: {kind}": one_place for kind in ("tallest", "second", "second, many")},
    "tall tower: one height": one_height,
    **dict.fromkeys(["last towers: one", "last towers: agreed"], last_towers),
    **dict.fromkeys(["clue 2: second", "clue 2: behind"], behind_a_2),
    **dict.fromkeys(["clue 2: hides one", "clue 2: hides"], first_hides),
    **dict.fromkeys(["staircase: at least", "staircase: at most"], staircase),
}
OWN = {
    **SECOND,
    **dict.fromkeys(["clue 1", "clue n"], follows),
    **{f"distance: {kind}": distance for kind in DISTANCES},
    **dict.fromkeys(["orders: one", "orders: agreed", "orders: few"], few_orders),
    **dict.fromkeys(["dead end: one order", "dead end: orders"], failing_orders),
    **{f"dead end: {kind}": count for kind in COUNTS},
    **{f"suppose: {kind}": opening for kind in QUESTIONS},
    "what if": what_if,
    "line: so": closing,
}


def lessons(puzzle):
    """Each lesson, checked. A sentence that gives no reason has no check, and so fails."""
    for lesson in checked_lessons(GAME, GAME.start(puzzle), (1, puzzle.size), OWN):
        for step in (part for frame in lesson.frames for part in (frame, *frame.reasons)):
            for side, clue in items(step, "clues") if "clues" in step.args else ():
                assert puzzle.sides[SIDES.index(side)][item(step, "house")[1] - 1] == clue
        yield lesson


@pytest.mark.parametrize(
    ("variant", "level", "seeds", "most_frames"),
    [
        ("4x4", "expert", 10, 12),
        ("5x5", "expert", 20, 11),
        ("7x7", "hard", 4, 6),
        ("7x7", "expert", 4, 16),
    ],
)
def test_every_frame_is_true_of_its_picture(variant, level, seeds, most_frames):
    puzzles = (skyscrapers.generate(s + 1, level=level, variant=variant) for s in range(seeds))
    taught = [lesson for puzzle in puzzles for lesson in lessons(puzzle)]
    assert {"what if", "orders: one"} <= {lesson.steps[0].phrase for lesson in taught}
    frames = [frame for lesson in taught for frame in lesson.frames]
    assert any(part.phrase.endswith("hidden") for frame in frames for part in frame.reasons)
    assert all(len({end for _, end in frame.arrows}) == len(frame.arrows) for frame in frames)
    assert max(len(lesson.frames) for lesson in taught) <= most_frames


def test_every_frame_of_edition_2_is_true_of_its_picture():
    kinds = [
        ("5x5", "medium", 6),
        ("5x5", "expert", 12),
        ("6x6", "medium", 6),
        ("6x6", "expert", 3),
    ]
    puzzles = [
        *(
            p
            for v, level, n in kinds
            for p in GAME.generate_many(n, "TEST", level=level, variant=v, edition=2)
        ),
        *(GAME.generate(1, technique=technique) for technique in GAME.teaches()),
    ]
    frames = [frame for puzzle in puzzles for lesson in lessons(puzzle) for frame in lesson.frames]
    assert {frame.phrase for frame in frames} >= {*SECOND, "fish", "y-wing", "chain: so", "suppose"}
