"""What the fuzzer tries on Killer Sudoku alone."""

from collections.abc import Iterator
from typing import Any

from seedcore.grid.cells import SYMBOLS
from tooling.fuzz.own import Fuzzing
from tooling.fuzz.spellings import permalinks


def _spellings(puzzle: Any) -> Iterator[str]:
    if puzzle.size != 9:
        return
    yield "".join(
        f".Cage~{total}" + "".join(f"~R{cell // 9 + 1}C{cell % 9 + 1}" for cell in cells)
        for total, cells in puzzle.cages
    )
    yield from permalinks("solo", puzzle.to_tatham())
    signs = {}
    for total, cells in puzzle.cages:
        reached = [cells[0]]
        signs[cells[0]] = (SYMBOLS + "abcdefghij")[total]
        for cell in reached:
            for step, arrow in ((1, "<"), (-1, ">"), (9, "^"), (-9, "v")):
                if cell + step in cells and cell + step not in reached:
                    reached.append(cell + step)
                    signs[cell + step] = arrow
    yield "".join(signs[cell] for cell in range(81))


FUZZING = Fuzzing(spellings=_spellings)
