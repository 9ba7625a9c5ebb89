import pytest

import seedcore
from seedcore.testing.latin import checked_lessons
from seedpuzzles import sudoku

GAME = seedcore.game("sudoku")


def phrases(variant, box, level, seeds):
    starts = (sudoku.start(sudoku.generate(s, level=level, variant=variant)) for s in seeds)
    lessons = (lesson for start in starts for lesson in checked_lessons(GAME, start, box, {}))
    return {frame.phrase for lesson in lessons for frame in lesson.frames}


def test_every_frame_is_true_of_its_picture():
    assert phrases("9x9", (3, 3), "evil", range(1, 16)) >= {
        *(f"naked single: {kind}" for kind in ("last", "taken", "both")),
        *(f"hidden single: {kind}" for kind in ("blocked", "both")),
        *("link: cell", "link: house", "first link: cell", "first link: house"),
        *("y-wing", "fish", "locked candidates", "contradiction: so"),
    }


@pytest.mark.parametrize(("variant", "box"), [("6x6", (2, 3)), ("16x16", (4, 4))])
def test_singles_name_their_blockers_at_other_sizes(variant, box):
    assert "hidden single: blocked" in phrases(variant, box, "medium", [1])


def test_the_last_cell_of_a_house_is_taught_before_another_single():
    puzzle = sudoku.generate(1, level="easy")
    last_row = [move for move in sudoku.solve(puzzle).moves if move.startswith("r9")]
    state = sudoku.start(puzzle, last_row[1:])
    lesson = sudoku.coach(state)
    assert sudoku.hint(state).moves != lesson.moves
    assert lesson.steps[0].phrase == "naked single: last"
