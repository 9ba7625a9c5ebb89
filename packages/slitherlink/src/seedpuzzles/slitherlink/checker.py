"""A second counter, written from the rules alone. It shares no code with the engine.

It has a switch for each edge, where the engine searches for the cells that are inside.
"""

from collections import defaultdict
from collections.abc import Sequence
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from seedcore import batch
from seedcore.verifying.switches import Switches
from seedpuzzles.slitherlink import figure


def count(clues: Sequence[str], limit: int, budget: int) -> tuple[int, NDArray[np.int8]]:
    """The number of solutions up to ``limit``, and the first as ``to_numpy`` has it."""
    rows, columns = len(clues), len(clues[0])
    edges = {edge: number for number, edge in enumerate(figure.edges(rows, columns))}
    switches, meeting = Switches(len(edges)), defaultdict(list)
    for edge, number in edges.items():
        for dot in figure.ends(edge):
            meeting[dot].append(number)
    for own in meeting.values():
        batch.checkpoint()
        switches.at_most(2, own)
        for alone in own:
            switches.any_of([~one if one == alone else one for one in own])
    for cell, clue in figure.numbers(clues):
        switches.exactly(clue, [edges[edge] for edge in figure.around(*cell)])
    switches.any_of(edges.values())
    links = [pair for own in meeting.values() for pair in combinations(own, 2)]
    switches.connected(range(len(edges)), links)
    found, lines = switches.count(limit, budget)
    solution = np.full((2 * rows + 1, 2 * columns + 1), -1, np.int8)
    solution.flat[1::2] = lines  # The rows are odd in length, so every second place is an edge.
    return found, solution
