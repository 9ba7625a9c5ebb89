"""The rules as constraints, for CNF and CP-SAT."""

from collections.abc import Iterator
from itertools import count, takewhile

from seedcore.results import Cell
from seedcore.toolkit.constraints import Answer, Board, Constraints, Model, by_cell


def runs(board: Board) -> Iterator[tuple[Cell, int, list[Cell]]]:
    """Each run's black cell, its direction (0 is down, 1 across) and its white cells."""
    grid = by_cell(board["grid"])
    for (row, col), clues in grid.items():
        for direction, (down, across) in enumerate(((1, 0), (0, 1)) if clues else ()):
            ahead = ((row + down * step, col + across * step) for step in count(1))
            if run := list(takewhile(lambda cell: grid.get(cell) == 0, ahead)):
                yield (row, col), direction, run


def _state(model: Model, board: Board) -> Answer:
    grid = by_cell(board["grid"])
    digits = {cell: model.number(1, 9) for cell, clues in grid.items() if clues == 0}
    for head, direction, cells in runs(board):
        run = [digits[cell] for cell in cells]
        if clue := grid[head][direction]:
            model.total(run, clue)
            model.different(run)
    return digits


CONSTRAINTS = Constraints(_state)
