"""A puzzle in words, for data sets."""

import re
from collections.abc import Sequence
from typing import Any

from seedcore.grid.cells import name
from seedcore.toolkit.questions import CELL_NAMES, Question, grid_reply, spaced

_SIGNED_ROW = re.compile(r"(?m)^(?=.* [=x\xd7] )[ |]*+[01](?: [ |=x\xd7]*+[01]){3,}+[ |]*+$")
_SIGN_LINE = re.compile(r"(?m)(?<=[01|]\n)[-+| ]*+(?:[=x\xd7](?!=)[-+| ]*+)++\n")


def _ask(puzzle: Any) -> Sequence[str]:
    board = puzzle.board()
    twins = " No two rows are the same, and no two columns are." if board["distinct_lines"] else ""
    return (
        "Solve this Takuzu. Fill the grid with 0s and 1s. Each row and each column has as many 0s "
        f"as 1s, and never three equal digits next to one another.{twins} Keep the given digits; "
        "a dot is an empty cell.",
        spaced(board["givens"]),
        *_signs(puzzle),
        grid_reply(puzzle, "digits"),
    )


def _signs(puzzle: Any) -> Sequence[str]:
    width, words = puzzle.shape[1], {"=": "are equal", "x": "differ"}
    lines = [f"{name(a, width)} and {name(b, width)} {words[sign]}" for a, b, sign in puzzle.signs]
    heading = f"Each line below says whether two cells hold equal or different digits. {CELL_NAMES}"
    return (heading, "\n".join(lines)) if lines else ()


def _without_signs(reply: str) -> str:
    """A reply may draw the signs into its grid, within rows and on lines between them."""
    reply = _SIGNED_ROW.sub(lambda row: " ".join(re.findall("[01]", row[0])), reply)
    return _SIGN_LINE.sub("", reply)


QUESTION = Question(_ask, tidy=_without_signs)
