from seedcore.testing import lessons
from seedpuzzles import wordsearch


def test_the_nudge_names_a_word_and_the_quarter_in_which_it_starts():
    puzzle, quarters = wordsearch.generate("NUDGES", variant="20x9", level="expert"), set()
    for state, _, lesson in lessons.follow(wordsearch, wordsearch.start(puzzle)):
        (word,) = set(state.remaining) - set(state.play_all(lesson.moves).remaining)
        ((row, col),) = lesson.cells
        quarter = f"{'top' if row < 5 else 'bottom'} {'left' if col < 10 else 'right'}"
        assert lesson.nudge == f"Look for {word}. It starts in the {quarter} quarter of the grid."
        quarters.add(quarter)
    assert len(quarters) == 4
