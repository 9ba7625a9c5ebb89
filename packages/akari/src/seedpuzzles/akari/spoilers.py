"""Changes that leave a puzzle with no solution or with several."""

from typing import Any

from seedcore import Random
from seedcore.toolkit.spoilers import Draft, Spoilers, beside, put, where


def _change_number(board: Draft, puzzle: Any, random: Random) -> None:
    rows = board["walls"]
    if numbered := where(rows, str.isdigit):
        row, col = random.choice(numbered)
        room = len(set(beside((row, col))) & set(where(rows, ".".__eq__)))
        old = int(rows[row][col])
        if others := [new for new in (old - 1, old + 1) if 0 <= new <= room]:
            put(rows, (row, col), str(random.choice(others)))


def _drop_number(board: Draft, puzzle: Any, random: Random) -> None:
    if numbered := where(board["walls"], str.isdigit):
        put(board["walls"], random.choice(numbered), "#")


SPOILERS = Spoilers(to_none=_change_number, to_several=_drop_number)
