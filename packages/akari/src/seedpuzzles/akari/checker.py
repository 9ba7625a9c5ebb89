"""A second counter, written from the rules alone. It shares no code with the engine."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from seedcore import batch
from seedcore.toolkit.spoilers import beside
from seedcore.verifying.switches import Switches
from seedpuzzles.akari.runs import runs


def count(walls: Sequence[str], limit: int, budget: int) -> tuple[int, NDArray[np.int8]]:
    """The number of solutions up to ``limit``, and the first, with -1 for a wall."""
    grid = np.array([list(row) for row in walls])
    whites = [(row, col) for row, col in np.argwhere(grid == ".").tolist()]
    # The search turns switches off first, and an open grid is quicker to fill than to leave empty.
    bulb = {cell: ~switch for switch, cell in enumerate(whites)}
    switches, lights = Switches(len(whites)), {cell: list[int]() for cell in whites}
    for run in runs(walls):
        batch.checkpoint()
        shines = ~switches.helper()
        switches.exactly(1, [~shines, *(bulb[cell] for cell in run)])
        for cell in run:
            lights[cell].append(shines)
    for across_and_down in lights.values():
        switches.any_of(across_and_down)
    for row, col in np.argwhere(np.char.isdigit(grid)).tolist():
        near = (bulb[cell] for cell in beside((row, col)) if cell in bulb)
        switches.exactly(int(walls[row][col]), near)
    found, first = switches.count(limit, budget)
    solution = np.full(grid.shape, -1, np.int8)
    solution[grid == "."] = ~first
    return found, solution
