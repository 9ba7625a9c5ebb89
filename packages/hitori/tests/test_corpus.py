from seedcore.testing import corpus, recorded
from seedpuzzles import hitori


def test_published_puzzles_are_counted_and_their_steps_are_sound():
    rows = recorded.rows("hitori/published.jsonl")
    assert len(rows) == 52
    for row in rows:
        recorded.check_answers(row)


def test_the_ladder_finishes_them_and_most_without_a_contradiction():
    tiers = [one.tier for one in hitori.grade_many(hitori.read(corpus("hitori/published.jsonl")))]
    assert max(tiers) == 4
    assert tiers.count(4) <= 0.4 * len(tiers)


def test_every_link_has_one_solution_and_is_written_back():
    path = corpus("hitori/puzzlink.txt")
    for url, puzzle in zip(path.read_text().split(), hitori.read(path), strict=True):
        assert puzzle.to_puzzlink().partition("?")[2] == url.partition("?")[2]
        assert hitori.grade(puzzle).guesses == 0
