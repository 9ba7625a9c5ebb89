import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from seedcore import Random
from seedcore.testing import lessons
from seedpuzzles.cards import klondike

VARIANTS = list(klondike.variants)


def wander(puzzle, moves, random, hints=0):
    """The position after random moves and then some hints, and the cards that have shown."""
    state = klondike.start(puzzle)
    seen = set().union(*state.view()["tableau"])
    for turn in range(moves + hints):
        chosen = (
            [random.choice(state.legal_moves())] if turn < moves else klondike.hint(state).moves
        )
        if state.play_all(chosen).lost:
            break
        for move in chosen:
            view = (state := state.play(move)).view()
            seen = seen.union(view["waste"], *view["tableau"])
    return state, seen


def disguised(state, seen, random):
    piles = [*state.puzzle.tableau, state.puzzle.stock]
    unseen = [card for pile in piles for card in pile if card not in seen]
    random.shuffle(unseen)
    *tableau, stock = [[card if card in seen else unseen.pop() for card in pile] for pile in piles]
    return klondike.start(klondike.Puzzle(state.puzzle.draw, tableau, stock), state.history)


def progress(state):
    """What no hint takes back, most lasting first."""
    view = state.view()
    talon = len(view["waste"]) + view["stock"]
    # Emptying a pile is lasting too, unless a king lay there.
    piles = sum(bool(pile) and (pile[0] or "")[:1] != "K" for pile in view["tableau"])
    return state.revealed, -talon, -piles, -sum(map(len, view["tableau"]))


@pytest.mark.parametrize("variant", VARIANTS)
def test_advice_is_the_same_wherever_the_hidden_cards_lie(variant):
    random, compared, peeking_differs = Random(variant), 0, False
    for moves, puzzle in enumerate(klondike.generate_many(30, "BLNDED", variant=variant)):
        state, seen = wander(puzzle, moves, random, hints=moves % 4 * 4)
        twin, lesson = disguised(state, seen, random), klondike.coach(state)
        assert twin.view() == state.view()
        assert klondike.coach(twin) == lesson
        assert (lesson.moves, lesson.text) == (klondike.hint(twin).moves, klondike.hint(twin).text)
        compared += "shuffles" in lesson.text
        peeking_differs |= len({klondike.winnability(s, budget=500) for s in (state, twin)}) > 1
    assert compared >= 5
    assert peeking_differs


@settings(max_examples=10, derandomize=True, database=None, deadline=None)
@given(st.integers(0, 999), st.sampled_from(VARIANTS), st.integers(0, 80))
def test_each_piece_of_advice_makes_lasting_progress_so_none_loops(seed, variant, moves):
    puzzle = klondike.generate(seed, variant=variant, level="any")
    state, _ = wander(puzzle, moves, Random(str(seed)))
    for before, _, lesson in lessons.follow(klondike, state, 300):
        state = before.play_all(lesson.moves)
        assert progress(state) > progress(before), lesson.text
        lessons.check_length(lesson)
        assert not any(move[:2] in lesson.nudge for move in lesson.moves if move != "draw")
    assert state.solved or state.lost


@pytest.mark.parametrize("variant", VARIANTS)
def test_advice_wins_most_medium_deals(variant):
    wins = 0
    for puzzle in klondike.generate_many(20, "TEST", variant=variant, level="medium"):
        *_, (last, _, lesson) = lessons.follow(klondike, klondike.start(puzzle))
        wins += last.play_all(lesson.moves).solved
    assert wins > 10


def test_the_stock_is_seen_before_a_choice_and_a_small_budget_gives_plain_play():
    puzzle = klondike.generate("A7K3Q", level="hard")
    path = list(lessons.follow(klondike, klondike.start(puzzle)))
    state = next(state for state, _, lesson in path if "shuffles" in lesson.text)
    assert state.revealed == 52 - sum(pile.count(None) for pile in state.view()["tableau"])
    plain = klondike.hint(state, budget=10)
    assert "shuffles" not in plain.text
    assert plain.moves[0] in state.legal_moves()
