from itertools import pairwise
from statistics import median

import pytest

import seedcore
from seedcore.testing import fairness
from seedpuzzles import takuzu

LEVELS = takuzu.variants["8x8"]


def many(count, variant, level):
    return list(takuzu.generate_many(count, "TEST", variant=variant, level=level, edition=2))


@pytest.mark.parametrize("variant", ["6x12", "12x6", "10x14", "20x20", "8x6-signs", "10x10-signs"])
def test_an_unlisted_size_is_made_at_every_level(variant):
    width, height = map(int, variant.removesuffix("-signs").split("x"))
    for level in LEVELS:
        puzzle = takuzu.generate("A7K3Q", variant=variant, level=level)
        assert (puzzle.shape, puzzle.edition) == ((height, width), 2)
        assert (takuzu.count(puzzle), takuzu.grade(puzzle).level) == (1, level)
        assert takuzu.parse(puzzle.to_text()) == takuzu.parse(puzzle.to_line()) == puzzle


@pytest.mark.parametrize("variant", ["4x4", "7x8", "6x14", "22x22", "12x12-signs", "08x8", "8x8-"])
def test_other_sizes_are_refused_with_the_range(variant):
    with pytest.raises(seedcore.Unsupported, match="from 6 to 20 a side"):
        takuzu.generate("A7K3Q", variant=variant)


@pytest.mark.parametrize("level", LEVELS)
def test_givens_are_evenly_spread(level):
    for puzzle in many(40, "8x8", level) + many(10, "6x12", level):
        lines = [*puzzle.givens, *zip(*puzzle.givens, strict=True)]
        assert all(set(line) != {"."} for line in lines)
        assert 5 * min(map("".join(puzzle.givens).count, "01")) >= 2 * puzzle.clues


@pytest.mark.parametrize("variant", ["8x8", "12x12", "6x6-signs"])
def test_effort_rises_clearly_with_the_level(variant):
    efforts = [median(map(takuzu.effort, many(25, variant, level))) for level in LEVELS]
    assert all(harder > 1.15 * easier for easier, harder in pairwise(efforts))


@pytest.mark.parametrize("variant", ["6x6", "8x8", "14x14", "6x6-signs", "8x8-signs"])
def test_an_expert_puzzle_is_fair_and_does_not_open_with_its_contradiction(variant):
    for puzzle in many(12, variant, "expert"):
        strain = fairness.strain(takuzu, puzzle)
        assert strain.is_fair("expert")
        assert 1 <= strain.contradictions <= (3 if variant == "14x14" else 2)
        assert takuzu.hint(puzzle).tier < 5


@pytest.mark.parametrize("level", LEVELS)
def test_signs_lead_and_stand_in_a_pattern(level):
    for puzzle in many(25, "6x6-signs", level):
        cells = "".join(puzzle.givens)
        pairs = {(first, second) for first, second, _ in puzzle.signs}
        assert (puzzle.distinct_lines, {sign for *_, sign in puzzle.signs}) == (False, {"=", "x"})
        assert (len(pairs) >= 4, 2 <= puzzle.clues <= 12) == (True, True)
        assert pairs == {(35 - second, 35 - first) for first, second in pairs}
        assert [cell == "." for cell in cells] == [cell == "." for cell in cells[::-1]]
        assert {cells[cell] for pair in pairs for cell in pair} == {"."}
        bare = {"givens": puzzle.givens, "distinct_lines": False}
        assert takuzu.count({"game": "takuzu", "board": bare}) == 2


@pytest.mark.parametrize("variant", ["6x6", "8x10", "6x6-signs", "8x8-signs"])
def test_each_technique_on_offer_is_taught(variant):
    taught = takuzu.teaches(variant=variant)
    assert ("sign count" in taught) == ("signs" in variant) != ("no twin lines" in taught)
    for technique, level in taught.items():
        puzzle = takuzu.generate("A7K3Q", variant=variant, technique=technique)
        assert (fairness.hardest(takuzu, puzzle), puzzle.level) == (technique, level)
