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
    size = board["box"][0] * board["box"][1]
    cells = by_cell(numbers(model, ["." * size] * size))
    for house in boxed_houses(cells, board["box"]):
        model.different(house)
        model.implied_total(house, size * (size + 1) // 2)  # The rule of 45.
    for total, indices in board["cages"]:
        cage = [cells[divmod(index, size)] for index in indices]
        model.different(cage)
        model.total(cage, total)
    return cells


CONSTRAINTS = Constraints(_state)
