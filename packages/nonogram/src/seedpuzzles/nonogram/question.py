"""A puzzle in words, for data sets."""

from collections.abc import Sequence
from typing import Any

from seedcore.arguments import listed
from seedcore.toolkit.questions import BLANKS, Question, grid_reply, spaced

_SIGNS = dict.fromkeys(BLANKS, "0") | dict.fromkeys("#\u25a0\u2588\u2b1b", "1")


def _ask(puzzle: Any) -> Sequence[str]:
    board = puzzle.board()
    clues = (
        "\n".join(f"{line} {n}: {listed(clue) or 'none'}" for n, clue in enumerate(board[key], 1))
        for line, key in (("Row", "rows"), ("Column", "columns"))
    )
    givens = board.get("givens")
    return (
        "Solve this nonogram. Each cell is filled or empty. A clue lists the lengths of the blocks "
        "of filled cells in its row from the left, or in its column from the top, in order. At "
        "least one empty cell lies between two blocks.",
        *clues,
        *([f"These cells are given (1 filled, 0 empty):\n{spaced(givens)}"] if givens else []),
        grid_reply(puzzle, "digits") + " Write 1 for a filled cell and 0 for an empty one.",
    )


QUESTION = Question(_ask, signs=_SIGNS)
