import json

import pytest

from seedcore.testing import corpus
from seedpuzzles import kakuro


@pytest.fixture(scope="module")
def rows():
    lines = corpus("kakuro/published.jsonl").read_text().splitlines()
    assert len(lines) == 60
    return [(row, kakuro.from_dict(row)) for row in map(json.loads, lines)]


def test_every_row_gives_its_count_and_solution(rows):
    assert max(puzzle.shape for _, puzzle in rows) == (31, 46)
    for row, puzzle in rows:
        assert puzzle.board() == row["board"]
        assert kakuro.count(puzzle) == row["solutions"]
        assert [line.replace("#", ".") for line in kakuro.solve(puzzle).rows] == row["solution"]
        assert kakuro.verify(puzzle)


def test_check_reads_the_recorded_rows(rows):
    for row, puzzle in rows:
        assert kakuro.check(puzzle, row["solution"]).solved
        assert kakuro.check(puzzle, "\n".join(row["solution"])).solved


def test_links_and_text_round_trip(rows):
    file = corpus("kakuro/puzzlink.tsv")
    urls = dict(line.split("\t") for line in file.read_text().splitlines())
    assert list(kakuro.read(file)) == [puzzle for _, puzzle in rows]
    for row, puzzle in rows:
        assert puzzle.to_puzzlink() == urls[row["id"]]
        assert kakuro.parse(puzzle.to_text()) == puzzle


def test_edition_2_offers_every_published_size(rows):
    for height, width in {puzzle.shape for _, puzzle in rows}:
        assert kakuro.generate(1, variant=f"{width}x{height}", level="easy").shape == (
            height,
            width,
        )


@pytest.mark.parametrize("edition", [1, 2])
def test_the_ladder_finishes_each_without_a_false_step(rows, edition):
    for row, puzzle in rows:
        grade, truth = kakuro.grade(puzzle, edition=edition), row["solution"]
        assert grade.level != "beyond"
        for step in grade.steps:
            assert all(truth[r][c] == str(digit) for r, c, digit in step.places)
            assert all(truth[r][c] != str(digit) for r, c, digit in step.removes)
