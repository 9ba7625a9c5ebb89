import json
import re

import pytest

from seedcore.testing import corpus
from seedpuzzles import nonogram

LINE_SOLVABLE = ["1", "6", "16", "21", "529", "webpbn-36459-moss"]
NEED_SEARCH = [
    "00023-edge",
    "00027-bucks",
    "00065-mum",
    "00436-petroglyph",
    "06574-forever",
    "35105-wild",
]


@pytest.mark.parametrize("name", LINE_SOLVABLE + [f"webpbn-{name}" for name in NEED_SEARCH])
def test_each_non_file_solves_to_its_goal(name):
    path = corpus(f"nonogram/webpbn/{name}.non")
    puzzle = nonogram.parse(path)
    goal = re.search(r'goal "(\d+)"', path.read_text("utf-8"))[1]
    assert nonogram.count(puzzle) == 1
    assert nonogram.solve(puzzle).to_line() == goal
    assert nonogram.check(puzzle, goal).solved
    if "forever" not in name:  # Each search of it takes over a second.
        assert (nonogram.grade(puzzle).level == "beyond") == (name not in LINE_SOLVABLE)
        grade = nonogram.grade(puzzle, edition=2)
        assert (grade.guesses, grade.level == "evil") == (0, name not in LINE_SOLVABLE)


def test_pattern_ids_are_line_solvable_and_written_back_unchanged():
    path = corpus("nonogram/tatham-ids.txt")
    puzzles = list(nonogram.read(path))
    assert [puzzle.to_tatham() for puzzle in puzzles] == path.read_text().split()
    assert [grade.guesses for grade in nonogram.grade_many(puzzles)] == [0] * 80
    assert all(map(nonogram.verify, puzzles))


def test_the_reported_link():
    rows = map(json.loads, corpus("reported.jsonl").read_text().splitlines())
    (row,) = (row for row in rows if row["game"] == "nonogram")
    answer = ["11010", "00000", "10101", "01110"]
    assert nonogram.solve(row["text"]).rows == answer
    assert nonogram.check(row["text"], answer).solved
    assert nonogram.parse(row["text"]).to_puzzlink() == row["text"]
