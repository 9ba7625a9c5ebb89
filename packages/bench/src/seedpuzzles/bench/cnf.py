"""Deduction puzzles in conjunctive normal form, for SAT solvers.

Every helper variable follows from the cells, so a formula has exactly one model for each solution.
"""

import math
import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from itertools import combinations
from operator import contains, neg
from typing import Any, TypeAlias

from attrs import field, frozen

from seedcore import InvalidPuzzle, Puzzle, Unsupported
from seedcore.results import Cell
from seedcore.toolkit.constraints import Edge, Node, Transition
from seedpuzzles.bench import constraints, factors, graphs, matchings

__all__ = ["Cnf", "to_cnf"]

MAX_CLAUSES = 5_000_000
_CLAUSES_A_STATE = 5
"""The fewest that a state of an automaton takes, at each position."""
_MOST_DIVISORS = 200
"""A product with more is split by prime, which propagates less but takes far fewer states."""

_Literals: TypeAlias = dict[int, int]
"""A variable: the literal that stands for each of its values."""
_Line: TypeAlias = Sequence[_Literals]
_Arc: TypeAlias = tuple[Hashable, int, Hashable]


@frozen
class Cnf:
    """A puzzle's formula. ``to_cnf`` makes one."""

    puzzle: Puzzle
    variables: int
    """How many there are. They count from 1."""
    clauses: list[list[int]] = field(repr=False, hash=False)
    cells: Mapping[Cell, Mapping[int, int]] = field(repr=False, hash=False)
    """For each row and column of a solution, the literal that stands for each value."""

    def to_dimacs(self) -> str:
        """The text of a DIMACS file. Its comments give the puzzle and the cells' literals."""
        lines = [f"c seedpuzzles cnf 1 {self.puzzle.game}", f"c puzzle {self.puzzle.to_line()}"]
        for (row, col), literals in self.cells.items():
            pairs = " ".join(f"{value}={literal}" for value, literal in literals.items())
            lines.append(f"c cell r{row + 1}c{col + 1} {pairs}")
        lines.append(f"p cnf {self.variables} {len(self.clauses)}")
        lines += (f"{' '.join(map(str, clause))} 0" for clause in self.clauses)
        return "\n".join(lines) + "\n"

    def rows(self, model: Iterable[int] | str) -> list[str]:
        """The solution's rows, from a model's literals or from what a SAT solver printed.

        A variable that is not listed is false.
        """
        true = set(_printed_literals(model) if isinstance(model, str) else model)
        values = {}
        for (row, col), literals in self.cells.items():
            held = [value for value, n in literals.items() if (abs(n) in true) == (n > 0)]
            if len(held) != 1:
                raise InvalidPuzzle(f"the model gives r{row + 1}c{col + 1} {len(held)} values")
            values[row, col] = held[0]
        return constraints.rows_of(self.puzzle, values)


def _printed_literals(text: str) -> list[int]:
    """From the ``v`` lines of the SAT competition's format, or from bare lines of numbers."""
    lines = [line.strip().removeprefix("v").split() for line in text.splitlines()]
    numeric = [line for line in lines if all(re.fullmatch(r"-?[0-9]{1,9}", word) for word in line)]
    if not any(numeric):
        raise InvalidPuzzle("the text holds no model")
    return [int(word) for line in numeric for word in line]


def _require_at_most(clauses: int) -> None:
    if clauses > MAX_CLAUSES:
        raise Unsupported(f"the puzzle needs more than {MAX_CLAUSES:,} clauses")


