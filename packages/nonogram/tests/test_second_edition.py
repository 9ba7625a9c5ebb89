"""Edition 2's pictures and levels."""

from datetime import date, timedelta

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import seedcore
from seedcore import Random
from seedcore.testing.fairness import hardest
from seedpuzzles import nonogram
from seedpuzzles.nonogram import _engine

LEVELS = nonogram.variants["15x15"]
LEVEL_OF = {
    **dict.fromkeys(["simple boxes", "finished line", "anchored block"], "easy"),
    **dict.fromkeys(["split line", "simple spaces"], "medium"),
    "forcing": "hard",
    **dict.fromkeys(["out of reach", "line analysis"], "expert"),
}
SIDES = st.integers(5, 50)


def blocks_a_line(puzzle):
    return np.mean([len(clue) for clue in puzzle.rows + puzzle.columns])


@settings(max_examples=60, derandomize=True, deadline=None)
@given(SIDES, SIDES, st.sampled_from(LEVELS), st.integers(0, 999))
def test_any_size_is_made_at_its_level(width, height, level, seed):
    if level == "expert" and width * height < 50:
        level = "hard"
    puzzle = nonogram.generate(seed, variant=f"{width}x{height}", level=level, edition=2)
    assert puzzle.shape == (height, width)
    assert nonogram.grade(puzzle).level == LEVEL_OF[hardest(nonogram, puzzle)] == level
    assert all(puzzle.rows + puzzle.columns)
    assert 0.4 <= nonogram.solve(puzzle).to_numpy().mean() < 0.69
    assert nonogram.parse(puzzle.to_puzzlink()) == nonogram.parse(puzzle.to_text()) == puzzle


def test_a_new_size_needs_no_edition():
    assert nonogram.generate("A7K3Q", variant="12x8").id == "nonogram.12x8.medium.2.A7K3Q"


@pytest.mark.parametrize(
    ("variant", "level"),
    [("4x10", "easy"), ("10x51", "easy"), ("010x8", "easy"), ("7x7", "expert")],
)
def test_other_sizes_are_refused(variant, level):
    with pytest.raises(seedcore.Unsupported, match="sides from 5 to 50"):
        nonogram.generate(1, variant=variant, level=level, edition=2)


@pytest.mark.parametrize("level", LEVELS)
def test_lines_have_as_many_blocks_as_published_ones(level):
    blocks = list(map(blocks_a_line, nonogram.generate_many(100, 1, level=level, edition=2)))
    assert min(blocks) >= 2.3
    assert 2.5 < np.mean(blocks) < 2.9


def test_a_rectangle_teaches_each_technique():
    for technique, level in nonogram.teaches("20x10").items():
        puzzle = nonogram.generate(1, variant="20x10", technique=technique)
        assert (hardest(nonogram, puzzle), level) == (technique, LEVEL_OF[technique])
    assert set(nonogram.teaches("20x10")) == set(LEVEL_OF) - {"simple boxes"}


def test_the_level_is_the_same_turned_or_mirrored():
    random = Random("mirrors")
    pictures = [
        nonogram.solve(puzzle).to_numpy()
        for level in LEVELS
        for puzzle in nonogram.generate_many(30, 1, level=level)
    ]
    sparse = (np.reshape([random.below(5) < 2 for _ in range(80)], (8, 10)) for _ in range(500))
    pictures += [one for one in sparse if nonogram.count(nonogram.parse(one)) == 1]
    met, changes_in_edition_1 = set(), 0
    for picture in pictures:
        images = [np.rot90(side, turns) for side in (picture, picture.T) for turns in range(4)]
        puzzles = list(map(nonogram.parse, images))
        (level,) = {grade.level for grade in nonogram.grade_many(puzzles, edition=2)}
        met.add(level)
        changes_in_edition_1 += len({grade.level for grade in nonogram.grade_many(puzzles)}) > 1
    assert met == {*LEVELS, "evil"}
    assert changes_in_edition_1


def test_emoji_are_cropped_and_their_dailies_do_not_repeat():
    keys, names, total = set(), set(), 0
    for level in LEVELS:
        count = _engine.emoji_count(2, level)
        days = [date(2026, 12, 25) + timedelta(number) for number in range(count + 1)]
        *puzzles, again = (
            nonogram.daily(day, variant="emoji", level=level, edition=2) for day in days
        )
        assert count >= 200
        assert again == puzzles[0]
        assert {grade.level for grade in nonogram.grade_many(puzzles)} == {level}
        for puzzle in puzzles:
            assert all(lines[end] for lines in (puzzle.rows, puzzle.columns) for end in (0, -1))
            assert "givens" not in puzzle.board()
        keys |= {puzzle.canonical_key() for puzzle in puzzles}
        names |= {puzzle.name for puzzle in puzzles}
        total += count
    assert len(keys) == total
    assert "umbrella" in names
    assert "abacus" not in names


def test_effort_does_not_charge_for_a_guess_where_lines_suffice():
    for puzzle in nonogram.generate_many(10, 1, level="expert", edition=2):
        rates = [120, 120, 120, 60, 60, 30, 30, 15]
        free, dear = (
            _engine.search_time(puzzle._packed, 2, rates + [rate] * 5, 1, 10**8)
            for rate in (1200, 1)
        )
        assert free == dear
