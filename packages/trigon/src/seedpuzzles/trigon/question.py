"""A puzzle in words, for data sets."""

import re
from collections.abc import Sequence
from typing import Any

from seedcore.toolkit.questions import Question

_TRIANGLE = re.compile(
    r"\br(\d{1,3})c(\d{1,3})\b[^\d\n]{1,20}(\d)[^\d\n]{0,12}(\d)[^\d\n]{0,12}(\d)(?!\d)",
    re.I | re.A,
)


def _ask(puzzle: Any) -> Sequence[str]:
    board = puzzle.board()
    top = board["series"]
    triangles = (
        f"r{row + 1}c{col + 1} points {'down' if (row + col) % 2 else 'up'}, sum {total}"
        for row, col, total in board["triangles"]
    )
    givens = [
        f"The {side} side of r{row + 1}c{col + 1} is {digit}."
        for row, col, side, digit in board.get("givens", ())
    ]
    return (
        "Solve this Trigon. The figure is made of the triangles below; r2c5 is the one in row 2, "
        "column 5. Each has a left, a right and a flat side. Its right side is the left side of "
        "the triangle in the next column of its row, if there is one. If it points up, its flat "
        "side is that of the triangle in the next row of its column, if there is one. Put a digit "
        f"from 0 to {top} on every side, so that the three sides of each triangle add up to its "
        f"sum. Each unordered triple of digits from 000 to {str(top) * 3} is used by exactly one "
        "triangle. If exactly two sides of a triangle are shared with no other, those two hold "
        "the same digit.",
        "\n".join([*triangles, *givens]),
        "Answer with a line for each triangle, in the order above: its name, a colon, then its "
        "left, right and flat digits, separated by spaces.",
    )


def _answer(puzzle: Any, rows: Sequence[str]) -> str:
    return "\n".join(
        f"r{row + 1}c{col + 1}: {' '.join(rows[row][3 * col : 3 * col + 3])}"
        for row, col, _ in puzzle.board()["triangles"]
    )


def _find(puzzle: Any, text: str) -> list[str] | None:
    """From a line for each triangle. Of two lines for one triangle, the later counts."""
    sides = {(int(r) - 1, int(c) - 1): "".join(rest) for r, c, *rest in _TRIANGLE.findall(text)}
    figure = {(row, col) for row, col, _ in puzzle.board()["triangles"]}
    if not figure <= set(sides):
        return None
    height, width = puzzle.shape
    return [
        "".join(sides[row, col] if (row, col) in figure else "###" for col in range(width // 3))
        for row in range(height)
    ]


QUESTION = Question(_ask, answer=_answer, find=_find)
