"""The rules as constraints, for CNF and CP-SAT."""

from itertools import product

from seedcore.toolkit.constraints import Answer, Board, Constraints, Model
from seedcore.toolkit.spoilers import beside, where


def _state(model: Model, board: Board) -> Answer:
    trees = where(board["trees"], "T".__eq__)
    tents = {cell: model.flag() for cell in where(board["trees"], ".".__eq__)}
    for axis, key in enumerate(("rows", "columns")):
        for index, count in enumerate(board[key]):
            if count is not None:
                model.total([tent for cell, tent in tents.items() if cell[axis] == index], count)
    # No touching is at most one tent in each 2x2 block.
    for row, col in product(range(1, len(board["rows"])), range(1, len(board["columns"]))):
        block = product((row - 1, row), (col - 1, col))
        model.at_most_one([tents[cell] for cell in block if cell in tents])
    pairs = [(tree, cell) for tree in trees for cell in beside(tree) if cell in tents]
    model.matched(dict.fromkeys(trees), tents, pairs)
    return tents


CONSTRAINTS = Constraints(_state)
