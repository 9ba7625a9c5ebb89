import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from seedcore import Attempt, InvalidPuzzle, Random
from seedpuzzles.cards import freecell, klondike

GAMES = pytest.mark.parametrize("game", [freecell, klondike], ids=lambda game: game.name)


def wander(game, seed, most=150):
    """A hard deal after random moves."""
    random, state = Random(str(seed)), game.start(game.generate(seed, level="hard"))
    while len(state.history) < most and not state.lost:
        state = state.play(random.choice(state.legal_moves()))
    return state


def spoilt(game):
    return next(s for s in (wander(game, seed) for seed in range(20)) if s.lost)


@GAMES
@settings(max_examples=8, derandomize=True, database=None, deadline=None)
@given(st.integers(0, 999), st.sampled_from([30, 20_000]))
def test_the_position_that_is_kept_is_won_and_the_next_is_not(game, seed, budget):
    state = wander(game, seed)
    way = game.last_winnable(state, budget=budget)
    kept = -1 if way.kept is None else way.kept
    if kept >= 0:
        assert kept + way.undone == len(state.history)
        last = game.start(state.puzzle, state.history[:kept])
        assert last.play_all(game.winnability(last, budget=budget).moves).solved
    assert bool(way) == (way.undone == 0)
    if not way:
        following = game.start(state.puzzle, state.history[: kept + 1])
        status = game.winnability(following, budget=budget).status
        assert status == ("unwinnable" if way.proved else "unknown")


@GAMES
def test_an_attempt_goes_back_from_a_lost_game_for_one_hint(game):
    state = spoilt(game)
    attempt = Attempt(state.puzzle)
    for move in state.history:
        attempt.play(move)
    way = attempt.consult(game.last_winnable)
    assert (way.status, way.proved, attempt.hints_used) == ("unwinnable", True, 1)
    assert str(way).endswith(f"The last position that had one is {way.undone} moves back.")
    attempt.rewind(way.kept)
    attempt.play(*game.winnability(attempt.state).moves)
    assert attempt.solved
    assert str(game.last_winnable(attempt.state)) == "Yes, there is still a way to win."


def test_a_deal_that_was_lost_from_the_start_has_no_way_back():
    start = freecell.start(freecell.deal(11982))
    way = freecell.last_winnable(start.play(start.legal_moves()[0]))
    assert json.loads(json.dumps(way.to_dict())) == {
        "format": 1,
        "status": "unwinnable",
        "kept": None,
        "undone": None,
        "proved": True,
        "text": "No, there is no way to win from here. The deal never had one.",
    }


@GAMES
def test_a_spent_budget_is_unknown_and_never_no(game):
    way = game.last_winnable(wander(game, 1, most=2), budget=1)
    assert (way.status, way.kept, way.proved) == ("unknown", None, False)
    assert str(way).endswith("or ruled one out. No earlier win was found.")


def test_another_games_state_is_refused():
    for verb in (klondike.winnability, klondike.last_winnable):
        with pytest.raises(InvalidPuzzle, match="freecell"):
            verb(freecell.start(freecell.deal(1)))
