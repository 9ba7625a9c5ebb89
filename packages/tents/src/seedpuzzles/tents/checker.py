"""A second counter, written from the rules alone. It shares no code with the engine."""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from seedcore import batch
from seedcore.graphs import sides
from seedcore.verifying.switches import Switches

Counts = Sequence[int | None]


def count(
    trees: Sequence[str], rows: Counts, columns: Counts, limit: int, budget: int
) -> tuple[int, NDArray[np.int8]]:
    """The number of solutions up to ``limit``, and the first: 1 for a tent and -1 for a tree."""
    is_tree = np.array([list(row) for row in trees]) == "T"
    cells = np.arange(is_tree.size).reshape(is_tree.shape)
    rules = Switches(cells.size)
    for lines, counts in ((cells, rows), (cells.T, columns)):
        for line, tents in zip(lines.tolist(), counts, strict=True):
            if tents is not None:
                rules.exactly(tents, line)
        # This follows from the other rules, but a search would take very long to find that out.
        uncounted = lines[[tents is None for tents in counts]].ravel().tolist()
        rules.exactly(int(is_tree.sum()) - sum(filter(None, counts)), uncounted)
    for row in range(len(rows) - 1):
        batch.checkpoint()
        for col in range(len(columns) - 1):
            rules.at_most(1, cells[row : row + 2, col : col + 2].ravel().tolist())
    _pair(rules, is_tree.ravel().tolist(), sides(*cells.shape))
    found, first = rules.count(limit, budget)
    return found, np.where(is_tree, -1, first.reshape(cells.shape)).astype(np.int8)


def _pair(rules: Switches, is_tree: list[bool], neighbours: list[tuple[int, int]]) -> None:
    """Each tree and each tent has one tie. Ties are helpers, so other pairings do not count."""
    ties = defaultdict(list)
    for one, other in neighbours:
        if is_tree[one] != is_tree[other]:
            ties[one].append(tie := rules.helper())
            ties[other].append(tie)
    for cell, has_tree in enumerate(is_tree):
        batch.checkpoint()
        if has_tree:
            rules.at_most(0, [cell])
        rules.exactly(1, ties[cell] if has_tree else [*ties[cell], ~cell])
