"""A puzzle in words, for data sets."""

from collections.abc import Sequence
from typing import Any

from seedcore.toolkit.questions import Question, grid_reply, spaced


def _ask(puzzle: Any) -> Sequence[str]:
    board, size = puzzle.board(), puzzle.shape[0]
    sides = (
        f"From the {side}, {lines} 1 to {size}: {' '.join(str(n or '-') for n in board[side])}"
        for lines, pair in (("columns", ("top", "bottom")), ("rows", ("left", "right")))
        for side in pair
    )
    return (
        f"Solve this Skyscrapers puzzle. Fill the {size}x{size} grid with towers so that each row "
        f"and each column holds every height from 1 to {size} once. A clue tells how many towers "
        "are seen when looking along its row or column from that side; a tower hides all lower "
        "ones behind it. A dash is no clue. Keep any given heights; a dot is an empty cell.",
        "\n".join(sides),
        spaced(board["givens"]),
        grid_reply(puzzle, "heights"),
    )


QUESTION = Question(_ask)
