"""The rules as constraints, for CNF and CP-SAT."""

from collections import defaultdict

from seedcore.toolkit.constraints import Answer, Board, Constraints, Model, by_cell


def _state(model: Model, board: Board) -> Answer:
    numbers = by_cell(board["numbers"])
    shaded = {cell: model.flag() for cell in numbers}
    white = {cell: model.negation(flag) for cell, flag in shaded.items()}
    equals = defaultdict(list)
    for (row, col), number in numbers.items():
        if number is not None:
            equals["row", row, number].append(white[row, col])
            equals["column", col, number].append(white[row, col])
    for flags in equals.values():
        if len(flags) > 1:
            model.at_most_one(flags)
    onwards = (((r, c), other) for r, c in numbers for other in ((r, c + 1), (r + 1, c)))
    sides = [(one, other) for one, other in onwards if other in numbers]
    for one, other in sides:
        model.at_most_one([shaded[one], shaded[other]])
    model.connected(white, [(one, other, None) for one, other in sides])
    return shaded


CONSTRAINTS = Constraints(_state)
