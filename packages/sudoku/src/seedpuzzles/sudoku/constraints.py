"""The rules as constraints, for CNF and CP-SAT."""

from seedcore.toolkit.constraints import (
    Answer,
    Board,
    Constraints,
    Model,
    boxed_houses,
    by_cell,
    numbers,
)


def _state(model: Model, board: Board) -> Answer:
    cells = by_cell(numbers(model, board["givens"]))
    for house in boxed_houses(cells, board["box"]):
        model.different(house)
    return cells


CONSTRAINTS = Constraints(_state)
