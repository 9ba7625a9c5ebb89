"""A puzzle in words, for data sets."""

import re
from collections.abc import Sequence
from typing import Any

from seedcore.toolkit.questions import Question, grid_reply

_SUMS = re.compile(r"(?:\b\d\d?|-)?(?<!\\)\\(?![\\a-z])(?:\d\d?|-)?")
_SIGNS = dict.fromkeys("#X0\u25a0\u2588\u2b1b", "#")


def _ask(puzzle: Any) -> Sequence[str]:
    def spell(cell: Any) -> str:
        return "." if cell == 0 else f"{cell[0] or '-'}\\{cell[1] or '-'}" if any(cell) else "#"

    return (
        "Solve this Kakuro. Put a digit from 1 to 9 in each white cell, shown as a dot. The other "
        "cells are black. A black cell D\\A gives the sum D of the unbroken run of white cells "
        "below it, and the sum A of the run to its right. A dash stands for no sum, and # is a "
        "black cell with neither. No digit repeats within a run.",
        "\n".join(" ".join(map(spell, row)) for row in puzzle.board()["grid"]),
        grid_reply(puzzle, "cells") + " Write # for every black cell, with or without sums.",
    )


QUESTION = Question(_ask, signs=_SIGNS, tidy=lambda reply: _SUMS.sub("#", reply))
