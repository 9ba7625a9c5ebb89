"""``seconds`` ends any search, and changes no result. How soon it ends is for the sweep to say."""

import asyncio
import importlib
import inspect
import itertools
import json
import pickle
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction
from functools import partial

import numpy as np
import pytest

import seedcore
from seedcore import Attempt, BudgetExceeded, Unsupported, batch, deadlines
from seedpuzzles import sudoku
from seedpuzzles.cards import klondike
from seedpuzzles.cli.app import main
from tooling.folders import ROOT
from tooling.interrupts.calls import hardest
from tooling.samples import HUGE

TICK = 1e-9
FAIR, BLANK = sudoku.generate("A7K3Q"), sudoku.parse("." * 81)
RAN_OUT = "the time ran out after"


@pytest.fixture
def ticking(monkeypatch):
    """A clock that moves only when it is read, and so little that an engine asks at every poll."""
    ticks = itertools.count()
    monkeypatch.setattr(deadlines, "clock", lambda: next(ticks) * TICK)


@pytest.fixture
def own_time(monkeypatch):
    """A clock that stands still while the thread waits for a processor."""
    monkeypatch.setattr(deadlines, "clock", time.thread_time)


@pytest.mark.parametrize("owner", [*map(seedcore.game, seedcore.games()), Attempt], ids=str)
def test_whatever_takes_a_budget_takes_seconds(owner):
    verbs = [
        verb for name, verb in vars(owner).items() if inspect.isroutine(verb) and name[0] != "_"
    ]
    taken = [inspect.signature(getattr(v, "__func__", v)).parameters for v in verbs]
    assert any("budget" in names for names in taken)
    assert [names for names in taken if "budget" in names and "seconds" not in names] == []


@pytest.mark.parametrize("name", seedcore.games())
def test_a_call_stopped_at_any_point_fails_or_gives_its_usual_result(name, ticking):
    game = seedcore.game(name)
    levels = [level for level in next(iter(game.variants.values())) if level not in game.facts.luck]
    deduces = game.facts.kind == "deduction"
    puzzle = game.generate("A7K3Q", level=levels[-1] if deduces else levels[0])
    for verb in ["solve", "grade", "hint", "coach", *(["count", "effort"] if deduces else [])]:
        call = partial(getattr(game, verb), puzzle)
        usual, stops = call(), 0
        for ticks in (0.5, 3, 7, 20, 60, 200, 700):
            try:
                assert call(seconds=ticks * TICK) == usual
            except BudgetExceeded as error:
                assert error.seconds == ticks * TICK and RAN_OUT in str(error)  # noqa: PT017, PT018
                stops += 1
        assert stops or (name, verb) == ("2048", "grade"), verb  # That grade needs no search.
        assert call(seconds=60) == usual


@pytest.mark.parametrize("name", ["nonogram", "takuzu", "lightsout", "typeslide"])
def test_an_endless_search_ends_by_the_real_clock_on_any_thread(name):
    game = seedcore.game(name)
    search = partial(game.count, limit=None) if game.facts.kind == "deduction" else game.solve
    with ThreadPoolExecutor(1) as pool:
        error = pool.submit(search, hardest(name), budget=HUGE, seconds=0.03).exception()
    assert str(error) == "the time ran out after 0.03 s without an answer; allow more seconds"
    assert type(error) is BudgetExceeded
    assert pickle.loads(pickle.dumps(error.at("here"))).seconds == 0.03


def test_a_deadline_leaves_the_count_of_nodes_alone():
    deal = klondike.generate("A7K3Q")
    assert klondike.winnability(deal, seconds=60).nodes == klondike.winnability(deal).nodes
    with pytest.raises(BudgetExceeded, match="budget of 50 nodes") as caught:
        sudoku.count(BLANK, None, budget=50, seconds=60)
    assert caught.value.seconds is None


@pytest.mark.parametrize("verb", [klondike.winnability, klondike.last_winnable])
def test_out_of_time_is_an_error_where_out_of_nodes_is_an_answer(verb):
    assert verb(hardest("klondike"), budget=100).status == "unknown"
    with pytest.raises(BudgetExceeded, match=RAN_OUT):
        verb(hardest("klondike"), budget=HUGE, seconds=0.02)


