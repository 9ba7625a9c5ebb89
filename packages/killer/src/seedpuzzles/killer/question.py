"""A puzzle in words, for data sets."""

from collections.abc import Sequence
from typing import Any

from seedcore.toolkit.questions import CELL_NAMES, Question, boxed_rules, grid_reply


def _ask(puzzle: Any) -> Sequence[str]:
    size = puzzle.shape[0]
    cages = (
        f"{total}: {' '.join(f'r{cell // size + 1}c{cell % size + 1}' for cell in cells)}"
        for total, cells in puzzle.board()["cages"]
    )
    return (
        f"Solve this Killer Sudoku. {boxed_rules(puzzle)} The numbers in a cage all differ, and "
        f"add up to its sum. {CELL_NAMES} Each line below is a cage's sum and its cells.",
        "\n".join(cages),
        grid_reply(puzzle, "numbers"),
    )


QUESTION = Question(_ask)
