import re

from seedcore.testing import lessons
from seedpuzzles import sliding


def test_the_nudge_names_the_next_tile_to_come_home_for_good():
    start = sliding.start(sliding.generate("NUDGES", variant="3x3", level="hard"))
    named = 0
    for state, _, lesson in lessons.follow(sliding, start):
        route = sliding.solve(sliding.Puzzle(state.tiles)).moves
        settled = next(tile for n, tile in enumerate(route) if tile not in route[n + 1 :])
        if numbers := re.findall(r"\d+", lesson.nudge):
            named += 1
            assert numbers == [settled]
        else:
            assert route.count(lesson.moves[0]) == 1
    assert named > 5
