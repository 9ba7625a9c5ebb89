"""The rules as constraints, for CNF and CP-SAT."""

from seedcore.results import Cell
from seedcore.toolkit.constraints import Answer, Board, Constraints, Model, Variable
from seedpuzzles.hashi.spans import crossings, numbers_of, spans_of


def _state(model: Model, board: Board) -> Answer:
    numbers, spans = numbers_of(board["islands"]), spans_of(board["islands"])
    bridges = {span: model.number(0, 2) for span in spans}
    used = {span: model.among(bridges[span], [1, 2]) for span in spans}
    own: dict[Cell, list[Variable]] = {island: [] for island in numbers}
    for span in spans:
        for end in span:
            own[end].append(bridges[span])
    for island, number in numbers.items():
        model.total(own[island], number)
    for one, other in crossings(spans):
        model.at_most_one([used[one], used[other]])
    model.connected(dict.fromkeys(numbers), [(*span, used[span]) for span in spans])
    return {spot: bridges[span] for span in spans for spot in span.spots}


CONSTRAINTS = Constraints(_state)
