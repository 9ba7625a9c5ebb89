import statistics

import pytest

import seedcore
from seedcore.testing.fairness import hardest
from seedpuzzles import skyscrapers

GAME = seedcore.game("skyscrapers")
LEVELS = ("easy", "medium", "hard", "expert")


def givens(puzzle):
    return sum(map(str.isdigit, "".join(puzzle.givens)))


def made(count, variant, level):
    return list(skyscrapers.generate_many(count, "TEST", variant=variant, level=level, edition=2))


def test_every_technique_keeps_its_tier():
    assert GAME.techniques_of(1).items() <= GAME.techniques_of(2).items()


def test_the_new_sizes_need_no_edition():
    sizes = [f"{size}x{size}" for size in range(4, 10)]
    assert [skyscrapers.generate(1, variant=size).edition for size in sizes] == [1, 1, 1, 1, 2, 2]


@pytest.mark.parametrize("variant", ["4x4", "5x5"])
def test_small_puzzles_have_no_givens_and_their_effort_rises(variant):
    batches = [made(9, variant, level) for level in LEVELS]
    assert {givens(puzzle) for batch in batches for puzzle in batch} == {0}
    efforts = [statistics.median(map(skyscrapers.effort, batch)) for batch in batches]
    assert efforts == sorted(set(efforts))


@pytest.mark.parametrize(
    ("variant", "most"),
    [("6x6", (2, 0, 0)), ("7x7", (4, 1, 0)), ("8x8", (10, 3, 1)), ("9x9", (18, 7, 4))],
)
def test_large_puzzles_have_few_givens(variant, most):
    for level, limit in zip(LEVELS, most, strict=False):
        assert max(map(givens, made(3, variant, level))) <= limit


def test_easy_puzzles_with_every_clue_seldom_repeat():
    assert len({puzzle.canonical_key() for puzzle in made(300, "6x6", "easy")}) >= 295


def test_easy_lessons_all_make_an_entry():
    for puzzle in made(5, "7x7", "easy"):
        assert all(step.places for step in skyscrapers.grade(puzzle).steps)


@pytest.mark.parametrize("technique", ["hidden pair", "naked triple", "hidden triple"])
def test_larger_grids_teach_what_the_default_is_too_small_for(technique):
    with pytest.raises(seedcore.Unsupported, match="it can teach"):
        skyscrapers.generate(1, technique=technique)
    assert hardest(GAME, skyscrapers.generate(1, variant="8x8", technique=technique)) == technique


def test_a_contradiction_is_taught_only_where_no_chain_would_do():
    for puzzle in skyscrapers.generate_many(8, "TEST", technique="contradiction"):
        assert hardest(GAME, puzzle) == "contradiction"


@pytest.mark.parametrize(
    ("technique", "row", "left", "right", "places", "removes"),
    [
        ("opposite clues", ".....", 2, 4, {(1, 5)}, set()),
        ("tallest tower", ".1.2.", 2, 2, {(2, 5)}, set()),
        ("second tallest", "....5", 2, 0, {(0, 4)}, set()),
        ("last towers", "2.5.1", 3, 3, set(), set()),
        ("last towers", "3.5.1", 2, 0, {(1, 2), (3, 4)}, set()),
        ("clue 2", "...5.", 2, 0, set(), {(0, 1), (0, 2), (1, 4), (2, 4)}),
        ("staircase", "2..5.", 4, 0, set(), {(1, 1), (2, 1), (2, 3), (1, 4)}),
    ],
)
def test_each_technique_on_a_known_row(technique, row, left, right, places, removes):
    board = {"top": [0] * 5, "bottom": [0] * 5, "givens": [row, *["....."] * 4]}
    board |= {"left": [left, 0, 0, 0, 0], "right": [right, 0, 0, 0, 0]}
    puzzle = skyscrapers.from_dict({"game": "skyscrapers", "board": board})
    steps = skyscrapers.deductions(puzzle, technique, edition=2)
    assert {mark for step in steps for mark in step.places} == {(0, *one) for one in places}
    assert {mark for step in steps for mark in step.removes} == {(0, *one) for one in removes}
