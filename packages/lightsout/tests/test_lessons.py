from seedcore.testing import lessons
from seedpuzzles import lightsout


def test_each_kind_of_hint_has_its_own_nudge_which_names_no_cell():
    start, nudges = lightsout.start("00101/00010/00110/10000/00011"), {}
    for state in (start, *map(start.play, start.legal_moves())):
        for _, _, lesson in lessons.follow(lightsout, state):
            nudges[lesson.steps[0].phrase] = lesson.nudge
            assert lesson.moves[0] not in lesson.nudge
    assert set(nudges) == {*lightsout.techniques, "cross: last"}
    assert len(set(nudges.values())) == len(nudges)
