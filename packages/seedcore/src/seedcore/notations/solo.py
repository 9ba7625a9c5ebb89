"""The walls of cages and of jigsaw regions in a game id of Simon Tatham's Solo.

They are told over the pairs of cells of ``graphs.sides``, with one more wall at the end. Each is a
letter for the pairs without a wall before it: ``_`` for none, and ``a`` for one.
"""

import math
from collections.abc import Sequence

from seedcore import graphs
from seedcore.errors import InvalidPuzzle, Unsupported, quoted

__all__ = ["read_walls", "write_walls"]

_GAPS = "_abcdefghijklmnopqrstuvwx"


def read_walls(letters: str, size: int) -> list[int]:
    """For each cell of a square, the first cell of its group."""
    walls: list[bool] = []
    for letter in letters:
        if letter not in _GAPS:
            raise InvalidPuzzle(f"{quoted(letter)} cannot be in the walls of a game id")
        walls += [False] * _GAPS.index(letter) + [True]
    pairs = graphs.sides(size, size)
    if len(walls) - 1 != len(pairs):
        raise InvalidPuzzle(f"the game id's walls do not cover the grid's {len(pairs)} inner sides")
    links = (pair for pair, wall in zip(pairs, walls, strict=False) if not wall)
    return graphs.parts(size**2, links)


def write_walls(labels: Sequence[object], groups: str) -> str:
    """The walls between cells whose labels differ. An error calls their groups ``groups``."""
    size = math.isqrt(len(labels))
    sides = ("|" if labels[a] != labels[b] else " " for a, b in graphs.sides(size, size))
    gaps = "".join(sides).split("|")
    if max(map(len, gaps)) >= len(_GAPS):
        raise Unsupported(f"a game id cannot be written for so many whole lines that are {groups}")
    return "".join(_GAPS[len(gap)] for gap in gaps)
