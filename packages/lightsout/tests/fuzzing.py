"""What the fuzzer tries on Lights Out alone."""

from collections.abc import Iterator
from typing import Any

from seedpuzzles import lightsout
from tooling.fuzz.own import Fuzzing
from tooling.fuzz.spellings import hex_of, permalinks, sheets


def _spellings(puzzle: Any) -> Iterator[str]:
    yield from sheets(list(puzzle.lights))
    yield "\n".join(puzzle.lights).replace("0", "-").replace("1", "x")
    dark = lightsout.start(lightsout.parse(["0" * puzzle.width] * puzzle.height))
    effects = "".join("".join(dark.play(move).lights) for move in dark.legal_moves())
    game_id = f"{puzzle.width}x{puzzle.height}:{hex_of(effects)},{hex_of(''.join(puzzle.lights))}"
    yield from (game_id, *permalinks("flip", game_id))


FUZZING = Fuzzing(spellings=_spellings)
