"""A puzzle in words, for data sets."""

from collections.abc import Sequence
from typing import Any

from seedcore.toolkit.questions import Question, grid_reply, spaced


def _ask(puzzle: Any) -> Sequence[str]:
    board = puzzle.board()
    twins = " No two rows are the same, and no two columns are." if board["distinct_lines"] else ""
    return (
        "Solve this Takuzu. Fill the grid with 0s and 1s. Each row and each column has as many 0s "
        f"as 1s, and never three equal digits next to one another.{twins} Keep the given digits; "
        "a dot is an empty cell.",
        spaced(board["givens"]),
        grid_reply(puzzle, "digits"),
    )


QUESTION = Question(_ask)
