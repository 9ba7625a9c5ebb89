"""What the fuzzer tries on Hashi alone."""

from collections.abc import Iterator

from seedpuzzles.hashi import Puzzle
from tooling.fuzz.own import Fuzzing
from tooling.fuzz.spellings import permalinks, puzzlinks, sheets, with_blanks


def _spellings(puzzle: Puzzle) -> Iterator[str | bytes]:
    yield from permalinks("bridges", puzzle.to_tatham())
    yield from puzzlinks(puzzle.to_puzzlink())
    if puzzle.width == puzzle.height:
        yield from sheets(puzzle.islands)
        yield from with_blanks(puzzle.islands, "0", "-", "_")


FUZZING = Fuzzing(spellings=_spellings)
