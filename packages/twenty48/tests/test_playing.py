import json
import pickle

import pytest
from attrs import evolve
from hypothesis import given
from hypothesis import strategies as st

from seedcore import Attempt, IllegalMove, InvalidPuzzle
from seedpuzzles import twenty48
from seedpuzzles.twenty48 import checker

STUCK = "2 4 2 4/4 2 4 2/2 4 2 4/4 2 4 2"
CELLS = st.lists(st.sampled_from([0, 0, 2, 2, 4, 8, 16]), min_size=15, max_size=15)


@given(CELLS, st.sampled_from([2, 32768, 131072]), st.none() | st.integers(0, 999), st.data())
def test_play_agrees_with_the_checker(cells, first, seed, data):
    puzzle = twenty48.Puzzle([first, *cells], seed)
    state = twenty48.start(puzzle)
    while len(state.history) < 8 and state.legal_moves():
        move = data.draw(st.sampled_from(state.legal_moves()))
        slid, state = twenty48.slide(state, move), state.play(move)
        row, col = state.spawned
        assert (slid.tiles[row][col], state.tiles[row][col] in (2, 4)) == (0, True)
    tiles, score = checker.replay(puzzle.tiles, puzzle.seed or "", state.history)
    assert (state.view()["tiles"], state.score) == (tiles, score)
    assert checker.is_stuck(tiles) == (not state.legal_moves())


def test_a_move_that_shifts_nothing_is_refused():
    puzzle = twenty48.parse("2 4 0 0/0 0 0 0/0 0 0 0/0 0 0 0")
    assert twenty48.start(puzzle).legal_moves() == ["right", "down"]
    with pytest.raises(IllegalMove, match="no tile can move left"):
        twenty48.start(puzzle).play("left")
    assert twenty48.check(puzzle, "up").faults[0].text == "Move 1: no tile can move up."
    with pytest.raises(InvalidPuzzle, match="move 1, up, shifts no tile"):
        checker.replay(puzzle.tiles, "", ["up"])


def test_a_stuck_board_is_lost_unless_it_has_the_goal():
    state = twenty48.start(STUCK)
    assert (state.lost, twenty48.solve(STUCK).won, twenty48.solve(STUCK).moves) == (True, False, ())
    with pytest.raises(IllegalMove, match="the game is over"):
        state.play("left")
    won = twenty48.start(f"8{STUCK[1:]} goal=8")
    assert (won.solved, won.lost) == (True, False)


def test_play_and_advice_go_on_after_the_goal():
    state = twenty48.start("4 4 0 0/0 0 0 0/0 0 0 0/0 0 0 0 goal=8", "left")
    with pytest.raises(IllegalMove, match="already solved"):
        twenty48.hint(state)
    assert state.play_all(twenty48.advise(state).moves).solved


def test_undo_is_one_step_and_does_not_reroll_the_spawn():
    attempt = Attempt(twenty48.generate("A7K3Q"))
    for _ in range(40):
        before, outcomes = attempt.state, {}
        for move in before.legal_moves() * 2:
            attempt.play(move)
            assert outcomes.setdefault(move, attempt.state) == attempt.state
            attempt.undo()
            assert (attempt.state, attempt.can_undo) == (before, False)
        assert len({int(state.to_numpy().sum()) for state in outcomes.values()}) == 1
        attempt.play(*twenty48.hint(before).moves)
    attempt.undo()
    with pytest.raises(IllegalMove, match="only 1 step of undo"):
        attempt.undo()


def test_an_attempt_goes_on_past_the_goal_and_keeps_its_outcome():
    attempt = Attempt(twenty48.parse("4 4 0 0/0 0 0 0/0 0 0 0/0 0 0 0 goal=8"))
    attempt.play("left")
    outcome = attempt.outcome
    attempt.play("down")
    attempt.play("right")
    again = Attempt.restore(attempt.save())
    assert outcome.won
    assert (again.state.history, again.outcome) == (("left", "down", "right"), outcome)


def test_a_host_can_forbid_undo_since_every_move_reveals_a_spawn():
    attempt = Attempt(twenty48.generate("A7K3Q"), undo_reveals=False)
    attempt.play(attempt.state.legal_moves()[0])
    assert (attempt.state.revealed, attempt.can_undo) == (1, False)


def test_the_player_is_never_shown_the_seed():
    attempt = Attempt(twenty48.generate("A7K3Q"))
    shown = json.dumps(attempt.view()) + attempt.state.to_text() + attempt.to_svg()
    assert "A7K3Q" not in shown
    assert "A7K3Q" in attempt.puzzle.board()["seed"]


def test_the_level_is_the_goal():
    goals = [twenty48.generate(1, level=level).goal for level in twenty48.variants["4x4"]]
    assert goals == [512, 2048, 4096, 8192]
    grades = [twenty48.grade(f"{STUCK} goal={goal}") for goal in (8, 1024, 2048, 65536)]
    assert [grade.level for grade in grades] == ["easy", "easy", "medium", "expert"]
    assert (grades[0].score, grades[2].score) == (0, 909)
    assert twenty48.parse(f"2048{STUCK[1:]}").goal == 4096


def test_verify_refuses_a_board_that_belies_its_id():
    data = twenty48.generate("A7K3Q", level="easy").to_dict()
    with pytest.raises(InvalidPuzzle, match="the id says easy"):
        twenty48.verify(data | {"board": data["board"] | {"goal": 8}})
    with pytest.raises(InvalidPuzzle, match="not the opening"):
        twenty48.verify(data | {"board": data["board"] | {"tiles": STUCK.split("/")}})


def test_the_history_is_spelled_out_and_tells_states_apart():
    state = twenty48.start("2 0 0 0 / 0 0 0 0 / 0 0 0 0 / 0 0 0 0").play_all(["R", "v", "Left"])
    assert state.play("\u2191").history == ("right", "down", "left", "up")
    assert pickle.loads(pickle.dumps(state)) == state != evolve(state, now=(*state._now[:3], "rdr"))
