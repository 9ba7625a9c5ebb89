"""What the fuzzer tries on Star Battle alone."""

import json
from collections.abc import Iterator
from typing import Any

from seedpuzzles import starbattle
from tooling.fuzz import oracle
from tooling.fuzz.oracle import Target, accepted
from tooling.fuzz.own import Fuzzing
from tooling.fuzz.spellings import puzzlinks, table

_SPLIT = ["AABCC", "ABBCC", "ABDDC", "EBDDC", "EEEDA"]
_PALETTES = (
    ["red", "light blue", "Green", "pink", "grey"],
    ["#f00", "#00ff00", "#0000ff", "rgb(1, 2, 3)", "#abc"],
    [chr(0x1F7E5 + number) for number in range(5)],
)


def _spellings(puzzle: Any) -> Iterator[str]:
    yield f"stars: {puzzle.stars}\n{table(puzzle.regions, ',')}"
    yield f"Difficulty: 3 stars, {puzzle.stars} stars per row\n{'/'.join(puzzle.regions)}"
    yield f"Tuesday (2\u2605)\n{puzzle.size} {puzzle.stars}\n{table(puzzle.regions, ' ')}"
    yield f"1*{','.join(''.join(starbattle.generate(1).regions))}"
    yield from puzzlinks(puzzle.to_puzzlink())
    yield from _grids()


def _grids() -> Iterator[str]:
    yield "\n".join(_SPLIT)
    for palette in _PALETTES:
        rows = [[palette[ord(letter) - ord("A")] for letter in row] for row in _SPLIT]
        yield "\n".join(map(",".join, rows))
        yield json.dumps(rows)


def _queens(data: bytes) -> bool:
    if puzzle := accepted(starbattle.parse, data, stars=1):
        assert puzzle.stars == 1
        oracle.try_puzzle(puzzle)
    return puzzle is not None


def _bare_grids() -> Iterator[str]:
    rows = starbattle.generate(1).regions
    yield from ("\n".join(rows), json.dumps({"colorRegions": rows}), *_grids())


FUZZING = Fuzzing(spellings=_spellings, targets={"queens": Target(_queens, _bare_grids)})