@pytest.mark.parametrize(
    "bad", [0, -1, float("nan"), True, "0.5", [1], 1j, 10**400], ids=lambda bad: str(bad)[:9]
)
def test_bad_seconds_are_refused_before_any_work(bad):
    for call in (
        partial(sudoku.count, FAIR),
        partial(sudoku.hint, FAIR),
        partial(sudoku.grade_many, []),
        partial(sudoku.solve_many, np.zeros((0, 9, 9), int)),
        Attempt(FAIR).coach,
        seedcore.time_limit,
    ):
        with pytest.raises(Unsupported, match="seconds must be a number above 0, not "):
            call(seconds=bad)


@pytest.mark.parametrize("good", [None, 60, np.float32(60), Fraction(121, 2), 1e300, float("inf")])
def test_any_real_number_of_seconds_will_do(good):
    assert sudoku.count(FAIR, seconds=good) == sudoku.count_many([FAIR], seconds=good)[0] == 1


@pytest.mark.parametrize("workers", [1, 2])
@pytest.mark.parametrize("as_array", [False, True])
def test_each_item_of_a_batch_has_its_own_seconds(own_time, workers, as_array):
    items = [FAIR] * 500 + [BLANK, FAIR, BLANK] + [FAIR] * 50
    items = np.stack([item.to_numpy() for item in items]) if as_array else items
    count = partial(sudoku.count_many, items, None, budget=HUGE, seconds=0.08, workers=workers)
    found = count(errors="return")
    late = {index: item.seconds for index, item in enumerate(found) if item != 1}
    assert (len(found), late) == (553, {500: 0.08, 502: 0.08})
    with pytest.raises(BudgetExceeded, match=f"item 500: {RAN_OUT} 0.08 s"):
        count()


@pytest.mark.parametrize("workers", [1, 2])
def test_a_block_bounds_a_whole_batch_whatever_its_items_allow(workers):
    count = partial(sudoku.count_many, limit=None, budget=HUGE, workers=workers, errors="return")
    for item, seconds in itertools.product((FAIR, BLANK), (None, 1000)):
        with pytest.raises(BudgetExceeded, match=r"after 0\.02 s"), seedcore.time_limit(0.02):
            count(itertools.repeat(item), seconds=seconds)


def test_a_block_goes_on_after_a_call_in_it_has_run_out(ticking):
    with (limit := seedcore.time_limit(60)):
        with pytest.raises(BudgetExceeded):
            sudoku.count(FAIR, seconds=TICK / 2)
        assert sudoku.count(FAIR) == 1
    with pytest.raises(Unsupported, match="serves one block"), limit:
        pass


def test_a_generator_in_a_block_fails_or_gives_its_puzzle(ticking):
    with pytest.raises(BudgetExceeded), seedcore.time_limit(9 * TICK):
        sudoku.generate("A7K3Q")
    with seedcore.time_limit(10**6 * TICK):
        assert sudoku.generate("A7K3Q") == FAIR


def test_a_limit_is_for_its_own_task(ticking):
    async def count(seconds):
        with seedcore.time_limit(seconds):
            await asyncio.sleep(0)
            return await asyncio.to_thread(sudoku.count, FAIR)

    async def both():
        return await asyncio.gather(count(TICK / 2), count(None), return_exceptions=True)

    late, found = asyncio.run(both())
    assert (type(late), found) == (BudgetExceeded, 1)


@pytest.mark.parametrize(
    "grade", [sudoku.grade, lambda puzzle, **limit: sudoku.grade_many([puzzle], **limit)[0]]
)
def test_lazy_steps_have_the_seconds_anew(monkeypatch, grade):
    steps, hours = grade(FAIR, seconds=60).steps, itertools.count(step=3600)
    with monkeypatch.context() as patch:
        patch.setattr(deadlines, "clock", lambda: next(hours))
        with pytest.raises(BudgetExceeded, match="after 60 s"):
            list(steps)
    assert steps == sudoku.grade(FAIR).steps


