"""A puzzle in words, for data sets."""

from collections.abc import Sequence
from typing import Any

from seedcore.toolkit.questions import BLANKS, Question, grid_reply, spaced
from seedpuzzles.akari.formats import BLOCKS, BULBS

_SIGNS = (
    dict.fromkeys(BLANKS, "0") | dict.fromkeys(BULBS, "1") | dict.fromkeys(f"#234{BLOCKS}", "#")
)


def _ask(puzzle: Any) -> Sequence[str]:
    return (
        "Solve this Akari. A dot is a white cell, and a digit or # is a wall. Put bulbs in white "
        "cells so that every white cell is lit. A bulb lights its own cell, and its row and column "
        "as far as a wall or the edge. No bulb may light another. A digit says how many bulbs "
        "share a side with that wall.",
        spaced(puzzle.walls),
        grid_reply(puzzle, "cells") + " Write 1 for a bulb, 0 for any other white cell, and # for "
        "every wall, with or without a digit.",
    )


QUESTION = Question(_ask, signs=_SIGNS)
