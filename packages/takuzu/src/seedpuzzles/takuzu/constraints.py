"""The rules as constraints, for CNF and CP-SAT."""

from seedcore.toolkit.constraints import (
    Answer,
    Board,
    Constraints,
    Model,
    by_cell,
    columns_of,
    flags,
)


def _state(model: Model, board: Board) -> Answer:
    rows = flags(model, board["givens"])
    for lines in (rows, columns_of(rows)):
        for line in lines:
            model.total(line, len(line) // 2)
            for start in range(len(line) - 2):
                model.mixed(line[start : start + 3])
        if board["distinct_lines"]:
            model.different_lines(lines)
    cells = [cell for row in rows for cell in row]
    for first, second, sign in board.get("signs", ()):
        if sign == "=":
            model.equal(cells[first], cells[second])
        else:
            model.mixed([cells[first], cells[second]])
    return by_cell(rows)


CONSTRAINTS = Constraints(_state)
