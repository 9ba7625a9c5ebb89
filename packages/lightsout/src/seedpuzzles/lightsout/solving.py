"""Solutions, and the errors that say why there is none to give."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache

from seedcore import BudgetExceeded, NoSolution
from seedcore.phrases import Phrasebook
from seedpuzzles.lightsout import _engine
from seedpuzzles.lightsout.results import Solution
from seedpuzzles.lightsout.rows import Rows, pack, unpack

BUDGET = 2**30
"""The default budget, in solutions compared."""
PHRASES = Phrasebook("seedpuzzles.lightsout")


@cache
def _nullity(width: int, height: int) -> int:
    return len(_engine.quiet_patterns(width, height))


def _refuse_if_unsolvable(board: str) -> None:
    if proof := _engine.refute(board):
        raise NoSolution(PHRASES.step(proof[1]).text) from None


@contextmanager
def searching(lights: Rows, budget: int) -> Iterator[str]:
    """Gives the board for a search, whose cost is known ahead, and proves its ``NoSolution``."""
    board, width, height = pack(lights), len(lights[0]), len(lights)
    if 2 ** (nullity := _nullity(width, height)) > budget and "1" in board:
        _refuse_if_unsolvable(board)
        raise BudgetExceeded(
            f"a {width}x{height} board has 2**{nullity} solutions to compare, and the budget is "
            f"{budget}; raise the budget, or call solve_any"
        )
    try:
        yield board
    except NoSolution:
        _refuse_if_unsolvable(board)
        raise


def shortest(lights: Rows, budget: int) -> Solution:
    """The fewest presses."""
    with searching(lights, budget) as board:
        moves, presses = _engine.solve(board, budget)
    return Solution(tuple(moves), optimal=True, presses=unpack(presses))


def quickest(lights: Rows) -> Solution:
    """The first solution that elimination gives."""
    _refuse_if_unsolvable(pack(lights))
    moves, presses = _engine.solve_any(pack(lights))
    optimal = not moves or not _nullity(len(lights[0]), len(lights))
    return Solution(tuple(moves), optimal=optimal, presses=unpack(presses))
