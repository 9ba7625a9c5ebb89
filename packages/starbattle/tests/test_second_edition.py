import statistics
from collections import Counter
from itertools import pairwise

import pytest

import seedcore
from seedcore.testing.fairness import hardest, strain
from seedpuzzles import starbattle

LEVELS = ("easy", "medium", "hard", "expert")


def make(count, variant, level):
    return list(starbattle.generate_many(count, "SHAPE", variant=variant, level=level, edition=2))


def areas(puzzle):
    return sorted(Counter("".join(puzzle.regions)).values())


def test_it_offers_every_size_with_one_or_two_stars():
    sizes = [(n, 1) for n in range(5, 13)] + [(n, 2) for n in range(9, 15)] + [(14, 3)]
    expected = {f"{n}x{n}-{stars}": LEVELS[: 3 if n == 5 else 4] for n, stars in sizes}
    assert {name: tuple(levels) for name, levels in starbattle.variants_of(2).items()} == expected
    with pytest.raises(seedcore.Unsupported, match="13x13-1"):
        starbattle.generate(1, variant="13x13-1")


def test_it_adds_techniques_only_to_tier_4():
    first, second = (dict(starbattle.techniques_of(edition)) for edition in (1, 2))
    assert first.items() <= second.items()
    assert {tier for name, tier in second.items() if name not in first} == {4}


@pytest.mark.parametrize("variant", ["6x6-1", "8x8-1", "10x10-2", "14x14-3"])
def test_expert_puzzles_need_no_contradiction(variant):
    for puzzle in make(3, variant, "expert"):
        assert strain(starbattle, puzzle).contradictions == 0


@pytest.mark.parametrize("variant", ["7x7-1", "9x9-2"])
def test_effort_rises_clearly_with_the_level(variant):
    efforts = [statistics.median(map(starbattle.effort, make(9, variant, one))) for one in LEVELS]
    assert all(high > 1.15 * low for low, high in pairwise(efforts))


@pytest.mark.parametrize(("variant", "smallest"), [("9x9-1", 3), ("10x10-2", 5)])
def test_hard_puzzles_range_from_even_to_uneven_with_no_tiny_region(variant, smallest):
    puzzles = [areas(puzzle) for puzzle in make(40, variant, "hard")]
    assert min(sizes[0] for sizes in puzzles) == smallest
    assert max(sizes[0] for sizes in puzzles) >= smallest + 2
    largest = [sizes[-1] / len(sizes) for sizes in puzzles]
    assert min(largest) <= 1.6
    assert 2.3 <= max(largest) <= 2.8


def test_only_easy_puzzles_have_a_region_of_one_cell():
    assert {areas(puzzle)[0] for puzzle in make(20, "8x8-1", "easy")} == {1}
    assert min(areas(puzzle)[0] for puzzle in make(20, "8x8-1", "medium")) == 2


@pytest.mark.parametrize("technique", starbattle.teaches("9x9-2"))
def test_two_star_puzzles_teach_their_technique(technique):
    puzzle = starbattle.generate("A7K3Q", variant="9x9-2", technique=technique)
    assert hardest(starbattle, puzzle) == technique
    assert strain(starbattle, puzzle).is_fair(puzzle.level)


def test_effort_with_patterns_is_the_same_in_a_mirror():
    for puzzle in make(3, "9x9-2", "expert"):
        board = puzzle.board() | {"regions": puzzle.regions[::-1]}
        image = starbattle.from_dict(puzzle.to_dict() | {"board": board})
        assert starbattle.effort(image) == starbattle.effort(puzzle)
