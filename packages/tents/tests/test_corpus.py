from collections import Counter

from seedcore.testing import recorded
from seedpuzzles import tents


def test_published_puzzles_are_counted_and_need_no_contradiction():
    rows = recorded.rows("tents/published.jsonl")
    for row in rows:
        recorded.check_answers(row)
        puzzle = tents.from_dict(row)
        for text in (puzzle.to_text(), puzzle.to_puzzlink(), puzzle.to_tatham()):
            assert tents.parse(text) == puzzle
    levels = Counter(tents.grade(tents.from_dict(row)).level for row in rows)
    assert levels == {"easy": 17, "medium": 16, "hard": 19}
