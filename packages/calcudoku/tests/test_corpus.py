from seedcore.testing import recorded
from seedpuzzles import calcudoku


def test_published_puzzles_are_counted_and_mostly_need_no_contradiction():
    rows = recorded.rows("calcudoku/published.jsonl")
    for row in rows:
        recorded.check_answers(row)
    puzzles = list(map(calcudoku.from_dict, rows))
    used = [grade.techniques for grade in calcudoku.grade_many(puzzles)]
    assert not any("guess" in techniques for techniques in used)
    assert sum("contradiction" not in techniques for techniques in used) >= 0.9 * len(rows)
    for puzzle in puzzles:
        assert calcudoku.parse(puzzle.to_text()) == calcudoku.parse(puzzle.to_line()) == puzzle
