import json
from pathlib import Path

import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

import seedcore
from seedcore import (
    Attempt,
    DamagedSave,
    HintLocked,
    HintPolicy,
    IllegalMove,
    Unsupported,
)
from seedcore.attempt import saves
from seedcore.attempt.share import clock_time
from seedpuzzles import sudoku, takuzu
from seedpuzzles.cards import freecell

PUZZLE = sudoku.generate("A7K3Q", level="expert")
SOLUTION = sudoku.solve(PUZZLE).moves
SAVE = (Path(__file__).parent / "format-2.json").read_text().strip()


def candidates(attempt):
    return {f"r{row + 1}c{col + 1}={value}" for row, col, value in attempt.state.candidates()}


def wrong_move(attempt, besides=()):
    cells = {move[:4] for move in besides}
    return min(move for move in candidates(attempt) - set(SOLUTION) if move[:4] not in cells)


@pytest.fixture
def stuck(clock):
    """An attempt, and a lesson of its coach that only rules out, and more than one candidate."""
    attempt = Attempt(PUZZLE, clock=clock)
    while (lesson := attempt.coach()).moves or len(lesson.removes) < 2:
        attempt.accept(lesson)
    return attempt, lesson


@pytest.mark.parametrize("name", seedcore.games())
def test_a_host_that_restores_on_each_request_can_follow_lessons(name):
    game = seedcore.game(name)
    attempt = Attempt(game.generate("A7K3Q"))
    for count in range(1, 6):
        before, lesson = attempt.state, attempt.coach()
        attempt = Attempt.restore(attempt.save())
        attempt.accept(lesson)
        assert attempt.state == before.play_all(lesson.moves)
        assert set(lesson.removes) <= set(attempt.removed)
        assert attempt.hints_used == count
        if attempt.finished:
            break


def test_lessons_alone_solve_a_puzzle_and_rule_out_nothing_true():
    attempt = Attempt(PUZZLE)
    while not attempt.solved:
        attempt.accept(attempt.coach())
    assert attempt.removed
    assert not set(attempt.removed) & set(SOLUTION)


def test_ordinary_notes_rule_nothing_out():
    attempt = Attempt(PUZZLE)
    attempt.note(wrong_move(attempt), SOLUTION[0])
    attempt.note(SOLUTION[0])
    assert (attempt.removed, attempt.coach()) == ([], sudoku.coach(PUZZLE))
    assert attempt.to_dict()["format"] == 1


def test_a_lesson_is_one_step_of_undo_and_rubs_out_the_players_note(stuck):
    attempt, lesson = stuck
    attempt.note(lesson.removes[0])
    before = attempt.removed
    attempt.accept(lesson)
    assert (attempt.removed, attempt.notes) == (sorted({*before, *lesson.removes}), [])
    attempt.undo()
    assert (attempt.removed, attempt.notes) == (before, [lesson.removes[0]])
    attempt.redo()
    assert set(lesson.removes) <= set(attempt.removed)


def test_filled_notes_leave_out_what_lessons_ruled_out(stuck):
    attempt, lesson = stuck
    attempt.accept(lesson)
    attempt.fill_notes()
    assert set(attempt.notes) == candidates(attempt) - set(attempt.removed) != candidates(attempt)
    attempt.fill_notes()
    attempt.undo()
    assert (attempt.notes, attempt.notes_filled) == ([], False)


def test_a_true_note_that_is_rubbed_out_is_a_mistake_until_it_is_written_back():
    attempt, truth = Attempt(PUZZLE), SOLUTION[0]
    attempt.fill_notes()
    attempt.note(truth)
    assert (attempt.removed, truth in attempt.notes) == ([truth], False)
    assert (attempt.coach().technique, attempt.coach().moves) == ("mistake", (truth,))
    attempt.note(truth)
    assert (attempt.removed, attempt.coach()) == ([], sudoku.coach(PUZZLE))
    attempt.undo()
    attempt.accept(attempt.coach())
    assert (attempt.removed, attempt.state.history) == ([], (truth,))


