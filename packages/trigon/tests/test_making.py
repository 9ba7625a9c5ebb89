from datetime import date, timedelta

import pytest

import seedcore
from seedcore.testing.fairness import hardest, strain
from seedpuzzles import trigon

FORTNIGHT = [date(2027, 1, 4) + timedelta(days) for days in range(14)]


@pytest.mark.parametrize("edition", [1, 2])
@pytest.mark.parametrize("secret", [None, "swordfish"])
def test_dailies_follow_the_weekday_rule_and_replay(secret, edition):
    puzzles = [trigon.daily(day, secret=secret, edition=edition) for day in FORTNIGHT]
    grades = trigon.grade_many(puzzles)
    assert [puzzle.series for puzzle in puzzles] == [3, 3, 3, 3, 3, 4, 3] * 2
    assert [grade.tier for grade in grades] == [2, 2, 2, 3, 3, 4, 3] * 2
    assert {grade.techniques["pencilled step"] for grade in grades[5::7]} <= {1, 2}
    assert [seedcore.replay(puzzle.id) for puzzle in puzzles] == puzzles
    assert [puzzle.day for puzzle in puzzles] == FORTNIGHT


def test_a_callers_choice_overrides_the_weekday():
    def kind(**choice):
        puzzle = trigon.daily("2026-12-26", **choice)
        return puzzle.variant, puzzle.level

    assert kind(variant="3-series") == ("3-series", "medium")
    assert kind(level="hard") == ("4-series", "hard")
    assert kind(variant="5-series", level="hard") == ("5-series", "hard")


@pytest.mark.parametrize("level", ["easy", "medium", "hard", "expert"])
@pytest.mark.parametrize(("series", "size"), [(3, 20), (4, 35), (5, 56), (6, 84)])
def test_figures_are_symmetric_and_givens_are_rare(series, size, level):
    puzzle = trigon.generate("LKS", variant=f"{series}-series", level=level)
    places = {(row, col) for row, col, _ in puzzle.triangles}
    span = min(col for _, col in places) + max(col for _, col in places)
    assert (len(places), span % 2) == (size, 0)
    assert places == {(row, span - col) for row, col in places}
    assert not puzzle.givens or (level == "easy" and series > 4)
    assert ' width="360" ' in puzzle.to_svg().splitlines()[0]


def test_edition_2_is_fair_where_edition_1_is_not():
    def fair(edition):
        puzzles = trigon.generate_many(8, 1, variant="5-series", level="medium", edition=edition)
        return [strain(trigon, puzzle).is_fair("medium") for puzzle in puzzles]

    assert all(fair(2))
    assert not all(fair(1))


@pytest.mark.parametrize("technique", ["only place", "subset in a sum"])
def test_the_4_series_teaches_either_technique_of_tier_3(technique):
    puzzles = trigon.generate_many(10, 1, variant="4-series", technique=technique)
    assert {hardest(trigon, puzzle) for puzzle in puzzles} == {technique}


def test_a_daily_that_teaches_keeps_its_level_on_any_day():
    for day in FORTNIGHT[:7]:
        assert hardest(trigon, trigon.daily(day, technique="only place")) == "only place"


def test_pencilled_steps_are_few_and_short():
    for grade in trigon.grade_many(trigon.generate_many(20, 1, variant="4-series", level="expert")):
        steps = [step for step in grade.steps if step.technique == "pencilled step"]
        assert len(steps) in (1, 2)
        assert all(step.places and 0 < len(step.reasons) <= 8 for step in steps)


def test_no_step_strikes_the_triple_that_a_triangle_has():
    struck = 0
    for puzzle in trigon.generate_many(10, 1, variant="5-series", level="hard"):
        truth = trigon.solve(puzzle).to_numpy()
        for step in trigon.grade(puzzle).steps:
            for row, col, value in step.removes:
                if value >= 100:
                    held = "".join(map(str, sorted(truth[row, col : col + 3])))
                    assert puzzle.triples[value - 100] != held
                    assert sum(map(int, puzzle.triples[value - 100])) == sum(map(int, held))
                    struck += 1
    assert struck > 100
