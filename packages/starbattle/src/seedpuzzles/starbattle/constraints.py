"""The rules as constraints, for CNF and CP-SAT."""

from collections import defaultdict
from itertools import product

from seedcore.toolkit.constraints import Answer, Board, Constraints, Model, by_cell


def _state(model: Model, board: Board) -> Answer:
    regions = board["regions"]
    cells = by_cell([[model.flag() for _ in row] for row in regions])
    houses = defaultdict(list)
    for (row, col), star in cells.items():
        for house in (f"r{row}", f"c{col}", regions[row][col]):
            houses[house].append(star)
        if row and col:  # No touching is at most one star in each 2x2 block.
            model.at_most_one([cells[cell] for cell in product((row - 1, row), (col - 1, col))])
    for stars in houses.values():
        model.total(stars, board["stars"])
    return cells


CONSTRAINTS = Constraints(_state)
