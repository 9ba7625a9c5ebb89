import pytest

from seedcore.testing import corpus, recorded
from seedpuzzles import starbattle

# On larger ones the checker may take seconds, so it sees them in the sweep.
LARGEST_FOR_THE_CHECKER = 13


@pytest.mark.parametrize(("name", "count"), [("labelled", 63), ("published", 60)])
def test_recorded_answers_and_sound_steps(name, count):
    rows = recorded.rows(f"starbattle/{name}.jsonl")
    assert len(rows) == count
    for row in rows:
        puzzle = starbattle.from_dict(row)
        if puzzle.size <= LARGEST_FOR_THE_CHECKER:
            recorded.check_answers(row)
            continue
        truth = row["solution"]
        assert (starbattle.count(puzzle), starbattle.solve(puzzle).rows) == (1, truth)
        for step in starbattle.grade(puzzle).steps:
            assert all(truth[r][c] == str(value) for r, c, value in step.places), step.text


def test_every_link_reads_to_its_board_and_is_written_back():
    boards = {row["id"]: row["board"] for row in recorded.rows("starbattle/published.jsonl")}
    table = corpus("starbattle/puzzlink.tsv")
    urls = dict(line.split("\t") for line in table.read_text().splitlines()[1:])
    assert urls.keys() == boards.keys()
    for (name, url), puzzle in zip(urls.items(), starbattle.read(table), strict=True):
        assert (puzzle.board(), puzzle.to_puzzlink()) == (boards[name], url)


@pytest.mark.parametrize(
    ("size", "labels"),
    [(6, ("easy", "medium")), *((size, ("medium", "hard")) for size in (8, 10, 14))],
)
def test_grades_rise_with_the_labels_at_each_size(size, labels):
    rows = recorded.rows("starbattle/labelled.jsonl")
    rows = [row for row in rows if len(row["board"]["regions"]) == size]
    lower, higher = recorded.mean_tiers(rows, *labels)
    assert lower < higher


def test_edition_2_needs_fewer_contradictions_and_its_steps_are_sound():
    rows = recorded.rows("starbattle/published.jsonl")
    puzzles = [starbattle.from_dict(row) for row in rows]
    first, second = (starbattle.grade_many(puzzles, edition=edition) for edition in (1, 2))
    assert [grade.level for grade in first] == [grade.level for grade in second]
    supposing = [sum("contradiction" in one.techniques for one in all_) for all_ in (first, second)]
    assert supposing == [12, 5]
    for row, puzzle, grade in zip(rows, puzzles, second, strict=True):
        for step in starbattle.grade(puzzle, edition=2).steps if grade.tier == 4 else ():
            assert all(row["solution"][r][c] == str(value) for r, c, value in step.places)


def test_a_puzzle_beyond_the_ladder_says_so():
    rows = recorded.rows("starbattle/labelled.jsonl")
    (row,) = (row for row in rows if row["id"] == "8.txt:8721")
    grade = starbattle.grade(starbattle.from_dict(row))
    assert (grade.level, grade.tier, grade.guesses > 0) == ("beyond", 5, True)
