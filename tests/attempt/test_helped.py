"""Wins after a loss, or after the solution was seen."""

from datetime import UTC, datetime

import pytest
from attrs import evolve

import seedcore
from seedcore import Attempt, DamagedSave, HintPolicy, Outcome, Stats
from seedcore.attempt import saves
from seedpuzzles import minesweeper, sudoku

NOW = datetime(2026, 12, 25, 12, tzinfo=UTC)
DAILY = sudoku.daily("2026-12-25", variant="4x4")
SOLUTION = sudoku.solve(DAILY).moves


def reloaded(attempt):
    return Attempt.restore(attempt.save())


def test_a_win_after_giving_up_sets_no_time_and_no_streak(clock):
    first = Attempt(DAILY, clock=clock)
    first.give_up()
    second = Attempt.restore(first.again().again().save(), clock=clock)
    second.play(*SOLUTION)
    assert (first.helped, second.helped, second.view()["helped"]) == (False, True, True)
    assert second.share_text() == "Sudoku 4x4 easy 2026-12-25: solved with help in 0:00, no hints"
    stats = Stats.of([[first, Outcome.from_dict(second.outcome.to_dict())]], now=NOW)
    assert (stats.played, stats.won, stats.helped) == (1, 1, 1)
    assert (stats.best_time, stats.average_time) == (None, None)
    assert (stats.streak, stats.best_streak, stats.win_streak) == (0, 0, 0)


def test_a_puzzle_counts_as_its_first_win(clock):
    won = Attempt(DAILY, clock=clock)
    won.play(SOLUTION[0])
    clock.step(90)
    won.play(*SOLUTION[1:])
    clock.step(1)
    quicker, lost = won.again(), won.again()
    quicker.play(*SOLUTION)
    lost.give_up()
    assert quicker.outcome.helped
    stats = Stats.of([(lost, quicker, won.again(), won), [], [won.again()]], now=NOW)
    assert stats == Stats.of([won], now=NOW)
    assert (stats.played, stats.helped, stats.best_time, stats.streak) == (1, 0, 90, 1)


def test_starting_again_keeps_the_time_and_the_hints(clock):
    first = Attempt(DAILY, clock=clock, hints=HintPolicy(gated=True, free=1))
    first.play(*first.hint().moves)
    first.grant_reward()
    clock.step(50)
    second = first.again()
    clock.step(1000)
    assert (second.state.history, second.elapsed, second.rewards) == ((), 50, 1)
    second.play(*SOLUTION)
    assert second.share_text().endswith(": solved in 0:50, 1 hint")


def test_a_minesweeper_loss_that_is_undone_makes_the_win_helped():
    puzzle = minesweeper.generate("A7K3Q")
    first, *rest = minesweeper.solve(puzzle).moves
    attempt = Attempt(puzzle)
    attempt.play(first)
    attempt.play(next(m for m in attempt.state.legal_moves() if attempt.state.play(m).lost))
    assert attempt.again().helped
    attempt.undo()
    attempt = reloaded(attempt)
    assert attempt.again().helped
    attempt.play(*rest)
    assert reloaded(attempt).outcome.helped


@pytest.mark.parametrize("name", seedcore.games())
def test_an_ordinary_undo_is_no_help(name):
    game = seedcore.game(name)
    variant = next(iter(game.variants))
    attempt = Attempt(game.generate("A7K3Q", variant=variant, level=game.variants[variant][0]))
    attempt.play(move := game.hint(attempt.state).moves[0])
    attempt.undo()
    attempt = reloaded(attempt)
    attempt.play(move)
    assert (attempt.helped, attempt.again().helped) == (False, False)


def test_only_a_helped_save_needs_format_2():
    attempt = Attempt(DAILY, helped=True)
    attempt.play(*SOLUTION)
    assert (attempt.to_dict()["format"], attempt.outcome.to_dict()["format"]) == (2, 2)
    unaided = evolve(attempt.outcome, helped=False).to_dict()
    assert (unaided["format"], "helped" in unaided) == (1, False)
    del unaided["checksum"]
    with pytest.raises(DamagedSave, match="helped"):
        Outcome.from_dict(saves.seal("outcome", unaided | {"helped": "yes"}))
