import re

from seedcore.testing import lessons
from seedpuzzles import sudoku


def test_lessons_name_a_digit_as_the_board_shows_it():
    puzzle = sudoku.generate(1, variant="16x16", level="hard")
    told = [lesson for _, _, lesson in lessons.follow(sudoku, sudoku.start(puzzle))]
    for step in [*told, *(frame for lesson in told for frame in lesson.frames)]:
        assert not re.search(r"\b1\d\b", re.sub(r"(row|column|box)\w* \d+", "", step.text))
    sixteens = [lesson for lesson in told if any(move.endswith("=16") for move in lesson.moves)]
    assert sixteens
    assert all(re.search(r"\bG\b", lesson.text) for lesson in sixteens)
