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
OWN = {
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