class _Writer:
    """``Model`` for CNF."""

    def __init__(self) -> None:
        self.variables = 0
        self.clauses: list[list[int]] = []

    def _new(self) -> int:
        _require_at_most(len(self.clauses))
        self.variables += 1
        return self.variables

    def _add(self, *literals: int) -> None:
        if literals:
            self.clauses.append(list(dict.fromkeys(literals)))
        else:  # Not every solver reads an empty clause.
            self.clauses += [[self._new()], [-self.variables]]

    def _exclude(self, literals: Iterable[int]) -> None:
        self.clauses += ([-one, -other] for one, other in combinations(literals, 2))

    def number(self, low: int, high: int) -> _Literals:
        literals = {value: self._new() for value in range(low, high + 1)}
        self._add(*literals.values())
        self._exclude(literals.values())
        return literals

    def flag(self) -> _Literals:
        literal = self._new()
        return {0: -literal, 1: literal}

    def negation(self, flag: _Literals) -> _Literals:
        return {0: flag[1], 1: flag[0]}

    def among(self, variable: _Literals, values: Sequence[int]) -> _Literals:
        flag = self.flag()
        for side in (0, 1):
            literals = [literal for value, literal in variable.items() if (value in values) == side]
            self._add(-flag[side], *literals)
            for literal in literals:
                self._add(-literal, flag[side])
        return flag

    def fix(self, variable: _Literals, value: int) -> None:
        self._add(*([variable[value]] if value in variable else []))

    def equal(self, one: _Literals, other: _Literals) -> None:
        for value, literal in one.items():
            self._add(-literal, other[value])
            self._add(literal, -other[value])

    def less(self, lower: _Literals, higher: _Literals) -> None:
        for value, literal in lower.items():
            self._add(-literal, *(above for other, above in higher.items() if other > value))
        for value, literal in higher.items():  # Implied, and what propagates the other way.
            self._add(-literal, *(below for other, below in lower.items() if other < value))

    def different(self, variables: _Line) -> None:
        values = sorted({value for variable in variables for value in variable})
        for value in values:
            places = [variable[value] for variable in variables if value in variable]
            self._exclude(places)
            if len(values) == len(variables):  # Implied, and what finds a hidden single.
                self._add(*places)

    def total(self, variables: _Line, total: int) -> None:
        self._walk(variables, 0, lambda n, value: n + value if n + value <= total else None, total)

    def at_least(self, variables: _Line, total: int) -> None:
        self._walk(variables, min(0, total), lambda n, value: min(n + value, total), total)

    def at_most(self, variables: _Line, total: int) -> None:
        most = min(total, sum(map(max, variables)))
        self._walk(
            variables,
            0,
            lambda n, value: n + value if n + value <= most else None,
            *range(most + 1),
        )

    def adds_up_to(self, variables: _Line, total: _Literals) -> None:
        """The total is read first, and the others count it down."""

        def step(left: int | str, value: int) -> int | None:
            if isinstance(left, str):
                return value
            return left - value if value <= left else None

        self._walk([total, *variables], "start", step, 0)

    def product(self, variables: _Line, product: int) -> None:
        wanted = factors.exponents(product, (value for each in variables for value in each))
        if wanted is None:
            self._add()
        elif math.prod(times + 1 for times in wanted.values()) <= _MOST_DIVISORS:
            self._walk(variables, product, lambda n, value: None if n % value else n // value, 1)
        else:
            for prime, times in wanted.items():
                self._exponents(variables, prime, times)

    def _exponents(self, variables: _Line, prime: int, total: int) -> None:
        def step(left: int, value: int) -> int | None:
            left -= factors.exponent(value, prime)
            return left if left >= 0 else None

        self._walk(variables, total, step, 0)

    def implied_total(self, variables: _Line, total: int) -> None:
        """Left out: clauses cannot add sums together, which is what makes it useful."""

    def table(self, variables: _Line, rows: Sequence[Sequence[int]]) -> None:
        fitting = (row for row in rows if all(map(contains, variables, row)))
        chosen = [(self._new(), row) for row in dict.fromkeys(map(tuple, fitting))]
        for at, variable in enumerate(variables):
            for choice, row in chosen:
                self._add(-choice, variable[row[at]])
            for value, literal in variable.items():
                self._add(-literal, *(choice for choice, row in chosen if row[at] == value))

    def at_least_one(self, flags: _Line) -> None:
        self._add(*(flag[1] for flag in flags))

    def at_most_one(self, flags: _Line) -> None:
        self._exclude(flag[1] for flag in flags)

    def mixed(self, flags: _Line) -> None:
        for value in (0, 1):
            self._add(*(flag[value] for flag in flags))

    def different_lines(self, lines: Sequence[_Line]) -> None:
        for pair in combinations(lines, 2):
            differences = []
            for one, other in zip(*pair, strict=True):
                differences.append(differs := self._new())
                for value in (0, 1):
                    self._add(-differs, one[value], other[value])
                    self._add(differs, one[value], other[1 - value])
            self._add(*differences)

    def seen(self, heights: _Line, count: int) -> None:
        def step(state: tuple[int, int], height: int) -> tuple[int, int]:
            tallest, seen = state
            return (height, seen + 1) if height > tallest else state

        self._walk(heights, (0, 0), step, (len(heights), count))

    def accepted(self, flags: _Line, steps: Sequence[Transition], ends: Sequence[int]) -> None:
        after = {(state, value): following for state, value, following in steps}
        self._walk(flags, 0, lambda state, value: after.get((state, value)), *ends)

    def connected(self, nodes: Mapping[Node, _Literals | None], edges: Sequence[Edge]) -> None:
        graphs.connected(self._gates(), nodes, edges)

    def one_loop(self, edges: Sequence[Edge]) -> None:
        graphs.one_loop(self._gates(), edges)

    def matched(
        self, left: matchings.Side, right: matchings.Side, pairs: Sequence[matchings.Pair]
    ) -> None:
        gates = self._gates()
        matchings.keep_one(gates, matchings.matched(gates, left, right, pairs))

    def _gates(self) -> graphs.Gates:
        return graphs.Gates(self._new, neg, self._add, lambda variable: variable.get(0))

    def _walk(
        self, variables: _Line, start: Hashable, step: Callable[[Any, int], Any], *ends: Hashable
    ) -> None:
        """The values lead from ``start`` to an end. A state has a variable at each position."""
        if not variables and start not in ends:
            self._add()
        layers = _arcs(variables, start, step, ends)
        before = {start: self._new()}
        self._add(before[start])
        for variable, arcs in zip(variables, layers, strict=True):
            after = {state: self._new() for state in dict.fromkeys(arc[2] for arc in arcs)}
            target = {(state, value): after[following] for state, value, following in arcs}
            for state, here in before.items():
                for value, literal in variable.items():
                    onward = [target[state, value]] if (state, value) in target else []
                    self._add(-here, -literal, *onward)
            # A state holds only after one that leads to it, and by a value that does.
            ways: dict[int, dict[int, list[int]]] = {there: {} for there in after.values()}
            exits, allowing = defaultdict(list), defaultdict(list)
            for state, value, following in arcs:
                ways[after[following]].setdefault(before[state], []).append(variable[value])
                exits[before[state]].append(after[following])
                allowing[value].append(before[state])
            for there, sources in ways.items():
                self._add(-there, *sources)
                for here, literals in sources.items():
                    self._add(-there, -here, *literals)
            # Implied, and what lets propagation run backwards and into the cells.
            for here in before.values():
                self._add(-here, *exits[here])
            for value, literal in variable.items():
                self._add(-literal, *allowing[value])
            before = after


def _arcs(
    variables: _Line, start: Hashable, step: Callable[[Any, int], Any], ends: Iterable[Hashable]
) -> list[list[_Arc]]:
    """For each variable, the steps that lie on some way from the start to an end."""
    layers: list[list[_Arc]] = []
    states = [start]
    for variable in variables:
        tried = ((state, value, step(state, value)) for state in states for value in variable)
        layers.append([arc for arc in tried if arc[2] is not None])
        states = list(dict.fromkeys(arc[2] for arc in layers[-1]))
    alive = set(ends)
    for arcs in reversed(layers):
        arcs[:] = [arc for arc in arcs if arc[2] in alive]
        alive = {arc[0] for arc in arcs}
    return layers


def to_cnf(puzzle: Puzzle) -> Cnf:
    """The formula of a deduction puzzle, with one model for each of its solutions."""
    rules, board = constraints.of(puzzle), puzzle.board()
    _require_at_most(_CLAUSES_A_STATE * rules.least_states(board))
    writer = _Writer()
    cells = rules.state(writer, board)
    return Cnf(puzzle, writer.variables, writer.clauses, cells)
