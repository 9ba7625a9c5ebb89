import pytest

from seedcore.testing import corpus, recorded
from seedpuzzles import skyscrapers


@pytest.mark.parametrize("name", ["published", "tatham"])
def test_counts_solutions_and_steps(name):
    rows = recorded.rows(f"skyscrapers/{name}.jsonl")
    assert len(rows) == 60
    for row in rows:
        recorded.check_answers(row)


def test_tatham_ids_read_and_write():
    for row in recorded.rows("skyscrapers/tatham.jsonl"):
        puzzle = skyscrapers.parse(row["id"])
        assert (puzzle.board(), puzzle.to_tatham()) == (row["board"], row["id"])


def test_links_read_and_write():
    rows = recorded.rows("skyscrapers/published.jsonl") + recorded.rows("skyscrapers/tatham.jsonl")
    lines = corpus("skyscrapers/puzzlink.tsv").read_text().splitlines()
    urls = dict(line.split("\t") for line in lines)
    for row in rows:
        puzzle = skyscrapers.parse(urls[row["id"]])
        assert (puzzle.board(), puzzle.to_puzzlink()) == (row["board"], urls[row["id"]])
    assert len(list(skyscrapers.read(corpus("skyscrapers/puzzlink.tsv")))) == 120


def test_tiers_rise_with_the_labels():
    rows = recorded.rows("skyscrapers/tatham.jsonl")
    tiers = recorded.mean_tiers(rows, "easy", "hard", "extreme", "unreasonable")
    assert tiers == sorted(set(tiers))


def test_edition_2_needs_fewer_contradictions_on_published_puzzles():
    puzzles = list(skyscrapers.read(corpus("skyscrapers/published.jsonl")))
    first, second = ([skyscrapers.grade(one, edition=n) for one in puzzles] for n in (1, 2))
    assert all(new.tier <= old.tier for old, new in zip(first, second, strict=True))
    supposing = [sum("contradiction" in one.techniques for one in all_) for all_ in (first, second)]
    assert supposing == [7, 3]
