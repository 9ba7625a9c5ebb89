import json
import pickle
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from seedcore import Attempt, DamagedSave, Outcome, Unsupported
from seedcore.attempt import saves
from seedcore.testing.strategies import damaged, damaged_data
from seedpuzzles import sudoku

SAVE, OUTCOME = (Path(__file__).parent / "format-1.jsonl").read_text().splitlines()
CONTENT = {key: value for key, value in json.loads(SAVE).items() if key != "checksum"}
SAVED_AT = 1_798_200_012


def test_format_1_opens_whole():
    attempt = Attempt.restore(SAVE, clock=lambda: SAVED_AT + 5)
    assert attempt.puzzle.id == "sudoku.4x4.easy.1.2026-12-25"
    assert (len(attempt.state.history), len(attempt.notes), attempt.can_redo) == (1, 1, True)
    assert (attempt.elapsed, attempt.hints_used, attempt.hint_wait) == (17, 1, 13)
    outcome = Outcome.from_dict(OUTCOME)
    assert (str(outcome.day), outcome.won, outcome.seconds) == ("2026-12-25", False, 12)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_layout_key_order_and_encoding_are_no_damage(encoding):
    text = json.dumps(json.loads(SAVE), indent=2, sort_keys=True).replace("\n", "\r\n")
    for save in (text.encode(encoding), f"\ufeff{text}"):
        assert Attempt.restore(save, clock=lambda: SAVED_AT).save() == SAVE


def test_cutting_a_save_or_changing_any_character_is_reported():
    for index, character in enumerate(SAVE):
        changed = SAVE[:index] + ("3" if character == "2" else "2") + SAVE[index + 1 :]
        for save in (SAVE[:index], changed):
            with pytest.raises((DamagedSave, Unsupported), match="damaged"):
                Attempt.restore(save)


@given(damaged(SAVE) | damaged_data(json.loads(SAVE)) | st.binary())
def test_what_opens_is_what_was_saved(save):
    with suppress(DamagedSave, Unsupported):
        assert Attempt.restore(save, clock=lambda: SAVED_AT).save() == SAVE


@pytest.mark.parametrize("key", sorted(set(CONTENT) - {"format", "kind"}))
@given(data=st.data())
def test_a_right_checksum_does_not_let_nonsense_in(key, data):
    try:
        save = saves.seal("attempt", CONTENT | {key: data.draw(damaged_data(CONTENT[key]))})
    except (TypeError, ValueError):
        return
    with suppress(DamagedSave, Unsupported):
        attempt = Attempt.restore(save, clock=lambda: SAVED_AT)
        assert attempt.to_svg()
        assert Attempt.restore(attempt.save(), clock=lambda: SAVED_AT).view() == attempt.view()


def test_the_cause_is_named():
    with pytest.raises(Unsupported, match="format 3"):
        Attempt.restore(json.loads(SAVE) | {"format": 3})
    with pytest.raises(Unsupported, match="format 3"):
        Outcome.from_dict(json.loads(OUTCOME) | {"format": 3})
    with pytest.raises(DamagedSave, match="holds an 'outcome'"):
        Attempt.restore(OUTCOME)
    for kind in ("play", "note"):
        with pytest.raises(DamagedSave, match="r9c9=1 is outside"):
            Attempt.restore(saves.seal("attempt", CONTENT | {"actions": [[kind, "r9c9=1"]] * 3}))
    with pytest.raises(Unsupported, match="no game 'chess' is installed"):
        Attempt.restore(saves.seal("attempt", CONTENT | {"puzzle": {"game": "chess"}}))


def test_notes_between_moves_do_not_each_cost_a_copy_of_the_history(monkeypatch):
    attempt = Attempt(sudoku.generate("A7K3Q", level="hard"))
    for _ in range(200):
        attempt.note("r7c3=2")
        attempt.play("r7c3=1")
        attempt.play("r7c3=.")
    calls, play_all = [], sudoku.State.play_all
    monkeypatch.setattr(sudoku.State, "play_all", lambda *both: calls.append(1) or play_all(*both))
    assert Attempt.restore(attempt.save()).state == attempt.state
    assert 0 < len(calls) < 10


def test_an_attempt_can_be_pickled():
    attempt = Attempt.restore(SAVE)
    assert pickle.loads(pickle.dumps(attempt)).state == attempt.state
