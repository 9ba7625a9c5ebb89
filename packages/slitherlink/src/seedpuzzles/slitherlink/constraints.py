"""The rules as constraints, for CNF and CP-SAT."""

from seedcore.toolkit.constraints import Answer, Board, Constraints, Model
from seedpuzzles.slitherlink import figure


def _state(model: Model, board: Board) -> Answer:
    clues = board["clues"]
    lines = {edge: model.flag() for edge in figure.edges(len(clues), len(clues[0]))}
    for cell, clue in figure.numbers(clues):
        model.total([lines[edge] for edge in figure.around(*cell)], clue)
    model.one_loop([(*figure.ends(edge), line) for edge, line in lines.items()])
    return lines


CONSTRAINTS = Constraints(_state)
