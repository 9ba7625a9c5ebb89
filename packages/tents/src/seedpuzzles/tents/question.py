"""A puzzle in words, for data sets."""

from collections.abc import Sequence
from typing import Any

from seedcore.toolkit.questions import BLANKS, Question, grid_reply
from seedpuzzles.tents.formats.answers import SIGNS

_LETTERS = str.maketrans("#10", "TA.")


def _listed(counts: Sequence[int | None]) -> str:
    return " ".join("?" if count is None else str(count) for count in counts)


def _ask(puzzle: Any) -> Sequence[str]:
    unknown = " A ? may be any number." if None in puzzle.rows + puzzle.columns else ""
    return (
        "Solve this Tents puzzle. T is a tree and a dot is an empty cell. Put tents in empty cells "
        "so that tents and trees can be paired one to one, each tent directly above, below, left "
        "or right of its tree. No two tents touch, not even at a corner.",
        "\n".join(" ".join(row) for row in puzzle.trees),
        f"Tents in each row, from the top: {_listed(puzzle.rows)}\n"
        f"Tents in each column, from the left: {_listed(puzzle.columns)}{unknown}",
        grid_reply(puzzle, "symbols") + " Write T for a tree, A for a tent and a dot for the rest.",
    )


def _answer(puzzle: Any, rows: Sequence[str]) -> str:
    return "\n".join(" ".join(row.translate(_LETTERS)) for row in rows)


QUESTION = Question(_ask, answer=_answer, signs=dict.fromkeys(BLANKS, "0") | SIGNS)
