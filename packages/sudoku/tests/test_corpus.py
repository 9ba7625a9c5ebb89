import json
import statistics

import pytest

import seedcore
from seedcore.testing import corpus
from seedpuzzles import sudoku
from seedpuzzles.sudoku import checker

HODOKU = {
    "0000": "hidden single",
    "0002": "hidden single",
    "0003": "naked single",
    "0100": "pointing pair",
    "0101": "box-line reduction",
    "0110-1": "naked pair",
    "0111-1": "naked triple",
    "0200": "naked pair",
    "0201": "naked triple",
    "0210": "hidden pair",
    "0211": "hidden triple",
    "0300": "x-wing",
    "0301": "swordfish",
    "0800": "y-wing",
}
HODOKU_PATTERNS = {
    "0202": "naked quad",
    "0212": "hidden quad",
    "0302": "jellyfish",
    **dict.fromkeys(("0310", "0320"), "finned x-wing"),
    **dict.fromkeys(("0311", "0321"), "finned swordfish"),
    **dict.fromkeys(("0312", "0322"), "finned jellyfish"),
    "0400": "skyscraper",
    "0401": "two-string kite",
    **dict.fromkeys(("0500", "0501"), "colouring"),
    **{f"060{kind}-{variant}": "unique rectangle" for kind in range(7) for variant in (1, 2)},
    "0801": "xyz-wing",
    "0803": "w-wing",
    **dict.fromkeys(("0901-1", "0902-2"), "almost locked sets"),
}
# HoDoKu makes one step of what is several here, each with one digit or one pattern.
HODOKU_JOINED = {
    **dict.fromkeys(("03111", "03211"), "finned swordfish"),
    **dict.fromkeys(("03121", "03221"), "finned jellyfish"),
    "0404": "two-string kite",
    **dict.fromkeys(("0901-2", "0902-1"), "almost locked sets"),
}


def lines(name):
    return corpus(f"sudoku/{name}").read_text().splitlines()


@pytest.mark.parametrize(
    ("name", "size"), [("17-clue", 1967), ("top1465", 1465), ("hardest-11plus", 976)]
)
def test_the_standard_sets_are_unique(name, size):
    puzzles = list(sudoku.read(corpus(f"sudoku/{name}.txt")))
    assert sudoku.count_many(puzzles) == [1] * size
    assert all(map(sudoku.check, puzzles, sudoku.solve_many(puzzles)))
    assert all(map(sudoku.verify, puzzles[::10]))


@pytest.mark.parametrize("name", ["counts-tdoku.txt", "counts-serg.txt"])
def test_solution_counts(name):
    rows = [line.split(":") for line in lines(name)]
    puzzles = list(sudoku.read(corpus(f"sudoku/{name}")))
    assert sudoku.count_many(puzzles, None) == [int(row[1]) for row in rows]
    for puzzle, row in list(zip(puzzles, rows, strict=True))[:50]:
        assert checker.count(puzzle.to_numpy(), (3, 3), 10**6, 10**8)[0] == int(row[1])
        assert row[2:] == [] or sudoku.solve(puzzle).to_line() == row[2]


def test_every_puzzle_rated_5_or_more_is_evil():
    grades = sudoku.grade_many(sudoku.read(corpus("sudoku/rated-5-and-up.txt")), workers=2)
    assert [grade.level for grade in grades] == ["evil"] * 1075


def test_levels_rise_with_the_outside_rating():
    ratings = {level: [] for level in sudoku.variants["9x9"]}
    for line in lines("rated-all-levels.txt"):
        ratings[sudoku.grade(line).level].append(float(line.split()[1]))
    means = [statistics.mean(group) for group in ratings.values()]
    assert means == sorted(set(means))


def marks(field):
    return {(int(row) - 1, int(col) - 1, int(digit)) for digit, row, col in field.split()}


def hodoku_cases(code, technique, edition=2):
    """Our deductions in each case, with HoDoKu's eliminations and placements."""
    cases = [line.split(":") for line in lines("hodoku-techniques.txt")]
    cases = [case for case in cases if case[:2] == ["", code]]
    assert cases
    for _, _, _, grid, removed, eliminated, placed, *_ in cases:
        puzzle = sudoku.parse(grid.replace("+", ""))
        steps = sudoku.deductions(puzzle, technique, removed=marks(removed), edition=edition)
        solution = sudoku.solve(puzzle).to_numpy()
        assert all(solution[r, c] != digit for step in steps for r, c, digit in step.removes)
        yield steps, marks(eliminated), marks(placed)


@pytest.mark.parametrize("code", HODOKU | HODOKU_PATTERNS)
def test_hodoku_cases_give_its_eliminations(code):
    technique, edition = (HODOKU[code], 1) if code in HODOKU else (HODOKU_PATTERNS[code], 2)
    for steps, eliminated, placed in hodoku_cases(code, technique, edition):
        assert (eliminated, placed) in [(set(step.removes), set(step.places)) for step in steps]


@pytest.mark.parametrize("code", HODOKU_JOINED)
def test_hodokus_joined_steps_are_found_in_parts(code):
    for steps, eliminated, _ in hodoku_cases(code, HODOKU_JOINED[code]):
        assert eliminated <= {mark for step in steps for mark in step.removes}


def test_bug_plus_one_enters_the_digit_that_hodoku_leaves():
    for (step,), eliminated, _ in hodoku_cases("0610", "bug+1"):
        assert [mark[:2] for mark in eliminated] == [step.places[0][:2]] * 2
        assert step.places[0] not in eliminated


@pytest.mark.parametrize(
    ("code", "technique"), [("0606-x", "unique rectangle"), ("0610-x", "bug+1")]
)
def test_hodokus_false_patterns_are_not_found(code, technique):
    assert not any(steps for steps, _, _ in hodoku_cases(code, technique))


def test_edition_2_finishes_the_hardest_puzzles_without_a_guess():
    puzzles = list(sudoku.read(corpus("sudoku/hardest-11plus.txt")))[::40]
    grades = sudoku.grade_many(puzzles, edition=2)
    assert not any(grade.guesses for grade in grades)
    assert sum("nested contradiction" in grade.techniques for grade in grades) > 20


def test_the_reported_inputs():
    rows = map(json.loads, corpus("reported.jsonl").read_text().splitlines())
    clashing, open_ended = (row["text"] for row in rows if row["game"] == "sudoku")
    with pytest.raises(
        seedcore.InvalidPuzzle, match="6 stands more than once in row 2, at r2c3 and"
    ):
        sudoku.solve(clashing)
    assert sudoku.count(open_ended, limit=2, budget=1000) == 2
    for verb in (sudoku.grade, sudoku.hint):
        with pytest.raises(seedcore.MultipleSolutions, match="several solutions"):
            verb(open_ended)
