from seedcore.testing import corpus, recorded
from seedpuzzles import akari


def test_published_puzzles_are_counted_and_mostly_need_no_trial():
    rows = recorded.rows("akari/published.jsonl")
    for row in rows:
        recorded.check_answers(row)
    tiers = [akari.grade(akari.from_dict(row)).tier for row in rows]
    assert sum(tier <= 4 for tier in tiers) >= 0.97 * len(tiers)
    assert sum(tier <= 3 for tier in tiers) >= 0.6 * len(tiers)


def test_links_read_and_are_written_as_puzzlink_writes_them():
    links = corpus("akari/puzzlink.txt").read_text().split()
    assert links
    for link in links:
        puzzle = akari.parse(link)
        assert akari.count(puzzle) == 1
        assert puzzle.to_puzzlink().partition("?")[2] == link.partition("?")[2]