def test_notes_filled_over_a_wrong_entry_come_right_when_it_is_erased():
    attempt = Attempt(PUZZLE)
    everything = candidates(attempt)
    attempt.play(wrong_move(attempt))
    attempt.fill_notes()
    assert set(attempt.notes) == candidates(attempt) < everything
    attempt.accept(attempt.coach())
    assert (set(attempt.notes), attempt.removed) == (everything, [])


def test_what_a_lesson_ruled_out_outlasts_the_entries_that_it_rested_on(stuck):
    attempt, lesson = stuck
    attempt.accept(lesson)
    removed = attempt.removed
    attempt.play(*(f"{move[:4]}=." for move in attempt.state.history))
    assert attempt.removed == removed
    assert attempt.coach().technique != "mistake"


def test_a_lesson_costs_one_hint_however_it_is_followed(stuck):
    attempt, lesson = stuck
    used = attempt.hints_used
    attempt.fill_notes()
    assert attempt.coach() == lesson
    attempt.note(lesson.removes[0])
    attempt.accept(lesson)
    attempt.undo()
    attempt.undo()
    assert (attempt.coach(), attempt.hints_used) == (lesson, used)
    attempt.accept(lesson)
    attempt.coach()
    assert attempt.hints_used == used + 1


def test_the_policy_holds_for_lessons_wherever_they_came_from(clock):
    attempt = Attempt(PUZZLE, clock=clock, hints=HintPolicy(gated=True, free=1))
    attempt.accept(attempt.coach())
    with pytest.raises(HintLocked):
        attempt.coach()
    with pytest.raises(HintLocked):
        attempt.accept(sudoku.coach(attempt.state, attempt.removed))
    clock.step(30)
    assert attempt.coach() == attempt.coach()
    assert attempt.hints_used == 2


def test_the_hint_of_a_position_pays_for_its_lessons():
    attempt = Attempt(PUZZLE, hints=HintPolicy(gated=True, free=1))
    attempt.hint()
    assert (attempt.coach(), attempt.hints_used) == (sudoku.coach(PUZZLE), 1)


def test_a_deduction_can_be_accepted_late_but_not_twice(stuck):
    attempt, lesson = stuck
    attempt.play(wrong_move(attempt, lesson.removes))
    attempt.accept(lesson)
    assert set(lesson.removes) <= set(attempt.removed)
    with pytest.raises(IllegalMove, match="not for this position"):
        attempt.accept(lesson)


def test_a_stale_lesson_is_refused_and_changes_nothing(clock):
    attempt = Attempt(PUZZLE, clock=clock)
    attempt.play(slip := wrong_move(attempt))
    erase = attempt.coach()
    attempt.play(next(move for move in SOLUTION if move[:4] == slip[:4]))
    cards = Attempt(freecell.generate("A7K3Q"), clock=clock)
    move = cards.coach()
    cards.play("8d")
    foreign = sudoku.coach(sudoku.generate("B8M4R"))
    for one, lesson in ((attempt, erase), (attempt, foreign), (cards, move)):
        before = one.save()
        with pytest.raises(IllegalMove, match="not for this position"):
            one.accept(lesson)
        assert one.save() == before
    with pytest.raises(Unsupported, match="takes a lesson"):
        attempt.accept(sudoku.hint(PUZZLE))


def test_only_games_with_candidates_fill_notes():
    for game in (takuzu, freecell):
        with pytest.raises(Unsupported, match="no notes to fill"):
            Attempt(game.generate("A7K3Q")).fill_notes()


def test_other_help_costs_the_hint_of_its_position(clock):
    policy = HintPolicy(gated=True, free=1)
    attempt = Attempt(freecell.generate("A7K3Q"), clock=clock, hints=policy)
    assert attempt.consult(freecell.winnability).status == "winnable"
    attempt.accept(attempt.coach())
    with pytest.raises(HintLocked):
        attempt.consult(freecell.winnability)
    assert attempt.hints_used == 1


