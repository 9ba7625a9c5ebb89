"""Changes that leave a puzzle with no solution or with several."""

from typing import Any

from seedcore import Random
from seedcore.toolkit.spoilers import Draft, Spoilers


def _swap_triangle_sums(board: Draft, puzzle: Any, random: Random) -> None:
    """Of triangles on the rim, whose exposed edges are the likeliest to absorb the change."""
    figure = {(row, col) for row, col, _ in board["triangles"]}
    inner = {
        (r, c) for r, c in figure if {(r, c - 1), (r, c + 1), (r + (-1) ** (r + c), c)} <= figure
    }
    rim = [triangle for triangle in board["triangles"] if tuple(triangle[:2]) not in inner]
    one, other = random.choice([(a, b) for a in rim for b in rim if 0 < a[2] - b[2] <= 2])
    one[2], other[2] = other[2], one[2]


SPOILERS = Spoilers(to_none=_swap_triangle_sums, to_several=_swap_triangle_sums)
