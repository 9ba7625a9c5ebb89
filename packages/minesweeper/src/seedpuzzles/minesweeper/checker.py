"""A second reading of the rules, in plain Python. It shares no code with the engine.

It replays a game, and proves each click safe by showing that no layout has a mine there.
"""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from typing import TypeAlias

from seedcore import BudgetExceeded, InvalidPuzzle, batch
from seedcore.results import Cell

Rule: TypeAlias = tuple[frozenset[Cell], int]
"""Some cells, and how many of them are mines."""


def _around(rows: Sequence[str], cell: Cell) -> list[Cell]:
    return [
        (row, col)
        for row in range(max(cell[0] - 1, 0), min(cell[0] + 2, len(rows)))
        for col in range(max(cell[1] - 1, 0), min(cell[1] + 2, len(rows[0])))
        if (row, col) != cell
    ]


def _mines(rows: Sequence[str]) -> set[Cell]:
    return {(r, c) for r, row in enumerate(rows) for c, symbol in enumerate(row) if symbol == "*"}


def check_layout(rows: Sequence[str], mines: int, click: Cell) -> None:
    """Raises unless the layout has that many mines and the click opens a zero."""
    laid = _mines(rows)
    if len(laid) != mines:
        raise InvalidPuzzle(f"the layout has {len(laid)} mines, not {mines}")
    if laid & {click, *_around(rows, click)}:
        raise InvalidPuzzle("the first click does not open a zero")


def _follow(rules: Collection[Rule], facts: dict[Cell, bool]) -> set[Rule] | None:
    """The rules that are left once all forced cells are added to ``facts``; None if one breaks."""
    while True:
        batch.checkpoint()
        left, known = set(), len(facts)
        for cells, mines in rules:
            if settled := [cell for cell in cells if cell in facts]:
                cells, mines = cells.difference(settled), mines - sum(facts[c] for c in settled)
            if not 0 <= mines <= len(cells):
                return None
            if mines in (0, len(cells)):
                facts.update(dict.fromkeys(cells, mines > 0))
            else:
                left.add((cells, mines))
        if len(facts) == known:
            return left
        rules = left


def _apart(rules: set[Rule]) -> Iterator[frozenset[Rule]]:
    """Sets of rules that share no cell with one another."""
    while rules:
        part = {rules.pop()}
        cells = set(next(iter(part))[0])
        while joined := {rule for rule in rules if not cells.isdisjoint(rule[0])}:
            batch.checkpoint()
            rules -= joined
            part |= joined
            cells.update(*(rule[0] for rule in joined))
        yield frozenset(part)


class _Prover:
    """Finds every total of mines with which rules can be met."""

    def __init__(self, budget: int) -> None:
        self._budget, self._spent = budget, 0
        self._solved: dict[frozenset[Rule], set[int]] = {}

    def totals(self, rules: Collection[Rule], facts: dict[Cell, bool]) -> set[int]:
        """The totals over the cells of the rules and the facts."""
        self._spent += 1
        if self._spent > self._budget:
            raise BudgetExceeded(f"the checker used its budget of {self._budget} nodes; raise it")
        left = _follow(rules, facts)
        if left is None:
            return set()
        sums = {sum(facts.values())}
        for part in _apart(left):
            if part not in self._solved:
                # The middle one of the busiest cells tends to cut a long frontier in two.
                uses = Counter(cell for cells, _ in part for cell in cells)
                most = max(uses.values())
                busiest = sorted(cell for cell in uses if uses[cell] == most)
                cell = busiest[len(busiest) // 2]
                found = self.totals(part, {cell: True}) | self.totals(part, {cell: False})
                self._solved[part] = found
            sums = {some + more for some in sums for more in self._solved[part]}
        return sums

    def may_be_mine(self, cell: Cell, rules: set[Rule], unknown: int, mines: int) -> bool:
        """Whether some layout of ``mines`` in the ``unknown`` cells has one in ``cell``."""
        elsewhere = unknown - len({cell}.union(*(cells for cells, _ in rules)))
        return any(0 <= mines - total <= elsewhere for total in self.totals(rules, {cell: True}))


def replay(
    rows: Sequence[str], clicks: Sequence[Cell], free: Collection[Cell], budget: int
) -> bool:
    """Whether the clicks win. Raises unless each is certain to be safe, or is in ``free``."""
    laid, area = _mines(rows), len(rows) * len(rows[0])
    opened: set[Cell] = set()
    facts: dict[Cell, bool] = {}
    rules: set[Rule] = set()
    prover = _Prover(budget)
    for number, click in enumerate(clicks, 1):
        batch.checkpoint()
        if click in opened:
            raise InvalidPuzzle(f"click {number} is on an open cell")
        if click not in free and click not in facts:
            rules = _follow(rules, facts) or set()
        if click not in free and facts.get(click) is not False:
            unknown, left = area - len(facts), len(laid) - sum(facts.values())
            if click in facts or prover.may_be_mine(click, rules, unknown, left):
                raise InvalidPuzzle(f"click {number} is not certain to be safe")
        if click in laid:
            return False
        waiting = [click]
        while waiting:
            if (cell := waiting.pop()) not in opened:
                batch.checkpoint()
                opened.add(cell)
                facts[cell] = False
                around = _around(rows, cell)
                shown = len(laid.intersection(around))
                rules.add((frozenset(around), shown))
                waiting += [] if shown else around
    return len(opened) + len(laid) == area
