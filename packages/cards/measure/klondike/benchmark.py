"""Klondike against lonelybot, whose ``lonecli`` is named by the variable ``LONELYBOT``."""

import csv
import os
import re
from collections.abc import Iterator
from functools import partial
from itertools import chain
from typing import NamedTuple

import seedcore
from seedpuzzles.bench import Comparison, Contender, Seconds, run_command
from seedpuzzles.cards import deck, klondike
from tooling.benchmarks import support


class Deal(NamedTuple):
    """A deal of the corpus, with its verdict and the states that lonelybot visited for it."""

    puzzle: klondike.Puzzle
    verdict: str
    evidence: str
    visits: int


def corpus_deals(draw: int, name: str = "klondike_deals") -> list[Deal]:
    """A corpus file at one draw."""
    with support.corpus(f"cards/{name}.tsv").open() as file:
        return [
            Deal(
                klondike.Puzzle(draw, row["tableau"].split("/"), row["stock"]),
                row[f"draw{draw}"],
                row[f"draw{draw}_evidence"],
                int(row[f"draw{draw}_visits"]),
            )
            for row in csv.DictReader(file, delimiter="\t")
        ]


def _exact_seed(puzzle: klondike.Puzzle) -> int:
    """The peer names a deal by the swaps that make it of a sorted deck, in the factorial base."""
    ordered = [rank + suit for rank in deck.RANKS for suit in "HDCS"]
    cards, seed = [*chain(*puzzle.tableau), *puzzle.stock], 0
    while cards:
        place = cards.index(ordered.pop())
        seed = seed * len(cards) + place
        cards[place] = cards[-1]
        cards.pop()
    return seed


def _peer(program: str, puzzle: klondike.Puzzle) -> Seconds:
    """The time that the peer reports for its search."""
    output = run_command([program, "solve", "exact", _exact_seed(puzzle), puzzle.draw])
    if "Solvable in" not in output or not (match := re.search(r"Run in ([\d.]+) ms", output)):
        raise RuntimeError(f"lonelybot does not win {puzzle.to_line()}")
    return Seconds(float(match[1]) / 1000)


def _peer_total(program: str, puzzles: list[klondike.Puzzle]) -> Seconds:
    return Seconds(sum(_peer(program, puzzle).value for puzzle in puzzles))


def _solve_all(puzzles: list[klondike.Puzzle]) -> None:
    support.drain(map(klondike.solve, puzzles))


def comparisons() -> Iterator[Comparison]:
    """The time to a win, on every winnable deal of the corpus."""
    if not (program := os.environ.get("LONELYBOT")):
        print("lonelybot's rows are left out: set LONELYBOT to the path of its lonecli")
        return
    for draw in (3, 1):
        puzzles = [deal.puzzle for deal in corpus_deals(draw) if deal.verdict == "winnable"]
        yield Comparison(
            f"win draw {draw}, mean deal",
            Contender("ours", partial(_solve_all, puzzles), len(puzzles)),
            Contender("lonelybot", partial(_peer_total, program, puzzles), len(puzzles)),
            1,
            rounds=3,
        )


def figures() -> Iterator[str]:
    """The time that dealing takes, and the share of deals that a small search decides."""
    yield from support.generation_spread(seedcore.game("klondike"), klondike.variants, 1000)
    yield "\n| Corpus deals decided | Within | Ours, by nodes | lonelybot, by visits |"
    yield "|---|---|---|---|"
    for draw in (3, 1):
        deals = corpus_deals(draw)
        verdicts = [klondike.winnability(deal.puzzle, budget=5_000_000) for deal in deals]
        for limit in (50_000, 5_000_000):
            ours = sum(one.status != "unknown" and one.nodes <= limit for one in verdicts)
            peer = sum(deal.visits <= limit for deal in deals)
            yield f"| draw {draw} | {limit:,} | {ours / len(deals):.1%} | {peer / len(deals):.1%} |"
