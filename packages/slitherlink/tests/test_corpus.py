from seedcore.testing import corpus, recorded
from seedpuzzles import slitherlink


def test_recorded_counts_and_sound_steps():
    rows = recorded.rows("slitherlink/published.jsonl")
    assert len(rows) == 52
    for row in rows[::6]:
        recorded.check_answers(row)
    puzzles = list(map(slitherlink.from_dict, rows))
    assert list(slitherlink.count_many(puzzles)) == [row["solutions"] for row in rows]
    levels = [grade.level for grade in slitherlink.grade_many(puzzles)]
    assert "beyond" not in levels
    assert levels.count("expert") <= 0.4 * len(rows)


def test_every_link_has_one_solution_and_is_written_back():
    path = corpus("slitherlink/puzzlink.txt")
    puzzles = list(slitherlink.read(path))
    assert len(puzzles) == 8
    for puzzle in puzzles:
        assert slitherlink.count(puzzle) == 1
        assert slitherlink.parse(puzzle.to_puzzlink()) == puzzle
