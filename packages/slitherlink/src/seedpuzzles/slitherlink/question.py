"""A puzzle in words, for data sets. The answer is the cells that lie inside the loop."""

from collections.abc import Sequence
from typing import Any

from seedcore.toolkit.questions import Question, spaced
from seedpuzzles.slitherlink import diagram


def _shape(puzzle: Any) -> tuple[int, int]:
    return len(puzzle.clues), len(puzzle.clues[0])


def _ask(puzzle: Any) -> Sequence[str]:
    height, width = _shape(puzzle)
    return (
        f"Solve this Slitherlink. The grid has {height} rows of {width} square cells. Draw one "
        "closed loop along the sides of the cells, which never touches or crosses itself. It may "
        "run along the border. A number says how many of the four sides of its cell are on the "
        "loop; a dot is a cell without a number.",
        spaced(puzzle.clues),
        f"Answer with the whole grid: {height} lines of {width} digits, separated by spaces, with "
        "1 for a cell inside the loop and 0 for a cell outside it.",
    )


QUESTION = Question(_ask, answer=lambda _, rows: spaced(diagram.inside(rows)), shape=_shape)
