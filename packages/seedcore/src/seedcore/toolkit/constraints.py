"""A game's rules as constraints, stated once for CP-SAT and for CNF.

A statement reads the JSON board alone, so it shares nothing with the engines. The performance pages
give ratios against the CP-SAT models that come of it: a change to a model moves those figures.
"""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Protocol, TypeAlias

from attrs import field, frozen

from seedcore.grid.cells import SYMBOLS
from seedcore.results import Cell

Variable: TypeAlias = Any
Line: TypeAlias = Sequence[Variable]
Transition: TypeAlias = tuple[int, int, int]
"""A state, the value that is read, and the next state."""
Node: TypeAlias = Any
"""Anything hashable, such as a cell."""
Edge: TypeAlias = tuple[Node, Node, Variable | None]
"""Two different nodes, in either order, and the variable that chooses the edge between them."""
Board: TypeAlias = Mapping[str, Any]
Answer: TypeAlias = dict[Cell, Variable]
"""The variable of each cell of a solution's rows. Cells that must agree share one."""


class Model(Protocol):
    """The language of constraints. The bench writes it out as CNF, or for CP-SAT."""

    def number(self, low: int, high: int) -> Variable:
        """A new variable from ``low`` to ``high``."""

    def flag(self) -> Variable:
        """A new variable that is 0 or 1."""

    def negation(self, flag: Variable) -> Variable:
        """The flag that is 1 when this one is 0."""

    def among(self, variable: Variable, values: Sequence[int]) -> Variable:
        """A new flag that is 1 exactly when the variable has one of the values."""

    def fix(self, variable: Variable, value: int) -> None:
        """The variable has this value."""

    def equal(self, one: Variable, other: Variable) -> None:
        """Two variables of the same range agree."""

    def less(self, lower: Variable, higher: Variable) -> None:
        """The first is less than the second."""

    def different(self, variables: Line) -> None:
        """No two have the same value."""

    def total(self, variables: Line, total: int) -> None:
        """They add up to ``total``."""

    def at_least(self, variables: Line, total: int) -> None:
        """They add up to ``total`` or more."""

    def at_most(self, variables: Line, total: int) -> None:
        """They add up to ``total`` or less."""

    def adds_up_to(self, variables: Line, total: Variable) -> None:
        """They add up to another variable."""

    def product(self, variables: Line, product: int) -> None:
        """Variables from 1 multiply to ``product``, which may be of any size."""

    def implied_total(self, variables: Line, total: int) -> None:
        """A sum that follows from the other constraints, for a solver that can use it."""

    def table(self, variables: Line, rows: Sequence[Sequence[int]]) -> None:
        """Their values are one of the rows. A row may have values that they cannot take."""

    def at_least_one(self, flags: Line) -> None:
        """Not all are 0."""

    def at_most_one(self, flags: Line) -> None:
        """No two are 1."""

    def mixed(self, flags: Line) -> None:
        """They are not all alike."""

    def different_lines(self, lines: Sequence[Line]) -> None:
        """No two lines of flags are the same."""

    def seen(self, heights: Line, count: int) -> None:
        """Of heights from 1 that all differ, ``count`` are taller than all before them."""

    def accepted(self, flags: Line, steps: Sequence[Transition], ends: Sequence[int]) -> None:
        """The flags take a deterministic automaton from state 0 to one of the ``ends``."""

    def connected(self, nodes: Mapping[Node, Variable | None], edges: Sequence[Edge]) -> None:
        """Any chosen node can be reached from any other, by chosen edges between chosen nodes.

        A node or an edge is chosen if its variable is not 0, and always if it has None for one.
        It is allowed that no node is chosen.
        """

    def one_loop(self, edges: Sequence[Edge]) -> None:
        """The chosen edges form exactly one closed loop, which visits no node twice."""

    def matched(
        self,
        left: Mapping[Node, Variable | None],
        right: Mapping[Node, Variable | None],
        pairs: Sequence[tuple[Node, Node]],
    ) -> None:
        """The chosen nodes of the two sides can be paired off, one to one, by some of ``pairs``.

        A pair is a left node and a right node, and nodes are chosen as in ``connected``. Several
        ways to pair the same nodes count as one solution.
        """


@frozen
class Constraints:
    """A game's constraint model."""

    state: Callable[[Model, Board], Answer]
    """Writes a board's constraints. Any variable outside the answer must follow from the answer."""
    least_states: Callable[[Board], int] = field(default=lambda board: 0, kw_only=True)
    """A lower bound on the pairs of a position and a state in all calls of ``accepted``.

    With it, a huge puzzle is refused before its clauses fill the memory.
    """


def by_cell(rows: Sequence[Line]) -> Answer:
    """The items of rows, by row and column."""
    return {(r, c): variable for r, row in enumerate(rows) for c, variable in enumerate(row)}


def columns_of(rows: Sequence[Line]) -> list[Line]:
    """The same items, a column at a time."""
    return list(zip(*rows, strict=True))


def numbers(model: Model, givens: Sequence[str]) -> list[Line]:
    """A variable from 1 to the width for each cell. ``givens`` are rows with dots for gaps."""
    values = [[0 if given == "." else SYMBOLS.index(given) for given in row] for row in givens]
    return [[model.number(given or 1, given or len(row)) for given in row] for row in values]


def latin_square(model: Model, givens: Sequence[str]) -> list[Line]:
    """``numbers`` that differ in each row and in each column."""
    rows = numbers(model, givens)
    for line in rows + columns_of(rows):
        model.different(line)
    return rows


def flags(model: Model, givens: Sequence[str]) -> list[Line]:
    """A flag for each cell. ``givens`` are rows of 0, 1 and dots."""
    rows: list[Line] = [[model.flag() for _ in row] for row in givens]
    for flag, given in zip(by_cell(rows).values(), "".join(givens), strict=True):
        if given != ".":
            model.fix(flag, int(given))
    return rows


def boxed_houses(cells: Answer, box: Sequence[int]) -> list[Line]:
    """The rows, the columns and the boxes, which have ``box`` rows and columns."""
    houses = defaultdict(list)
    for (row, col), cell in cells.items():
        for house in (("row", row), ("column", col), (row // box[0], col // box[1])):
            houses[house].append(cell)
    return list(houses.values())
