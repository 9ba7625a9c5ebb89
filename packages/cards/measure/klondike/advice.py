"""How often following the hints that do not peek wins, and how long each takes."""

import time
from statistics import quantiles

from seedpuzzles.cards import klondike
from tooling.sweeps import require

DEALS = 200
SEED = "HELD2"
"""The look-ahead was tuned on other deals."""
_LONGEST_GAME = 400


def follow(state: klondike.State, peek: bool, times: list[float] | None = None) -> bool:
    """Whether following hints wins. The processor time of each is added to ``times``."""
    for _ in range(_LONGEST_GAME):
        if state.solved or state.lost:
            break
        began = time.process_time()
        hint = klondike.hint(state, peek=peek)
        if times is not None:
            times.append(time.process_time() - began)
        state = state.play_all(hint.moves)
    require(state.solved or state.lost, f"the hints of {state.puzzle.id} loop")
    return state.solved


def wins() -> None:
    """Prints a row for each variant. Hints must win half of the medium deals."""
    print(f"| Won, of {DEALS} | easy | medium | hard | any | Median | 99th percentile | Slowest |")
    print("|---" * 8 + "|")
    for variant, levels in klondike.variants.items():
        times: list[float] = []
        won = {}
        for level in levels:
            puzzles = klondike.generate_many(DEALS, SEED, variant=variant, level=level)
            won[level] = sum(follow(klondike.start(puzzle), False, times) for puzzle in puzzles)
        cuts = quantiles(times, n=100)
        spread = (f"{1000 * seconds:.2g} ms" for seconds in (cuts[49], cuts[98], max(times)))
        print("|", " | ".join([variant, *map(str, won.values()), *spread]), "|", flush=True)
        require(2 * won["medium"] >= DEALS, "hints win under half of the medium deals")
        require(won["easy"] > won["medium"] > won["hard"], "the levels feel alike")


if __name__ == "__main__":
    wins()
