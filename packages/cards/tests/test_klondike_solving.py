import csv
import subprocess
import sys

import pytest

from seedcore import BudgetExceeded, IllegalMove, NoSolution, Random
from seedcore.testing import corpus
from seedpuzzles.cards import klondike
from seedpuzzles.cards.klondike import checker

VARIANTS = list(klondike.variants)
UNDECIDED = "klondike.draw-3.any.1.2224H"


def shuffles(variant, status, count):
    deals = klondike.generate_many(200, "TEST", variant=variant, level="any")
    found = (deal for deal in deals if klondike.winnability(deal, budget=5000).status == status)
    return [next(found) for _ in range(count)]


def follow(state, **options):
    techniques = set()
    for _ in range(400):
        if state.solved or state.lost:
            return state, techniques
        hint = klondike.hint(state, **options)
        techniques |= {step.technique for step in hint.steps}
        state = state.play_all(hint.moves)
    pytest.fail("the hints loop")


def rows_of(name):
    with corpus(f"cards/{name}.tsv").open() as file:
        return list(csv.DictReader(file, delimiter="\t"))


@pytest.mark.parametrize("draw", [3, 1])
def test_corpus_verdicts_agree_and_wins_replay(draw):
    winnable = won = 0
    for row in rows_of("klondike_deals") + rows_of("klondike_hard_cases"):
        puzzle = klondike.Puzzle(draw, row["tableau"].split("/"), row["stock"])
        verdict = klondike.winnability(puzzle, budget=100_000)
        assert verdict.status in (row[f"draw{draw}"], "unknown"), row["id"]
        assert checker.replay(draw, puzzle.tableau, puzzle.stock, verdict.moves) == bool(verdict)
        winnable += row[f"draw{draw}"] == "winnable"
        won += bool(verdict)
    assert won >= 0.98 * winnable > 400


def test_the_rules_accept_another_solvers_solutions():
    deals = {row["id"]: row for row in rows_of("klondike_deals") + rows_of("klondike_hard_cases")}
    for row in rows_of("klondike_solutions"):
        deal = deals[row["id"]]
        puzzle = klondike.Puzzle(row["draw"], deal["tableau"].split("/"), deal["stock"])
        assert klondike.check(puzzle, row["moves"]).solved


@pytest.mark.parametrize("variant", VARIANTS)
def test_no_card_move_of_a_solution_can_be_left_out(variant):
    for puzzle in klondike.generate_many(5, "TEST", variant=variant, level="hard"):
        moves = klondike.solve(puzzle).moves
        state = klondike.start(puzzle)
        views = [str((state := state.play(move)).view()) for move in moves]
        assert len(set(views)) == len(views)
        for index in (index for index, move in enumerate(moves) if move != "draw"):
            assert not klondike.check(puzzle, moves[:index] + moves[index + 1 :]).solved


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_lost_deal_is_lost_or_unknown_and_never_labelled(variant):
    puzzle = max(shuffles(variant, "unwinnable", 3), key=lambda p: klondike.winnability(p).nodes)
    assert (puzzle.label, klondike.grade(puzzle).level) == ("not guaranteed", "unwinnable")
    assert klondike.winnability(puzzle, budget=1).status == "unknown"
    with pytest.raises(NoSolution):
        klondike.hint(puzzle, peek=True)
    with pytest.raises(BudgetExceeded):
        klondike.hint(puzzle, peek=True, budget=1)
    forged = klondike.from_dict(puzzle.to_dict() | {"id": f"klondike.{variant}.easy.1.A7K3Q"})
    assert (forged.level, forged.label) == ("easy", "not guaranteed")
    end, _ = follow(klondike.start(puzzle))
    assert end.lost
    assert not klondike.start(puzzle).lost
    with pytest.raises(IllegalMove, match="already lost"):
        klondike.hint(end)


@pytest.mark.parametrize("variant", VARIANTS)
def test_peeking_hints_win_after_random_moves(variant):
    random = Random(variant)
    for puzzle in shuffles(variant, "winnable", 6):
        state = klondike.start(puzzle)
        for _ in range(40):
            after = state.play(random.choice(state.legal_moves()))
            state = after if klondike.winnability(after, budget=5000) else state
        assert follow(state, peek=True)[0].solved


def test_fair_hints_win_easy_deals_far_more_often_and_use_every_technique():
    wins, used = dict.fromkeys(("easy", "hard"), 0), set()
    for level in wins:
        for puzzle in klondike.generate_many(15, "TEST", level=level):
            assert puzzle.label == "winnable"
            end, techniques = follow(klondike.start(puzzle))
            assert end.solved or not klondike.winnability(end)
            wins[level] += end.solved
            used |= techniques
    assert wins["easy"] >= 11
    assert wins["hard"] <= wins["easy"] // 2
    assert used == set(klondike.techniques) - {"look ahead"}


@pytest.mark.skipif(sys.platform != "linux", reason="reads the peak memory as Linux reports it")
def test_memory_follows_the_budget():
    # The verdict shows that the whole budget was spent.
    program = f"""
import re
from seedpuzzles.cards import klondike
peak = lambda: int(re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1])
before = peak()
print(klondike.winnability({UNDECIDED!r}, budget=1_500_000).status, peak() - before)
"""
    status, kilobytes = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert status == "unknown"
    assert int(kilobytes) * 1024 < 32 * 1_500_000


def test_a_twin_may_take_a_place_that_its_double_then_leaves():
    # The win puts 3D on 4S to send 3H home, and only then is 4C wanted.
    moves = (
        "AD:1F 6C:67 @ @ @ @ @ AC:WF 9D:54 @ @ @ @ @ @ @ @ @ @ @ 8S:W4 7H:74 2D:7F @ @ @ @ @ @ "
        "2S:W7 2C:WF 5H:24 @ @ @ 4S:W4 3H:72 "
    )
    state = klondike.start("klondike.draw-3.any.1.9KRYJVKXHAMKKZTUZMFNUDLQAG", moves)
    assert state.play_all(klondike.winnability(state).moves).solved
