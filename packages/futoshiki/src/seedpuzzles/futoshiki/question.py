"""A puzzle in words, for data sets."""

import re
from collections.abc import Sequence
from typing import Any

from seedcore.grid.cells import name
from seedcore.toolkit.questions import CELL_NAMES, Question, grid_reply, spaced


def _ask(puzzle: Any) -> Sequence[str]:
    size = puzzle.size
    signs = (f"{name(low, size)} < {name(high, size)}" for low, high in puzzle.less)
    return (
        f"Solve this Futoshiki. Fill the {size}x{size} grid so that each row and each column holds "
        f"every number from 1 to {size} once. Keep any given numbers; a dot is an empty cell.",
        spaced(puzzle.givens),
        f"In each line below, the first cell holds a smaller number than the second. {CELL_NAMES}",
        "\n".join(signs) or "(There are none.)",
        grid_reply(puzzle, "numbers"),
    )


def _without_signs(reply: str) -> str:
    """A reply may draw the signs into its grid."""
    return re.sub(r"(?m)^[ \t^v]*[\^v][ \t]*\n|(?<=\d) *[<>] *(?=\d)", _gap, reply)


def _gap(match: re.Match[str]) -> str:
    return "" if match[0].endswith("\n") else " "


QUESTION = Question(_ask, tidy=_without_signs)
