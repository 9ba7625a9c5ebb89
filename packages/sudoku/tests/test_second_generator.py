import re
from pathlib import Path

import pytest

from seedcore import Unsupported
from seedpuzzles import sudoku

PAGE = Path(__file__).parents[3] / "docs" / "games" / "sudoku.md"
KINDS = [(v, level) for v, levels in sudoku.variants_of(2).items() for level in levels]


def stated_band(variant, level):
    """From the manual's first table."""
    rows = (line.split("|")[1:-1] for line in PAGE.read_text().splitlines() if line[:2] == "| ")
    head, row = next(rows), next(row for row in rows if row[0].strip() == f"`{level}`")
    column = next(n for n, name in enumerate(head) if f"`{variant.split('-')[0]}`" in name)
    low, high = map(int, re.findall(r"\d+", row[column]))
    return range(low, high + 1)


@pytest.mark.parametrize(("variant", "level"), KINDS)
def test_clues_are_symmetric_spread_and_as_many_as_the_manual_says(variant, level):
    for seed in range(12 if variant == "9x9" else 1):
        puzzle = sudoku.generate(seed, variant=variant, level=level, edition=2)
        given = puzzle.to_numpy() > 0
        assert (given == given[::-1, ::-1]).all()
        assert puzzle.clues in stated_band(variant, level)
        for counts in (given.sum(0), given.sum(1)):
            assert (puzzle.size >= 8) <= counts.min() <= counts.max() < puzzle.size


def test_evil_needs_no_trial_and_error():
    grades = sudoku.grade_many(sudoku.generate_many(40, "TEST", level="evil", edition=2))
    used = {name for grade in grades for name in grade.techniques}
    assert not {name for name in used if re.search("contradiction|forcing|guess", name)}


def test_a_new_size_needs_no_edition():
    puzzles = [sudoku.generate(1, variant=name) for name in ("8x8", "12x12")]
    assert [(one.edition, one.box) for one in puzzles] == [(2, (2, 4)), (2, (3, 4))]
    with pytest.raises(Unsupported, match="it is in edition 2"):
        sudoku.generate(1, variant="8x8", edition=1)
