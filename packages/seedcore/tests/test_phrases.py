from seedcore import Hint
from seedcore.phrases import Phrasebook


def test_a_python_games_step_is_filled_in_and_can_be_translated():
    phrases = Phrasebook("seedcore", {"pour": "Pour {litres} from {jug} into {cells}."})
    step = phrases.say("pour", 2, cells=[(0, 1), (2, 3)], litres=3, jug="{A}")
    assert (step.tier, step.text) == (2, "Pour 3 from {A} into r1c2 and r3c4.")
    assert phrases.say("spill", 1, phrase="pour", litres=1, jug="B").technique == "spill"
    hint = phrases.translate(Hint.from_steps([step], ["A>B"]), {"pour": "Versa {litres}."})
    assert hint.text == "Versa 3."
