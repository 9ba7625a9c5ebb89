import statistics

import pytest

import seedcore
from seedcore.testing import corpus, recorded
from seedpuzzles import killer
from seedpuzzles.killer import checker


def table(name):
    lines = corpus(f"killer/{name}").read_text().splitlines()[1:]
    return [line.split("\t") for line in lines]


def assert_steps_hold(puzzle, solution):
    for step in killer.grade(puzzle).steps:
        for placed, marks in ((True, step.places), (False, step.removes)):
            for row, col, value in marks:
                assert (solution[row * puzzle.size + col] == str(value)) == placed, step.text


def test_published_puzzles_give_their_counts_and_solutions():
    rows = recorded.rows("killer/published.jsonl")
    assert sorted(row["solutions"] for row in rows) == [1] * 59 + [2]
    for row in rows:
        if row["solutions"] == 1:
            recorded.check_answers(row)
            continue
        puzzle = killer.from_dict(row)
        assert killer.count(puzzle) == checker.count(puzzle.box, puzzle.cages, 2, 10**7)[0] == 2
        assert killer.check(puzzle, row["solution"]).solved


def test_tatham_ids_and_their_codes_read_to_one_board_and_round_trip():
    rows = table("tatham.tsv")
    puzzles = list(killer.read(corpus("killer/tatham.tsv")))
    assert len(rows) == 95
    for puzzle, (_, game_id, code, solution) in zip(puzzles, rows, strict=True):
        assert killer.parse(game_id) == killer.parse(code) == puzzle
        assert (puzzle.to_tatham(), puzzle.to_line()) == (game_id, code)
        assert killer.solve(puzzle).to_line() == solution
        assert_steps_hold(puzzle, solution)


def test_edition_2_needs_no_trial_and_error_on_published_puzzles():
    rows = [row for row in recorded.rows("killer/published.jsonl") if row["solutions"] == 1]
    puzzles = [*map(killer.from_dict, rows), *killer.read(corpus("killer/tatham.tsv"))]
    for edition, expected in ((1, 3), (2, 0)):
        used = (killer.grade(puzzle, edition=edition).techniques for puzzle in puzzles)
        assert sum("contradiction" in names or "guess" in names for names in used) == expected


def test_grades_rise_with_solos_difficulties():
    """They name the plain Sudoku technique that is needed, which moves our grade only a little."""
    grades = {}
    for difficulty, game_id, *_ in table("tatham.tsv"):
        grades.setdefault(difficulty, []).append(killer.grade(game_id))
    assert list(grades) == ["3x3k", "3x3kdb", "3x3kdi", "3x3kda", "3x3kdu"]
    tiers = [statistics.mean(grade.tier for grade in group) for group in grades.values()]
    assert tiers == sorted(tiers)
    trivial, basic, *middle, unreasonable = (
        statistics.mean(grade.score for grade in group) for group in grades.values()
    )
    assert trivial < basic < min(middle) <= max(middle) < unreasonable


def test_classic_forum_puzzles_solve_and_diagonal_ones_are_refused():
    """The sweep solves the MATHEMAGIC rows too, which take seconds each."""
    solved = 0
    for collection, text, solution in table("forum.tsv"):
        if ":d:" in text:
            with pytest.raises(seedcore.InvalidPuzzle, match="has diagonals"):
                killer.parse(text)
            continue
        puzzle = killer.parse(text)
        assert killer.parse(puzzle.to_line()) == killer.parse(puzzle.to_text()) == puzzle
        if collection != "MATHEMAGIC_KILLERS":
            found = killer.solve(puzzle)
            assert killer.check(puzzle, found).solved
            assert solution in ("", found.to_line())
            solved += 1
    assert solved == 49


def test_a_puzzle_beyond_the_ladder_is_reported_as_such():
    (text, solution), *_ = (row[1:] for row in table("forum.tsv") if "unsolvable" in row[0])
    grade = killer.grade(text)
    assert (grade.level, grade.tier) == ("beyond", 5)
    assert grade.techniques["guess"] > 0
    assert_steps_hold(killer.parse(text), solution)
