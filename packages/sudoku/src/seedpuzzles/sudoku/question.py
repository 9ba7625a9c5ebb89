"""A puzzle in words, for data sets."""

from collections.abc import Sequence
from typing import Any

from seedcore.toolkit.questions import Question, boxed_rules, grid_reply, spaced


def _ask(puzzle: Any) -> Sequence[str]:
    return (
        f"Solve this Sudoku. {boxed_rules(puzzle)} Keep the given numbers; a dot is an empty cell.",
        spaced(puzzle.board()["givens"]),
        grid_reply(puzzle, "numbers"),
    )


QUESTION = Question(_ask)
