from seedcore.testing import lessons
from seedpuzzles import typeslide


def test_the_nudge_names_a_word_that_the_route_has_yet_to_make():
    for puzzle in typeslide.generate_many(5, "NUDGES", variant="3x3", level="medium"):
        for state, _, lesson in lessons.follow(typeslide, typeslide.start(puzzle)):
            word = lesson.nudge.split()[-1].rstrip(".")
            end = state.play_all(typeslide.solve(typeslide.Puzzle(state.rows)).moves)
            assert word in set(map(str.upper, end.rows)) - set(map(str.upper, state.rows))
            assert not any(symbol.isdigit() for symbol in lesson.nudge)
