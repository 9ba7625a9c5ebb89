"""Changes that leave a puzzle with no solution or with several."""

from typing import Any

from seedcore import Random
from seedcore.toolkit.spoilers import Draft, Spoilers, beside, put, where


def _move_region_border(board: Draft, puzzle: Any, random: Random) -> None:
    rows = board["regions"]
    region = {(r, c): rows[r][c] for r, c in where(rows, str.isalnum)}
    borders = [(a, b) for a in region for b in beside(a) if region.get(b, region[a]) != region[a]]
    cell, neighbour = random.choice(borders)
    rest = {other for other in region if region[other] == region[cell]} - {cell}
    reached = sorted(rest)[:1]
    for member in reached:
        reached += [other for other in beside(member) if other in rest and other not in reached]
    if 0 < len(reached) == len(rest):
        put(rows, cell, region[neighbour])


SPOILERS = Spoilers(to_none=_move_region_border, to_several=_move_region_border)
