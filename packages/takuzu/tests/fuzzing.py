"""What the fuzzer tries on Takuzu alone."""

from collections.abc import Iterator
from typing import Any

from tooling.fuzz.own import Fuzzing
from tooling.fuzz.spellings import sheets, with_blanks


def _spellings(puzzle: Any) -> Iterator[str]:
    yield from sheets(puzzle.givens)
    yield from with_blanks(puzzle.givens, "-1", "2", "x")
    yield "".join(puzzle.givens)


FUZZING = Fuzzing(spellings=_spellings)