def test_a_hint_that_runs_out_of_time_costs_an_attempt_nothing(ticking):
    attempt = Attempt(FAIR)
    for ask in (attempt.hint, attempt.coach):
        with pytest.raises(BudgetExceeded, match=RAN_OUT):
            ask(seconds=TICK / 2)
    assert attempt.hints_used == 0
    assert (attempt.hint(seconds=60), attempt.hints_used) == (sudoku.hint(FAIR), 1)


@pytest.fixture
def jugs(monkeypatch):
    """The class of the example game, which is not installed."""
    monkeypatch.syspath_prepend(ROOT / "examples" / "jugs" / "src")
    return importlib.import_module("jugs.verbs").Jugs


@pytest.mark.parametrize("caught", [(), BudgetExceeded, BaseException])
def test_a_game_in_python_cannot_turn_a_timeout_into_an_answer(jugs, ticking, caught):
    class Hasty(jugs):
        def _grade(self, puzzle, budget):
            try:
                return super()._grade(puzzle, budget)
            except caught:
                return seedcore.Grade("hard", 3, {}, 0)

    with pytest.raises(BudgetExceeded, match=RAN_OUT):
        Hasty().grade("4 from 3 5", seconds=3 * TICK)
    assert Hasty().grade("4 from 3 5", seconds=60).level == "medium"


def test_the_first_verify_leaves_its_compiling_to_go_on(jugs):
    go_on, compiled = threading.Event(), threading.Event()

    class Compiling(jugs):
        def _verify(self, puzzle, budget):
            go_on.wait(60)
            compiled.set()
            super()._verify(puzzle, budget)

    game = Compiling()
    with pytest.raises(BudgetExceeded, match=RAN_OUT):
        game.verify("4 from 3 5", seconds=0.01)
    assert not compiled.is_set()
    go_on.set()
    assert compiled.wait(60)
    assert game.verify("4 from 3 5", seconds=60)
    with pytest.raises(seedcore.NoSolution), seedcore.time_limit(60):
        batch.aside(partial(game.verify, "3 from 2 4"))


def test_a_checker_pauses_within_a_node_and_loses_nothing(ticking, monkeypatch):
    from seedcore.verifying import line_search
    from seedpuzzles.futoshiki import checker

    monkeypatch.setattr(line_search, "_WAYS_A_SLICE", 20)
    blank = np.zeros((4, 4), np.int8)
    assert checker.count(blank, [], 1000, HUGE)[0] == 576  # The Latin squares of order 4.
    monkeypatch.setattr(line_search, "_fitting", lambda table, *_: table)
    with pytest.raises(BudgetExceeded, match=RAN_OUT), seedcore.time_limit(4 * TICK):
        checker.count(blank, [], 1000, budget=1)


def test_the_command_reports_a_late_puzzle_and_goes_on(own_time, tmp_path, capsys):
    file = tmp_path / "puzzles.txt"
    file.write_text("\n".join(puzzle.to_line() for puzzle in (FAIR, BLANK, FAIR)))
    limits = [f"--limit={HUGE}", f"--budget={HUGE}", "--seconds=0.1"]
    assert main(["count", "sudoku", str(file), *limits, "--format=json"]) == 1
    out, err = capsys.readouterr()
    assert [json.loads(line)["line"] for line in out.splitlines()] == [1, 3]
    assert f"line 2: {RAN_OUT} 0.1 s" in err


@pytest.mark.parametrize("command", ["solve", "count", "grade", "hint", "coach", "odds"])
def test_each_searching_command_takes_seconds(ticking, capsys, command):
    given = ["minesweeper", "1??\n???", "--mines=1"] if command == "odds" else ["sudoku", FAIR.id]
    assert main([command, *given, "--seconds=1e-10"]) == 1
    assert RAN_OUT in capsys.readouterr().err
    assert main([command, *given, "--seconds=0"]) == 2
    assert "seconds must be a number above 0" in capsys.readouterr().err
    assert main([command, *given, "--seconds=60"]) == 0
