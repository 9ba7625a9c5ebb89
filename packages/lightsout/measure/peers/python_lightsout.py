"""Solves the boards on standard input with python-lightsout, which needs Python 3.13.

It prints the seconds that solving took, then the number of presses for each board.
"""

import sys
import time

from lightsout.board import OFF, ON, Board  # type: ignore[import-not-found, import-untyped, unused-ignore]
from lightsout.solver import Solver  # type: ignore[import-not-found, import-untyped, unused-ignore]

boards = [
    Board.from_2d_grid([[ON if light == "1" else OFF for light in row] for row in line.split("/")])
    for line in sys.stdin.read().split()
]
start = time.perf_counter()
solutions = [Solver(board).solve() for board in boards]
print(time.perf_counter() - start, *map(len, solutions))
