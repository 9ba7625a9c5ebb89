"""Each game's folder supplies what the checks of all games need."""

import pytest

import seedcore
from tooling.folders import games
from tooling.interrupts.calls import calls, hardest
from tooling.samples import Samples, declared, samples_of


def test_the_installed_games_are_those_of_the_folders():
    assert seedcore.games() == list(games())


@pytest.mark.parametrize("name", games())
def test_a_game_has_its_hardest_puzzle_and_its_limits(name):
    assert hardest(name).game == name
    assert samples_of(name).limits, "give an input that passes each of the game's limits"
    assert set(samples_of(name).long_calls) < set(calls(name))


@pytest.mark.parametrize("text", [None, "", "SAMPLES = {}"])
def test_missing_samples_are_asked_for_by_their_path(tmp_path, text):
    path = tmp_path / "samples.py"
    if text is not None:
        path.write_text(text)
    with pytest.raises(LookupError, match=r"samples\.py must set SAMPLES to a tooling\.samples"):
        declared(path, Samples)
