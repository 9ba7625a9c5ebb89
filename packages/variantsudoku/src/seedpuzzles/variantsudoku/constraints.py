"""The rules as constraints, for CNF and CP-SAT."""

from seedcore.grid.fields.groups import grouped
from seedcore.toolkit.constraints import Answer, Board, Constraints, Model, by_cell, latin_square
from seedpuzzles.variantsudoku import field


def _state(model: Model, board: Board) -> Answer:
    rows = latin_square(model, board["givens"])
    grid = [variable for row in rows for variable in row]
    for region in grouped("".join(board["regions"])):
        model.different([grid[cell] for cell in region])
    for constraint in field.of_board(board):
        constraint.state(model, grid)
    return by_cell(rows)


CONSTRAINTS = Constraints(_state)
