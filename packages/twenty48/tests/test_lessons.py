import re

from seedcore.testing import lessons
from seedpuzzles import twenty48


def test_the_nudge_names_the_tiles_to_make_and_never_the_direction():
    start, merges = twenty48.start(twenty48.generate("NUDGES", level="easy")), 0
    for state, _, lesson in lessons.follow(twenty48, start, 40):
        assert not re.search(r"\b(left|right|up|down)\b", lesson.nudge)
        if lesson.technique == "merge":
            merges += 1
            made = sum(map(int, re.findall(r"\d+", lesson.nudge)))
            assert made == twenty48.slide(state, lesson.moves[0]).points
    assert merges > 5
