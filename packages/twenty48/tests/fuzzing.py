"""What the fuzzer tries on 2048 alone."""

from seedpuzzles import twenty48
from tooling.fuzz import examples, oracle
from tooling.fuzz.oracle import BUDGET, Target, accepted
from tooling.fuzz.own import Fuzzing
from tooling.fuzz.spellings import sheets


def _view(data: bytes) -> bool:
    view = oracle.data_of(data)
    accepted(twenty48.advise, view, budget=BUDGET)
    return accepted(twenty48.slide, view, "left") is not None


FUZZING = Fuzzing(
    spellings=lambda puzzle: sheets(list(puzzle.tiles)),
    targets={"views": Target(_view, lambda: examples.views("2048"))},
    plan='game = 2048\nlevels = ["easy"]\ndaily = false\npool = 20\n',
)
