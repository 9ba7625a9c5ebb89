"""A second counter, written from the rules alone. It shares no code with the engine.

Each cell is a switch that is on if the cell is shaded, whether or not its number repeats.
"""

from collections import defaultdict
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from seedcore import batch
from seedcore.verifying.switches import Switches


def count(
    numbers: Sequence[Sequence[int | None]], limit: int, budget: int
) -> tuple[int, NDArray[np.int8]]:
    """The number of solutions up to ``limit``, and the first, with 1 for a shaded cell."""
    height, width = len(numbers), len(numbers[0])
    area = height * width
    sides = [(cell, cell + 1) for cell in range(area) if (cell + 1) % width]
    sides += [(cell, cell + width) for cell in range(area - width)]
    equals = defaultdict(list)
    for row, line in enumerate(numbers):
        for col, number in enumerate(line):
            if number is not None:
                equals["row", row, number].append(~(row * width + col))
                equals["column", col, number].append(~(row * width + col))
    batch.checkpoint()
    shaded = Switches(area)
    for literals in (*sides, *equals.values()):
        shaded.at_most(1, literals)
    shaded.connected([~cell for cell in range(area)], sides)
    found, first = shaded.count(limit, budget)
    return found, first.astype(np.int8).reshape(height, width)
