"""Verdicts against the corpus and against searches without pruning, then hints and levels."""

import resource
import subprocess
from collections import Counter
from itertools import islice
from statistics import mean

from seedcore import Random
from seedpuzzles.cards import klondike
from seedpuzzles.cards.klondike import checker
from tooling.sweeps import checked, require

from .advice import follow, wins
from .benchmark import corpus_deals


def verdicts(draw: int) -> None:
    """Every corpus deal and hard case, with the default budget."""
    counts: Counter[tuple[str, str]] = Counter()
    lengths = []
    for puzzle, known, evidence, _ in corpus_deals(draw) + corpus_deals(
        draw, "klondike_hard_cases"
    ):
        verdict = klondike.winnability(puzzle)
        agrees = verdict.status in (known, "unknown") or evidence == "lonelybot-only"
        require(agrees, f"{puzzle.to_line()} is {known}, not {verdict.status}")
        if verdict:
            won = checker.replay(draw, puzzle.tableau, puzzle.stock, verdict.moves)
            require(won, f"the moves do not win {puzzle.to_line()}")
            lengths.append((len(verdict.moves), verdict.moves.count("draw")))
        counts[known, verdict.status] += 1
    moves, draws = map(mean, zip(*lengths, strict=True))
    print(f"draw {draw}, known and found: {dict(counts)}; {moves:.0f} moves, {draws:.0f} draws")
    winnable = sum(count for (known, _), count in counts.items() if known == "winnable")
    require(counts["winnable", "winnable"] >= 0.98 * winnable, "under 98% of the wins are found")


def peeking(variant: str, count: int) -> None:
    """Hints win plain shuffles, from the deal and after random moves that keep them winnable."""
    random = Random(variant)
    shuffles = klondike.generate_many(2 * count, "SWEEP", variant=variant, level="any")
    puzzles = list(
        islice((one for one in shuffles if klondike.winnability(one, budget=10**6)), count)
    )
    for puzzle in puzzles:
        start = state = klondike.start(puzzle)
        for _ in range(random.between(10, 60)):
            after = state.play(random.choice(state.legal_moves()))
            state = after if klondike.winnability(after, budget=20_000) else state
        require(follow(start, True) and follow(state, True), f"hints do not win {puzzle.id}")
    print(f"{variant}: peeking hints win {len(puzzles)} deals, also after random moves")


def disguised(state: klondike.State, seen: set[str | None], random: Random) -> klondike.State:
    """The same moves on a deal whose unseen cards are shuffled."""
    piles = [*state.puzzle.tableau, state.puzzle.stock]
    unseen = [card for pile in piles for card in pile if card not in seen]
    random.shuffle(unseen)
    *tableau, stock = [[card if card in seen else unseen.pop() for card in pile] for pile in piles]
    return klondike.start(klondike.Puzzle(state.puzzle.draw, tableau, stock), state.history)


def fairness(variant: str, count: int) -> None:
    """Each hint of whole games stays the same when the unseen cards are shuffled."""
    random, hints = Random(variant), 0
    for puzzle in klondike.generate_many(count, "SWEEP", variant=variant, level="any"):
        state = klondike.start(puzzle)
        seen = set[str | None]().union(*state.view()["tableau"])
        while not (state.solved or state.lost):
            hint, hints = klondike.hint(state), hints + 1
            require(klondike.hint(disguised(state, seen, random)) == hint, f"{puzzle.id} peeks")
            for move in hint.moves:
                view = (state := state.play(move)).view()
                seen = seen.union(view["waste"], *view["tableau"])
    print(f"{variant}: {hints} hints of {count} games do not depend on unseen cards")


def levels(variant: str, count: int) -> None:
    """Each deal passes the checker."""
    for level in ("easy", "medium", "hard"):
        passed = sum(1 for _ in checked("klondike", variant, level, count))
        print(f"{variant} {level}: {passed} deals pass the checker")


if __name__ == "__main__":
    for draw in (3, 1):
        verdicts(draw)
    megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024
    print(f"peak memory of the process: {megabytes} MB")
    require(megabytes < 512, "a search with the default budget takes 512 MB or more")
    for variant in klondike.variants:
        peeking(variant, 200)
        fairness(variant, 30)
        levels(variant, 200)
    wins()
    reduced_decks = "cargo test -q -p seedpuzzles-cards --test klondike -- --ignored --nocapture"
    require(subprocess.call(reduced_decks.split()) == 0, "pruning changes a verdict")
