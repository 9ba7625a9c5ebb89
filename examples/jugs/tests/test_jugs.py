import pytest

from jugs import game
from seedcore import NoSolution
from seedcore.testing import Conformance


class TestJugs(Conformance):
    name = "jugs"


def test_four_from_three_and_five_takes_six_moves():
    assert len(game.solve("4 from 3 5").moves) == 6


@pytest.mark.parametrize("verb", [game.solve, game.verify])
def test_even_jugs_measure_no_odd_amount(verb):
    with pytest.raises(NoSolution):
        verb("3 from 4 6")
