"""What the fuzzer tries on FreeCell alone."""

from collections.abc import Iterator
from typing import Any

from tooling.fuzz.own import Fuzzing
from tooling.fuzz.spellings import table


def _spellings(puzzle: Any) -> Iterator[str]:
    yield f"Game #{puzzle.number}"
    yield table(([pile[row] for pile in puzzle.columns if pile[row:]] for row in range(7)), " ")
    first, second, *others = puzzle.columns
    yield f"Freecells:\n{table([first + second, (), *others], ' ')}"
    piles = ([":", *(card for card in pile if card[0] not in "A2")] for pile in puzzle.columns)
    yield f"Foundations: H-2 C-2 D-2 S-A\nFreecells: 2S - - -\n{table(piles, ' ')}"


FUZZING = Fuzzing(spellings=_spellings)
