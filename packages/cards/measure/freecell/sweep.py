"""FreeCell over many deals. With ``--million``, solves and replays every deal that seeds draw."""

import re
import statistics
import subprocess
import sys
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

from seedcore import Random
from seedpuzzles.cards import _engine, freecell
from tooling.benchmarks.support import program
from tooling.sweeps import checked, histogram, require

_SHARE = 10_000


def _solve_range(first: int) -> tuple[list[int], int, int]:
    """The lost deals of a share of the range, the moves of all others, and the most nodes."""
    from seedpuzzles.cards.freecell import checker

    lost, moves, nodes = [], 0, 0
    for number in range(first, first + _SHARE):
        puzzle = freecell.deal(number)
        verdict = freecell.winnability(puzzle)
        require(verdict.status != "unknown", f"deal {number} is undecided")
        if verdict:
            checker.replay(puzzle.columns, [None] * 4, verdict.moves)
            moves, nodes = moves + len(verdict.moves), max(nodes, verdict.nodes)
        else:
            lost.append(number)
    return lost, moves, nodes


def million() -> None:
    """Every deal is won and replayed by the checker, or is one of the eight and proved lost."""
    last = _engine.FREECELL_SEEDED_DEALS
    lost, moves, nodes = list[int](), 0, 0
    firsts = range(1, last, _SHARE)
    with ThreadPoolExecutor(2) as pool:
        for first, share in zip(firsts, pool.map(_solve_range, firsts), strict=True):
            lost, moves, nodes = lost + share[0], moves + share[1], max(nodes, share[2])
            print(f"up to {first + _SHARE - 1:,}: {len(lost)} lost", flush=True)
    require(tuple(lost) == freecell.UNWINNABLE, f"the lost deals are {lost}")
    won = last - len(lost)
    print(f"{won:,} wins replayed: mean {moves / won:.1f} moves, at most {nodes:,} nodes")
    print(f"proved lost: {lost}; {time.process_time():.0f} s of processor time")


def deals() -> None:
    """Deals equal those of pysol_cards."""
    from pysol_cards.cards import CardRenderer  # type: ignore[import-not-found, import-untyped, unused-ignore]
    from pysol_cards.deal_game import Game  # type: ignore[import-not-found, import-untyped, unused-ignore]
    from pysol_cards.random_base import RandomBase  # type: ignore[import-not-found, import-untyped, unused-ignore]

    random = Random("deals")
    numbers = [*range(1, 1001), *(random.between(1001, 2**31 - 2) for _ in range(999)), 2**31 - 1]
    for number in numbers:
        text = Game("freecell", number, RandomBase.DEALS_MS).calc_layout_string(CardRenderer(True))
        require(text.strip() == freecell.deal(number).to_text(), f"deal {number} differs")
    print(f"{len(numbers):,} deals equal those of pysol_cards")


def _fc_solve(board: str, *options: str) -> str:
    command = [program("fc-solve", "freecell-solver-bin"), *options, "-"]
    return subprocess.run(command, input=board + "\n", capture_output=True, text=True).stdout


def levels() -> None:
    """Seeded deals grade as asked, and fc-solve agrees on the cells that ten of each need."""
    for level in ("easy", "medium", "hard"):
        puzzles, grades = zip(*checked("freecell", "classic", level, 100), strict=True)
        cells = [grade.to_dict()["cells"] for grade in grades]
        for puzzle, needed in zip(puzzles[:10], cells, strict=False):
            for count in range(max(needed - 1, 0), needed + 1):
                said = _fc_solve(puzzle.to_text(), "--freecells-num", str(count), "-to", "01ABCDE")
                won = "This game is solveable" in said
                require(won == (count == needed), f"fc-solve disputes the cells of {puzzle.id}")
        print(f"{level}: cells needed {histogram(Counter(cells))}", flush=True)


def notation() -> None:
    """fc-solve reads our positions, and our rules accept its moves."""
    for number in range(1, 101):
        puzzle = freecell.deal(number)
        board = freecell.start(puzzle, freecell.solve(puzzle).moves[: number // 2]).to_text()
        said = _fc_solve(board, "-l", "lg", "-m", "-snx").partition("This game")[0]
        moves = re.findall(r"\b[1-8a-d][1-8a-dh](?:v\w)?\b", said)
        require(freecell.check(board, moves).solved, f"fc-solve's moves fail in deal {number}")
    print("fc-solve's wins from 100 of our positions replay")


def hints() -> None:
    """Hints win 200 deals from the start, and again after random moves that keep them winnable."""
    random, lengths, verdicts = Random("hints"), [], Counter[str]()
    for puzzle in freecell.generate_many(200, "SWEEP", level="any"):
        wandered = freecell.start(puzzle)
        for _ in range(30):
            after = wandered.play(random.choice(wandered.legal_moves()))
            verdict = freecell.winnability(after)
            verdicts[verdict.status] += 1
            wandered = after if verdict else wandered
        for state in (freecell.start(puzzle), wandered):
            before = len(state.history)
            while not state.solved:
                require(len(state.history) < 400, f"hints do not finish {puzzle.id}")
                state = state.play_all(freecell.hint(state).moves)
            lengths.append(len(state.history) - before)
    print(f"hints won {len(lengths)} games, in a mean of {statistics.mean(lengths):.1f} moves")
    print(f"positions after a random move: {dict(verdicts)}")


if __name__ == "__main__":
    for part in [million] if "--million" in sys.argv else [deals, notation, levels, hints]:
        part()
