import pickle

from attrs import asdict, evolve, frozen
from hypothesis import given
from hypothesis import strategies as st

from seedcore import State


@frozen(repr=False)
class Tally(State):
    solved = legal_moves = _visible = to_text = None

    def play(self, move):
        # A game may also put the history together itself.
        history = (*self.history, move) if move == "own" else self._history_with([move])
        return evolve(self, history=history)


@given(st.lists(st.tuples(st.integers(0), st.sampled_from(["a", "b", "own"]), st.booleans())))
def test_branches_keep_their_own_histories_whenever_they_are_read(turns):
    states = [(Tally(None, ()), ())]
    for parent, move, is_read in turns:
        before, moves = states[parent % len(states)]
        states.append((after := before.play(move), (*moves, move)))
        if is_read:
            assert before.history == moves
        assert after._moves_since(before) == (move,)
    for state, moves in reversed(states):
        assert (hash(state), state) == (hash(Tally(None, moves)), Tally(None, moves))
        assert type(state.history) is tuple


def test_a_long_history_is_pickled_and_dropped_without_recursion():
    state = Tally(None, ()).play_all(["a"] * 50_000)
    assert pickle.loads(pickle.dumps(state.play("b"))).history[-2:] == ("a", "b")
    assert len(asdict(state.play("b"))["history"]) == 50_001
