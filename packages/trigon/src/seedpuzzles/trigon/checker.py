"""A second counter, written from the rules alone. It shares no code with the engine.

It is an exact cover. A choice numbers one triangle, and meets the demands of that triangle and of
one triple. A shared edge has a demand for each digit: the first of its triangles meets that of the
digit it writes and the second meets all the others, so the two must agree.
"""

from collections.abc import Iterator, Mapping
from itertools import product
from typing import Any

import numpy as np
from numpy.typing import NDArray

from seedcore.verifying.exact_cover import ExactCover

_Digits = tuple[int, int, int]


def _owners(board: Mapping[str, Any]) -> list[list[tuple[int, list[int]]]]:
    """For each triangle's left, right and flat edges: a number, and the triangles that have it."""
    edges: dict[frozenset[tuple[int, int]], tuple[int, list[int]]] = {}
    owners = []
    for triangle, (row, col, _) in enumerate(board["triangles"]):
        tip_y, base_y = (row + 1, row) if (row + col) % 2 else (row, row + 1)
        tip, west, east = (col, tip_y), (col - 1, base_y), (col + 1, base_y)
        ends = ((tip, west), (tip, east), (west, east))
        owners.append([edges.setdefault(frozenset(pair), (len(edges), [])) for pair in ends])
        for _, triangles in owners[-1]:
            triangles.append(triangle)
    return owners


def _numberings(
    board: Mapping[str, Any], row: int, col: int, total: int, exposed: list[int]
) -> Iterator[_Digits]:
    """The digits that one triangle's sum, exposed sides and givens allow."""
    givens = [
        (("left", "right", "flat").index(side), digit)
        for *place, side, digit in board.get("givens", ())
        if place == [row, col]
    ]
    for left, right in product(range(board["series"] + 1), repeat=2):
        digits = left, right, total - left - right
        if (
            0 <= digits[2] <= board["series"]
            and len({digits[side] for side in exposed}) <= 1
            and all(digits[side] == digit for side, digit in givens)
        ):
            yield digits


def count(board: Mapping[str, Any], limit: int, budget: int) -> tuple[int, NDArray[np.int8]]:
    """A board's solutions up to ``limit``, and the first with three cells a triangle."""
    values, owners = range(board["series"] + 1), _owners(board)
    wanted: list[object] = [*range(len(owners))]
    wanted += [digits for digits in product(values, repeat=3) if digits == tuple(sorted(digits))]
    shared = {edge for three in owners for edge, triangles in three if len(triangles) == 2}
    wanted += product(sorted(shared), values)
    demands = {demand: number for number, demand in enumerate(wanted)}
    choices, meanings = [], []
    for triangle, (row, col, total) in enumerate(board["triangles"]):
        exposed = [side for side in range(3) if owners[triangle][side][0] not in shared]
        for digits in _numberings(board, row, col, total, exposed):
            met: list[object] = [triangle, tuple(sorted(digits))]
            for (edge, triangles), digit in zip(owners[triangle], digits, strict=True):
                if edge in shared:
                    met += [(edge, v) for v in values if (v == digit) == (triangle == triangles[0])]
            choices.append([demands[demand] for demand in met])
            meanings.append((row, col, digits))
    found, first = ExactCover(choices, len(demands)).count((), limit, budget)
    rows, columns, _ = np.max(board["triangles"], axis=0) + 1
    grid = np.full((rows, columns, 3), -1, np.int8)
    for row, col, digits in (meanings[choice] for choice in first):
        grid[row, col] = digits
    return found, grid.reshape(rows, -1)
