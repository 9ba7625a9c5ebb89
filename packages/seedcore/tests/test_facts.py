import json
import re

import pytest

import seedcore
from seedcore import Facts, Unsupported, results
from seedcore.facts import Particular

LEAST = {"title": "Mine", "kind": "moves", "default_level": "easy"}


def test_facts_may_be_stated_in_code_without_rules():
    facts = results.Facts(**LEAST)
    assert (facts.pitch, facts.rules, facts.rules_of({})) == ("", "", "")


def test_a_puzzles_rules_have_the_particulars_that_match_its_board():
    particulars = (
        Particular(text="Use {stars} stars."),
        Particular(text="Lines wrap.", when={"wraps": True, "stars": 2}),
    )
    facts = Facts(**LEAST, rules="Place stars.", particulars=particulars)
    assert facts.rules_of({"stars": 2, "wraps": True}) == "Place stars. Use 2 stars. Lines wrap."
    assert facts.rules_of({"stars": 1, "wraps": True}) == "Place stars. Use 1 stars."
    assert facts.rules_of({"stars": 2}) == "Place stars. Use 2 stars."
    assert facts.rules_of({"stars": 2, "wraps": [0]}).endswith("Lines wrap.")
    assert facts.rules_of({"stars": 2, "wraps": []}) == "Place stars. Use 2 stars."
    assert len({facts, Facts(**LEAST)}) == 2


def test_a_file_of_another_format_is_refused(tmp_path, monkeypatch):
    (folder := tmp_path / "later_game").mkdir()
    (folder / "__init__.py").touch()
    (folder / "facts.json").write_text(json.dumps({"format": 2} | LEAST))
    monkeypatch.syspath_prepend(tmp_path)
    with pytest.raises(Unsupported, match='later_game must have "format": 1'):
        Facts.load("later_game")


@pytest.mark.parametrize("name", seedcore.games())
def test_a_game_has_a_pitch_and_rules_whose_particulars_fit_its_boards(name):
    game = seedcore.game(name)
    facts = game.facts
    board = game.generate(1, level=next(iter(game.variants.values()))[0]).board()
    assert 0 < len(facts.pitch) <= 60
    assert re.fullmatch(r"[A-Z][^{}]+\.", facts.rules)
    assert re.fullmatch(rf"{re.escape(facts.rules)}[^{{}}]*", facts.rules_of(board))
    asked = {key for particular in facts.particulars for key in particular.when}
    asked -= set(facts.traits(board))
    # Some keys are only on the boards of other variants.
    for variant, levels in game.variants.items():
        if asked:
            asked -= set(game.generate(1, variant=variant, level=levels[0]).board())
    assert not asked
