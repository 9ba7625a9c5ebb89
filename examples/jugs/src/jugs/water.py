"""The moves, and the search for the fewest of them."""

from collections import deque
from collections.abc import Iterator

from seedcore import BudgetExceeded, NoSolution
from seedcore.batch import checkpoint

NAMES = "abc"
Litres = tuple[int, ...]


def moves(sizes: Litres, water: Litres) -> Iterator[tuple[str, Litres]]:
    """Every move, with the water after it, which may be the same."""
    for jug, name in enumerate(NAMES[: len(sizes)]):
        yield f"fill-{name}", _with(water, jug, sizes[jug])
        yield f"empty-{name}", _with(water, jug, 0)
        for other in range(len(sizes)):
            if other != jug:
                flow = min(water[jug], sizes[other] - water[other])
                after = _with(_with(water, jug, water[jug] - flow), other, water[other] + flow)
                yield f"{name}-into-{NAMES[other]}", after


def _with(water: Litres, jug: int, litres: int) -> Litres:
    return (*water[:jug], litres, *water[jug + 1 :])


def shortest(sizes: Litres, water: Litres, goal: int, budget: int) -> tuple[str, ...]:
    """The fewest moves that leave the goal in a jug, by breadth-first search."""
    routes: dict[Litres, tuple[str, ...]] = {water: ()}
    queue = deque([water])
    while queue:
        checkpoint()  # Here ``seconds`` can stop the search.
        if len(routes) > budget:
            raise BudgetExceeded(f"the search gave up after {budget} positions")
        water = queue.popleft()
        if goal in water:
            return routes[water]
        for move, after in moves(sizes, water):
            if after not in routes:
                routes[after] = (*routes[water], move)
                queue.append(after)
    raise NoSolution(f"these jugs cannot measure {goal}")
