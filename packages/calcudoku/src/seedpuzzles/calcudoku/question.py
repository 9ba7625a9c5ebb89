"""A puzzle in words, for data sets."""

from collections.abc import Sequence
from typing import Any

from seedcore.grid.cells import name
from seedcore.toolkit.questions import CELL_NAMES, Question, grid_reply
from seedpuzzles.calcudoku.formats import clues

_MEANINGS = {
    "+": "With +, they add up to it.",
    "*": "With *, they multiply to it.",
    "-": "With -, it is the larger of the two minus the smaller.",
    "/": "With /, it is the larger of the two divided by the smaller.",
    "?": "With ?, the operation is hidden: it is their sum or their product, or in a cage of two "
    "cells also their difference or the larger divided by the smaller.",
    "=": "A cage of one cell holds its target.",
}


def _ask(puzzle: Any) -> Sequence[str]:
    size, cages = puzzle.size, puzzle.cages
    signs = {cage.sign for cage in cages}
    lines = (" ".join([clues.write(c), *(name(cell, size) for cell in c.cells)]) for c in cages)
    return (
        f"Solve this Calcudoku. Fill the {size}x{size} grid so that each row and each column holds "
        f"every number from 1 to {size} once. The numbers in each cage must give its target. "
        + "".join(f"{words} " for sign, words in _MEANINGS.items() if sign in signs)
        + "A number may repeat in a cage, but not in a row or a column.",
        f"Each line below is a cage's target and operation, and then its cells. {CELL_NAMES}",
        "\n".join(lines) or "(There are none.)",
        grid_reply(puzzle, "numbers"),
    )


QUESTION = Question(_ask)
