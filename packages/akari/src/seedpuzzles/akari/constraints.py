"""The rules as constraints, for CNF and CP-SAT."""

from seedcore.results import Cell
from seedcore.toolkit.constraints import Answer, Board, Constraints, Model, by_cell
from seedcore.toolkit.spoilers import beside
from seedpuzzles.akari.runs import runs


def _state(model: Model, board: Board) -> Answer:
    grid = by_cell(board["walls"])
    bulbs = {cell: model.flag() for cell, wall in grid.items() if wall == "."}
    sight: dict[Cell, set[Cell]] = {cell: set() for cell in bulbs}
    for run in runs(board["walls"]):
        model.at_most_one([bulbs[cell] for cell in run])
        for cell in run:
            sight[cell].update(run)
    for sources in sight.values():
        model.at_least_one([bulbs[cell] for cell in sorted(sources)])
    for cell, wall in grid.items():
        if wall.isdigit():
            model.total([bulbs[near] for near in beside(cell) if near in bulbs], int(wall))
    return bulbs


CONSTRAINTS = Constraints(_state)
