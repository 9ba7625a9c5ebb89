"""The rules as constraints, for CNF and CP-SAT."""

from seedcore.toolkit.constraints import Answer, Board, Constraints, Model, by_cell, latin_square


def _state(model: Model, board: Board) -> Answer:
    rows = latin_square(model, board["givens"])
    cells = [cell for row in rows for cell in row]
    for low, high in board["less"]:
        model.less(cells[low], cells[high])
    return by_cell(rows)


CONSTRAINTS = Constraints(_state)
