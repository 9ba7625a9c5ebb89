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
    rows = flags(model, board.get("givens") or ["." * len(board["columns"])] * len(board["rows"]))
    for line, clue in zip(rows + columns_of(rows), board["rows"] + board["columns"], strict=True):
        # A state is how much of this pattern has been read. Each of its 0s may repeat.
        pattern = [value for length in clue for value in [1] * length + [0]]
        steps = [(at, value, at + 1) for at, value in enumerate(pattern)]
        steps += [(at, 0, at) for at, value in enumerate([0, *pattern]) if not value]
        model.accepted(line, steps, [len(pattern) - 1, len(pattern)] if clue else [0])
    return by_cell(rows)


def _least_states(board: Board) -> int:
    """Each cell of a line's tightest packing is a state at each place that it can slide to."""
    total = 0
    for clues, across in ((board["rows"], board["columns"]), (board["columns"], board["rows"])):
        packed = (sum(clue) + len(clue) - 1 for clue in clues if clue)
        total += sum(cells * (len(across) - cells + 1) for cells in packed)
    return total


CONSTRAINTS = Constraints(_state, least_states=_least_states)
