"""What the fuzzer tries on Hitori alone."""

from collections.abc import Iterator
from typing import Any

from tooling.fuzz.own import Fuzzing
from tooling.fuzz.spellings import permalinks, puzzlinks, sheets


def _spellings(puzzle: Any) -> Iterator[str]:
    yield from sheets(puzzle.numbers)
    yield from puzzlinks(puzzle.to_puzzlink())
    yield from permalinks("singles", puzzle.to_tatham())


FUZZING = Fuzzing(spellings=_spellings)
