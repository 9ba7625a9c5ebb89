"""A puzzle in words, for data sets."""

from collections.abc import Sequence
from typing import Any

from seedcore.toolkit.questions import BLANKS, Question, grid_reply

_SIGNS = dict.fromkeys(BLANKS, "0") | dict.fromkeys("*\u2605\u2606\u2b50", "1")


def _ask(puzzle: Any) -> Sequence[str]:
    board = puzzle.board()
    stars = f"{board['stars']} star" + ("s" if board["stars"] > 1 else "")
    return (
        "Solve this Star Battle. Cells with the same letter form a region. Place stars so that "
        f"each row, each column and each region holds exactly {stars}. No two stars touch, not "
        "even at a corner.",
        "\n".join(" ".join(row) for row in board["regions"]),
        grid_reply(puzzle, "digits") + " Write 1 for a star and 0 for any other cell.",
    )


QUESTION = Question(_ask, signs=_SIGNS)
