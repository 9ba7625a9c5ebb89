"""The lessons of edition 2's patterns, checked without the engine."""

from itertools import accumulate, product

import pytest

import seedcore
from seedcore.testing import latin_patterns
from seedcore.testing.latin import checked_lessons, item, items
from seedcore.testing.latin_patterns import sees_all
from seedpuzzles import sudoku

GAME = seedcore.game("sudoku")


def rectangle(board, step):
    corners = items(step, "corners")
    kinds = [kind for kind, _ in set().union(*map(board.houses, corners))]
    assert sorted(kinds) == ["box", "box", "column", "column", "row", "row"]
    assert len(set(corners) - set(board.entries)) == 4
    pair = set(items(step, "pair"))
    assert [cell for cell in corners if board.digits(cell) - pair] == items(step, "roof")
    return corners, pair


def forces_the_swap(board, step):
    """Any removed candidate would leave the corners only ways that hold just the pair."""
    corners, pair = rectangle(board, step)
    houses = items(step, "houses") if "houses" in step.args else []
    assert all(board.spots(house, item(step, "digit")) <= set(corners) for house in houses)
    for mark in step.removes:
        after = board.after([mark])
        for digits in product(*map(after.digits, corners)):
            way = [(*cell, digit) for cell, digit in zip(corners, digits, strict=True)]
            held = {(house, digit) for *cell, digit in way for house in board.houses(tuple(cell))}
            is_legal = not any(board.clash(a, b) for a in way for b in way if a != b)
            if is_legal and all((house, item(step, "digit")) in held for house in houses):
                assert set(digits) == pair


def subset_with_the_roof(board, step):
    _, pair = rectangle(board, step)
    roof, partners, digits = items(step, "roof"), items(step, "partners"), items(step, "digits")
    extras = set().union(*map(board.digits, roof)) - pair
    assert extras == set(items(step, "extras"))
    assert extras.union(*map(board.digits, partners)) == set(digits)
    assert len(digits) == len(partners) + 1
    assert all(item(step, "house") in board.houses(cell) for cell in roof + partners)
    assert all(m[2] in digits and sees_all(board, [m], roof + partners, m[2]) for m in step.removes)


def bug(board, step):
    (mark,) = step.places
    assert mark == (*item(step, "cell"), item(step, "digit"))
    assert board.digits(mark[:2]) == set(items(step, "digits"))
    board = board.after(removes=[mark])
    for cell in set(product(range(board.size), repeat=2)) - set(board.entries):
        assert len(board.digits(cell)) == 2
        assert all(
            len(board.spots(h, d)) == 2 for h in board.houses(cell) for d in board.digits(cell)
        )


CHECKS = {
    **latin_patterns.CHECKS,
    "rectangle": rectangle,
    **{
        f"rectangle: {k}": forces_the_swap
        for k in ("type 1", "type 2", "type 4", "type 6", "hidden")
    },
    "rectangle: type 3": subset_with_the_roof,
    "bug+1": bug,
}


def phrases(puzzle):
    lessons = list(checked_lessons(GAME, sudoku.start(puzzle), puzzle.box, CHECKS, edition=2))
    frames = {frame.phrase for lesson in lessons for frame in lesson.frames}
    return frames | {f"whole: {lesson.steps[0].phrase}" for lesson in lessons}


def test_every_frame_is_true_of_its_picture():
    seeds = (8, 9, 13, 42, 60, 69, 104, 129, 139, 228)
    met = set().union(*(phrases(sudoku.generate(seed, level="evil")) for seed in seeds))
    assert met >= set(CHECKS)


@pytest.mark.parametrize("variant", ["6x6", "8x8", "12x12"])
def test_the_patterns_are_taught_at_other_sizes(variant):
    puzzles = (sudoku.generate(seed, level="evil", variant=variant, edition=2) for seed in range(9))
    assert any(phrases(puzzle) & set(CHECKS) for puzzle in puzzles)


def test_a_nested_contradiction_is_told_with_each_inner_supposition_closed():
    inkala = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."
    assert sudoku.grade(inkala).guesses
    assert not sudoku.grade(inkala, edition=2).guesses
    lessons = checked_lessons(GAME, sudoku.start(inkala), (3, 3), CHECKS, edition=2)
    lesson = next(one for one in lessons if one.technique == "nested contradiction")
    moves = {"suppose": 1, "contradiction: so": -1}
    depths = list(accumulate(moves.get(frame.phrase, 0) for frame in lesson.frames))
    assert (min(depths[:-1]), max(depths), depths[-1]) == (1, 2, 0)


@pytest.mark.parametrize("technique", ["unique rectangle", "bug+1"])
def test_uniqueness_is_not_argued_for_a_puzzle_with_several_solutions(technique):
    with pytest.raises(seedcore.MultipleSolutions):
        sudoku.deductions("1" + "." * 80, technique, edition=2)