def test_rewinding_takes_back_whole_actions_or_nothing():
    attempt = Attempt(PUZZLE)
    attempt.play(SOLUTION[0])
    attempt.note(SOLUTION[5])
    attempt.play(*SOLUTION[1:4])
    attempt.rewind(2)
    assert (attempt.state.history, attempt.notes) == (SOLUTION[:1], [SOLUTION[5]])
    attempt.redo()
    assert attempt.state.history == SOLUTION[:4]
    tiles = Attempt(seedcore.game("2048").generate("A7K3Q"))
    for _ in range(3):
        tiles.play(tiles.state.legal_moves()[0])
    with pytest.raises(IllegalMove, match="only 1 step"):
        tiles.rewind(1)
    assert len(tiles.state.history) == 3


@pytest.mark.parametrize(("name", "variant"), [("killer", "6x6"), ("trigon", "3-series")])
@settings(max_examples=12, derandomize=True, deadline=None, phases=[Phase.generate])
@given(
    st.lists(st.tuples(st.sampled_from("aaafnrrp"), st.integers(0, 999)), min_size=8, max_size=25)
)
def test_undo_and_redo_retrace_any_mixture_through_a_save(name, variant, calls):
    def seen():
        return attempt.state, attempt.notes, attempt.removed, attempt.notes_filled

    attempt = Attempt(seedcore.game(name).generate("A7K3Q", variant=variant))
    trail = [seen()]
    for call, pick in calls:
        moves = attempt.state.legal_moves()
        if call == "a":
            attempt.accept(attempt.coach())
        elif call == "f":
            attempt.fill_notes()
        else:
            moves = (call == "r" and attempt.notes[:3]) or moves
            (attempt.play if call == "p" else attempt.note)(moves[pick % len(moves)])
        trail[attempt.to_dict()["done"] :] = [seen()]
        assert not set(attempt.notes) & set(attempt.removed)
    attempt = Attempt.restore(attempt.save())
    for expected in trail[-2::-1]:
        attempt.undo()
        assert seen() == expected
    attempt = Attempt.restore(attempt.save())
    for expected in trail[1:]:
        attempt.redo()
        assert seen() == expected


def test_format_2_opens_whole():
    attempt = Attempt.restore(SAVE, clock=lambda: 1_798_200_000)
    assert (attempt.notes_filled, attempt.removed, attempt.can_redo) == (True, ["r1c1=1"], True)
    assert attempt.save() == SAVE


@pytest.mark.parametrize(
    "action", [[["rule", "r9c9=1"]], [["fill", "r1c1=1"]], [["rule"]], [[]], [], [["play"], 3]]
)
def test_a_right_checksum_does_not_let_a_bad_action_in(action):
    content = json.loads(SAVE) | {"actions": [action], "done": 1}
    del content["checksum"]
    with pytest.raises(DamagedSave):
        Attempt.restore(saves.seal("attempt", content))


def test_the_share_line_has_the_name_the_result_the_time_and_the_hints(clock):
    attempt = Attempt(PUZZLE, clock=clock)
    attempt.accept(attempt.coach())
    clock.step(272.9)
    assert attempt.share_text() == "Sudoku expert A7K3Q: playing for 4:32, 1 hint"
    attempt.play(*SOLUTION)
    assert attempt.share_text() == "Sudoku expert A7K3Q: solved in 4:32, 1 hint"
    assert list(map(clock_time, (0, 3599, 3600, 360_061))) == [
        "0:00",
        "59:59",
        "1:00:00",
        "100:01:01",
    ]


def test_the_share_line_of_a_secret_daily_keeps_its_code():
    puzzle = sudoku.daily("2026-12-25", variant="4x4", secret="correct horse battery staple")
    attempt = Attempt(puzzle)
    attempt.give_up()
    assert attempt.share_text() == "Sudoku 4x4 easy 2026-12-25: gave up after 0:00, no hints"
