"""Changes that leave a puzzle with no solution or with several."""

from collections.abc import Iterable
from itertools import groupby
from typing import Any

from seedcore import Random
from seedcore.toolkit.spoilers import (
    Draft,
    Spoilers,
    put,
    solution_rows,
)


def _swap_line_clues(board: Draft, puzzle: Any, random: Random) -> None:
    clues = board[random.choice(("rows", "columns"))]
    at = random.below(len(clues) - 1)
    clues[at], clues[at + 1] = clues[at + 1], clues[at]


def _flip_pixel(board: Draft, puzzle: Any, random: Random) -> None:
    def clue(line: Iterable[str]) -> list[int]:
        return [len(list(block)) for symbol, block in groupby(line) if symbol == "1"]

    rows = solution_rows(puzzle)
    row, col = random.below(len(rows)), random.below(len(rows[0]))
    put(rows, (row, col), "10"[int(rows[row][col])])
    board["rows"], board["columns"] = [*map(clue, rows)], [*map(clue, zip(*rows, strict=True))]


SPOILERS = Spoilers(to_none=_swap_line_clues, to_several=_flip_pixel)
