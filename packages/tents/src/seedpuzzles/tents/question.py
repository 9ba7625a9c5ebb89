"""A puzzle in words, for data sets."""

import re
from collections.abc import Sequence
from typing import Any

from seedcore.toolkit.questions import BLANKS, Question, grid_reply
from seedpuzzles.tents.formats.answers import SIGNS

_COUNT = re.compile(r"\d{1,2}|\?")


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
        grid_reply(puzzle, "symbols") + " Write T for a tree, 1 for a tent and 0 for the rest.",
    )


def _answer(puzzle: Any, rows: Sequence[str]) -> str:
    return "\n".join(" ".join(row.replace("#", "T")) for row in rows)


def _without_counts(reply: str) -> str:
    """A reply may draw the counts above its grid and on the left, or below it and on the right."""
    lines = reply.split("\n")
    for end, order in ((0, range(len(lines))), (-1, reversed(range(len(lines))))):
        heading, width = 0, 0
        for at in order:
            words = lines[at].replace("|", " ").split()
            is_numbers = all(map(_COUNT.fullmatch, words))
            if width and len(words) == width + 1 and _COUNT.fullmatch(words[end]):
                del words[end]
                lines[heading], lines[at] = "", " ".join(words)
            else:
                heading, width = at, len(words) if is_numbers and words[2:] else 0
    return "\n".join(lines)


_SIGNS = dict.fromkeys(BLANKS, "0") | SIGNS
QUESTION = Question(_ask, answer=_answer, signs=_SIGNS, tidy=_without_counts)
