import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import seedcore
from seedcore.graphs import parts, sides
from seedcore.testing.fairness import hardest, strain
from seedpuzzles import kakuro

LONGEST_RUNS = {"easy": 7, "medium": 8, "hard": 9, "expert": 9}


@settings(max_examples=15, deadline=None)
@given(st.integers(6, 15), st.integers(6, 15), st.sampled_from(list(LONGEST_RUNS)))
def test_any_size_is_symmetric_connected_and_of_its_level(width, height, level):
    puzzle = kakuro.generate(1, variant=f"{width}x{height}", level=level, edition=2)
    rows, grade = kakuro.start(puzzle).rows, kakuro.grade(puzzle)
    assert (puzzle.shape, grade.level) == ((height, width), level)
    assert "contradiction" not in grade.techniques
    inner = "".join(row[1:] for row in rows[1:])
    assert inner == inner[::-1]
    lines = [*rows[1:], *list(map("".join, zip(*rows, strict=True)))[1:]]
    assert all("." in line for line in lines)
    lengths = {len(run) for line in lines for run in re.findall(r"\.+", line)}
    assert lengths <= set(range(2, LONGEST_RUNS[level] + 1))
    whites = {at for at, cell in enumerate("".join(rows)) if cell == "."}
    part = parts(width * height, filter(whites.issuperset, sides(height, width)))
    assert len({part[at] for at in whites}) == 1


@pytest.mark.parametrize("variant", ["50x6", "6x50", "46x31"])
def test_the_extreme_sizes_work_everywhere(variant):
    puzzle = kakuro.generate("A7K3Q", variant=variant, level="hard")
    assert puzzle.id == f"kakuro.{variant}.hard.2.A7K3Q"
    assert kakuro.verify(puzzle)
    assert kakuro.parse(puzzle.to_text()) == kakuro.parse(puzzle.to_puzzlink()) == puzzle
    assert f"{puzzle.shape[0]} by {puzzle.shape[1]}" in puzzle.to_svg()


@pytest.mark.parametrize("variant", ["5x9", "9x5", "51x6", "39x39", "09x9", "9x9x9", "9x9-"])
def test_other_sizes_are_refused_with_those_on_offer(variant):
    with pytest.raises(seedcore.Unsupported, match="sides from 6 to 50"):
        kakuro.generate(1, variant=variant)


def test_edition_1_stays_the_default_where_it_has_the_size():
    assert kakuro.generate(1, variant="12x12").id.split(".")[3] == "1"
    with pytest.raises(seedcore.Unsupported):
        kakuro.generate(1, variant="9x9", edition=1)


def test_a_rectangle_teaches_a_short_contradiction():
    puzzle = kakuro.generate(1, variant="12x10", technique="contradiction")
    assert hardest(kakuro, puzzle) == "contradiction"
    assert kakuro.grade(puzzle).techniques["contradiction"] == 1
    assert strain(kakuro, puzzle).is_fair("expert")


@pytest.mark.parametrize("technique", ["sum limits", "sum difference", "x-wing", "linked cells"])
def test_a_pattern_costs_the_same_effort_across_as_down(technique):
    puzzle = kakuro.generate(2, variant="8x8", technique=technique)
    columns = zip(*puzzle.grid, strict=True)
    transposed = kakuro.parse([[cell and cell[::-1] for cell in line] for line in columns])
    assert kakuro.effort(transposed) == kakuro.effort(puzzle)
