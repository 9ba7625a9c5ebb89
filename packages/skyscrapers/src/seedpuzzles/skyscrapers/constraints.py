"""The rules as constraints, for CNF and CP-SAT."""

from seedcore.toolkit.constraints import (
    Answer,
    Board,
    Constraints,
    Model,
    by_cell,
    columns_of,
    latin_square,
)


def _state(model: Model, board: Board) -> Answer:
    rows = latin_square(model, board["givens"])
    columns = columns_of(rows)
    views = {"top": (columns, 1), "bottom": (columns, -1), "left": (rows, 1), "right": (rows, -1)}
    for side, (lines, direction) in views.items():
        for clue, line in zip(board[side], lines, strict=True):
            if clue:
                model.seen(line[::direction], clue)
    return by_cell(rows)


CONSTRAINTS = Constraints(_state)
