"""What the fuzzer tries on Slitherlink alone."""

from collections.abc import Iterator
from typing import Any

from seedpuzzles import slitherlink
from tooling.fuzz.own import Fuzzing
from tooling.fuzz.spellings import permalinks, puzzlinks, sheets, with_blanks


def _spellings(puzzle: Any) -> Iterator[str]:
    yield from permalinks("loopy", puzzle.to_tatham())
    yield from puzzlinks(puzzle.to_puzzlink())
    yield from sheets([list(row) for row in puzzle.clues])
    yield from with_blanks(puzzle.clues, "-", "_", "-1")
    yield slitherlink.start(puzzle).to_text()


FUZZING = Fuzzing(spellings=_spellings)
