"""What the fuzzer tries on the sliding puzzle alone."""

from collections.abc import Iterator
from typing import Any

from tooling.fuzz.own import Fuzzing
from tooling.fuzz.spellings import permalinks, sheets


def _spellings(puzzle: Any) -> Iterator[str]:
    yield from sheets(list(puzzle.tiles))
    game_id = f"{puzzle.size}x{puzzle.size}:{puzzle.to_line().replace(' ', ',')}"
    yield from (game_id, *permalinks("fifteen", game_id))


FUZZING = Fuzzing(spellings=_spellings)
