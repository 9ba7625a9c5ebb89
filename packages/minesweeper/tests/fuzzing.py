"""What the fuzzer tries on Minesweeper alone."""

import json
from collections.abc import Iterator
from typing import Any

from seedpuzzles import minesweeper
from tooling.fuzz import examples, oracle
from tooling.fuzz.oracle import BUDGET, Target, accepted
from tooling.fuzz.own import Fuzzing
from tooling.fuzz.spellings import hex_of, permalinks, table


def _spellings(puzzle: Any) -> Iterator[str | bytes]:
    rows, data = minesweeper.layout(puzzle), puzzle.to_mbf()
    yield from (data, data.hex(" "), "\n".join(rows), json.dumps(rows), table(rows, ";"))
    yield minesweeper.parse(rows).to_text()
    yield f"{puzzle.height} {puzzle.width}\n{table(rows, '')}\n0 0"
    yield f"{puzzle.width}x{puzzle.height}x{puzzle.mines}\n{table(rows, ' ')}"
    bits = hex_of("".join(rows).translate(str.maketrans(".*", "01")))
    yield f"{puzzle.width}x{puzzle.height}:u{bits}"
    yield f"{puzzle.width}x{puzzle.height}:m{bits}"
    yield from permalinks("mines", f"{puzzle.width}x{puzzle.height}:u{bits}")


def _view(data: bytes) -> bool:
    view = oracle.data_of(data)
    chances = accepted(minesweeper.probabilities, view, budget=100 * BUDGET)
    assert all(0 <= chance <= 1 for row in chances or () for chance in row)
    accepted(minesweeper.advise, view, budget=BUDGET)
    accepted(minesweeper.probabilities, data, 3, budget=BUDGET)
    return chances is not None


def _views() -> Iterator[str]:
    yield from examples.views("minesweeper")
    yield from ("4x3x2\n01HH\n01HH\n01HH", "{'board': [[1, -1], [-1, -1]], 'mines': 1}")


FUZZING = Fuzzing(
    spellings=_spellings,
    targets={"views": Target(_view, _views)},
    ids=[
        "minesweeper.no-guess-9x9-10.beginner.1.2026-12-25",
        "minesweeper.classic-9x9-10.beginner.1.2026-12-25",
    ],
    plan='game = "minesweeper"\nvariant = "classic-9x9-10"\nfallback = "classic"\n',
)
