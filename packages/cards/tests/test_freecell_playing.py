from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from seedcore import BudgetExceeded, IllegalMove, InvalidPuzzle, NoSolution, Random
from seedpuzzles.cards import freecell
from seedpuzzles.cards.freecell import checker

LATE = freecell.parse("""
Foundations: H-8 C-8 D-7 S-8
Freecells: KC KD - KH
: KS QH JS TH 9S 8D
: QD JC TD 9C
: 9H QC
: JH
: TS
: 9D QS
: JD TC
:
""")


@pytest.mark.parametrize(
    ("move", "rule"),
    [
        ("h1", "never comes back"),
        ("81", "column 8 is empty"),
        ("c1", "cell c is empty"),
        ("11", "8D is already in column 1"),
        ("1a", "a cell holds one card, and cell a has KC"),
        ("3h", "it takes 9C next, not QC"),
        ("34", "alternating colours: QC does not fit on JH"),
        ("18v3", "room to move 2 at once, not 3"),
        ("38v2", "the run that ends in QC has 1, not 2"),
        ("1cv2", "only between columns"),
        ("19", "'19' is not a move"),
        ("18v0", "'18v0' is not a move"),
    ],
)
def test_an_illegal_move_names_the_rule(move, rule):
    with pytest.raises(IllegalMove, match=rule):
        freecell.start(LATE).play(move)


def test_runs_move_together_and_moves_get_their_standard_spelling():
    state = freecell.start(LATE)
    assert state.play("18").columns[7] == ("8D",)
    assert state.play("18V2").columns[7] == ("9S", "8D")
    assert state.play("74v1").columns[3] == ("JH", "TC")
    assert state.play_all(["1H", "18V2", "74v1"]).history == ("1h", "18v2", "74")
    assert state.play_all(["76v2"]).columns[5] == ("9D", "QS", "JD", "TC")


def fault_of(state, move):
    with pytest.raises(InvalidPuzzle) as caught:
        checker.replay(state.columns, state.cells, [move])
    return str(caught.value)


@settings(max_examples=40)
@given(st.integers(1, 32_000), st.integers(0, 60))
def test_the_checker_and_the_rules_allow_the_same_moves(number, depth):
    puzzle = freecell.deal(number + (number == 11982))
    state = freecell.start(puzzle, freecell.solve(puzzle).moves[:-2][:depth])
    moves = [source + target for source in "12345678abcdh" for target in "12345678abcdh"]
    spaces = [str(index) for index, column in enumerate(state.columns, 1) if not column]
    moves += [f"{a}{b}v{count}" for a in "12345678" for b in spaces[:2] for count in "23456"]
    allowed = {move for move in moves if fault_of(state, move) == "the moves leave cards in play"}
    assert allowed == set(moves) & set(state.legal_moves())


def test_wins_replay_and_no_move_of_them_can_be_dropped():
    for number in range(1, 21):
        puzzle = freecell.deal(number)
        assert (puzzle.label, freecell.verify(puzzle)) == ("winnable", True)
        moves = freecell.solve(puzzle).moves
        for index in range(len(moves)):
            with pytest.raises(InvalidPuzzle):
                checker.replay(puzzle.columns, [None] * 4, moves[:index] + moves[index + 1 :])


@pytest.mark.parametrize("number", freecell.UNWINNABLE)
def test_the_eight_are_proved_lost(number):
    assert freecell.winnability(freecell.deal(number)).status == "unwinnable"


def test_a_lost_deal_is_reported_by_every_verb():
    puzzle = freecell.deal(781948)
    assert puzzle.label == "not guaranteed"
    for verb in (freecell.solve, freecell.hint, freecell.grade, freecell.verify):
        with pytest.raises(NoSolution):
            verb(puzzle)


def test_a_small_budget_is_unknown_and_never_lost():
    puzzle = freecell.deal(11982)
    verdict = freecell.winnability(puzzle, budget=1000)
    assert (verdict.status, verdict.moves, verdict.nodes) == ("unknown", (), 1000)
    for verb in (freecell.solve, freecell.hint, freecell.grade):
        with pytest.raises(BudgetExceeded):
            verb(puzzle, budget=1000)


def test_a_game_without_a_move_is_lost():
    state, random = freecell.start(freecell.deal(1)), Random("stuck")
    while not state.lost:
        state = state.play(random.choice(state.legal_moves()))
        if len(state.history) > 8:
            state = freecell.start(state.puzzle)
    assert freecell.winnability(state).status == "unwinnable"
    with pytest.raises(IllegalMove, match="already lost"):
        freecell.hint(state)


def test_hints_win_after_random_moves_and_never_repeat_a_position():
    random = Random("wander")
    for puzzle in freecell.generate_many(15, "TEST", level="any"):
        state = freecell.start(puzzle)
        for _ in range(12):
            with suppress(NoSolution):
                after = state.play(random.choice(state.legal_moves()))
                freecell.winnability(after).route()
                state = after
        seen = set()
        while not state.solved:
            assert state.to_text() not in seen
            seen.add(state.to_text())
            (move,) = freecell.hint(state).moves
            state = state.play(move)


def test_a_hint_says_what_moves_and_shows_it():
    hint = freecell.hint(LATE)
    assert (hint.moves, hint.cells) == (("1h",), ((6, 0), (0, 5)))
    assert hint.text == "Take 8D home from column 1. No win needs it in play."
    state = freecell.start(LATE)
    assert state.to_svg(hint=hint) != state.to_svg()


@pytest.mark.parametrize(("level", "cells"), [("easy", {0, 1}), ("medium", {2}), ("hard", {3, 4})])
def test_a_level_is_the_free_cells_needed_and_is_quick_to_grade(level, cells):
    for puzzle in freecell.generate_many(200, "TEST", level=level):
        assert freecell.grade(puzzle, budget=25_000).cells in cells
        assert puzzle == freecell.deal(puzzle.number)


@pytest.mark.parametrize(("number", "cells"), [(5, 1), (9, 2), (83, 2), (90, 2)])
def test_a_deal_with_a_long_search_grades_within_the_default_budget(number, cells):
    assert freecell.grade(freecell.deal(number)).cells == cells
