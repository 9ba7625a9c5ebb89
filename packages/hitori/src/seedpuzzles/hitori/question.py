"""A puzzle in words, for data sets."""

from collections.abc import Sequence
from typing import Any

from seedcore.toolkit.questions import BLANKS, Question, grid_reply, introduction
from seedpuzzles.hitori.answers import SHADES


def _ask(puzzle: Any) -> Sequence[str]:
    rows = "\n".join(" ".join(str(number or ".") for number in row) for row in puzzle.numbers)
    return (
        introduction(puzzle) + (" A dot is a cell without a number." if "." in rows else ""),
        rows,
        grid_reply(puzzle, "digits") + " Write 1 for a shaded cell and 0 for a white one.",
    )


QUESTION = Question(_ask, signs=dict.fromkeys(BLANKS, "0") | dict.fromkeys(SHADES, "1"))
