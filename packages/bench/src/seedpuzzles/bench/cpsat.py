"""OR-Tools CP-SAT on the deduction games, with one worker. Needs the ``cpsat`` extra."""

import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from itertools import islice
from operator import invert
from typing import Any

from seedcore import Puzzle
from seedcore.arguments import whole_number
from seedcore.extras import need
from seedcore.toolkit import games_with
from seedcore.toolkit.constraints import Answer, Edge, Line, Node, Transition, Variable
from seedpuzzles.bench import constraints, factors, graphs, matchings
from seedpuzzles.bench.timing import Seconds

__all__ = ["GAMES", "build", "count", "solutions", "timed_solutions"]

GAMES: tuple[str, ...]
"""The installed games that have a model."""


def __getattr__(name: str) -> tuple[str, ...]:
    # Finding them imports every game, which most users of this module do not need.
    if name == "GAMES":
        return games_with("constraints")
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def _library() -> Any:
    return need("ortools.sat.python.cp_model", "cpsat", "seedpuzzles-bench")


class _Writer:
    """``Model`` for CP-SAT."""

    def __init__(self) -> None:
        self.model = _library().CpModel()

    def number(self, low: int, high: int) -> Variable:
        return self.model.new_int_var(low, high, "")

    def flag(self) -> Variable:
        return self.model.new_bool_var("")

    def negation(self, flag: Variable) -> Variable:
        return ~flag

    def among(self, variable: Variable, values: Sequence[int]) -> Variable:
        flag, domain = self.flag(), _library().Domain.from_values(list(values))
        self.model.add_linear_expression_in_domain(variable, domain).only_enforce_if(flag)
        self.model.add_linear_expression_in_domain(variable, domain.complement()).only_enforce_if(
            ~flag
        )
        return flag

    def fix(self, variable: Variable, value: int) -> None:
        self.model.add(variable == value)

    def equal(self, one: Variable, other: Variable) -> None:
        self.model.add(one == other)

    def less(self, lower: Variable, higher: Variable) -> None:
        self.model.add(lower < higher)

    def different(self, variables: Line) -> None:
        self.model.add_all_different(variables)

    def total(self, variables: Line, total: int) -> None:
        self.model.add(sum(variables) == total)

    implied_total = total

    def at_least(self, variables: Line, total: int) -> None:
        self.model.add(sum(variables) >= total)

    def at_most(self, variables: Line, total: int) -> None:
        self.model.add(sum(variables) <= total)

    def adds_up_to(self, variables: Line, total: Variable) -> None:
        self.model.add(sum(variables) == total)

    def product(self, variables: Line, product: int) -> None:
        """By a sum of exponents for each prime, as a product can pass the solver's 64 bits."""
        held: list[tuple[int, Variable]] = []
        for variable in variables:
            low, *_, high = variable.proto.domain
            flags = [self.flag() for _ in range(low, high + 1)]
            self.model.add_map_domain(variable, flags, low)
            held += enumerate(flags, low)
        wanted = factors.exponents(product, (value for value, _ in held))
        if wanted is None:
            self._clause()
            return
        for prime, times in wanted.items():
            self.total([factors.exponent(value, prime) * flag for value, flag in held], times)

    def table(self, variables: Line, rows: Sequence[Sequence[int]]) -> None:
        self.model.add_allowed_assignments(variables, rows)

    def at_least_one(self, flags: Line) -> None:
        self.model.add_bool_or(flags)

    def at_most_one(self, flags: Line) -> None:
        self.model.add_at_most_one(flags)

    def mixed(self, flags: Line) -> None:
        self.model.add_bool_or(flags)
        self.model.add_bool_or([~flag for flag in flags])

    def different_lines(self, lines: Sequence[Line]) -> None:
        """Lines differ if the binary numbers that they spell do."""
        self.different([sum(flag * 2**at for at, flag in enumerate(line)) for line in lines])

    def seen(self, heights: Line, count: int) -> None:
        """By a running maximum."""
        flags, tallest = [], heights[0]
        for tower in heights[1:]:
            flags.append(self.flag())
            self.model.add(tower > tallest).only_enforce_if(flags[-1])
            self.model.add(tower < tallest).only_enforce_if(~flags[-1])
            before, tallest = tallest, self.number(1, len(heights))
            self.model.add_max_equality(tallest, [before, tower])
        self.total(flags, count - 1)

    def accepted(self, flags: Line, steps: Sequence[Transition], ends: Sequence[int]) -> None:
        self.model.add_automaton(flags, 0, ends, steps)

    def connected(self, nodes: Mapping[Node, Variable | None], edges: Sequence[Edge]) -> None:
        graphs.connected(self._gates(), nodes, edges)

    def one_loop(self, edges: Sequence[Edge]) -> None:
        """By the solver's own circuit constraint, in which a node off the loop points at itself."""
        gates, arcs = self._gates(), []
        leaving: dict[Node, list[Variable]] = {node: [] for node in graphs.nodes_of(edges)}
        entering: dict[Node, list[Variable]] = {node: [] for node in leaving}
        index = {node: at for at, node in enumerate(leaving)}
        for one, other, variable in edges:
            both = self.flag(), self.flag()
            self.model.add(sum(both) == gates.chosen(variable))
            for start, end, arc in zip((one, other), (other, one), both, strict=True):
                arcs.append((index[start], index[end], arc))
                leaving[start].append(arc)
                entering[end].append(arc)
        started = ~gates.true
        for node, at in index.items():
            visited = gates.any(leaving[node])
            arcs.append((at, at, ~visited))
            # A loop counts in one direction only: it leaves its first node by the earlier edge.
            out, back = (
                sum(rank * arc for rank, arc in enumerate(side[node]))
                for side in (leaving, entering)
            )
            self.model.add(out < back).only_enforce_if([visited, ~started])
            started = gates.any([started, visited])
        gates.clause(started)
        if arcs:
            self.model.add_circuit(arcs)

    def matched(
        self, left: matchings.Side, right: matchings.Side, pairs: Sequence[matchings.Pair]
    ) -> None:
        """The pairing stays free: ``solutions`` tells answers apart by their cells alone."""
        matchings.matched(self._gates(), left, right, pairs)

    def _gates(self) -> graphs.Gates:
        return graphs.Gates(self.flag, invert, self._clause, self._is_zero)

    def _clause(self, *literals: Variable) -> None:
        self.model.add_bool_or(literals)

    def _is_zero(self, variable: Variable) -> Variable:
        zero = self.flag()
        self.model.add(variable == 0).only_enforce_if(zero)
        self.model.add(variable != 0).only_enforce_if(~zero)
        return zero


def build(puzzle: Puzzle) -> tuple[Any, Answer]:
    """A puzzle's ``CpModel``, and the variable of each cell by row and column."""
    writer = _Writer()
    return writer.model, constraints.of(puzzle).state(writer, puzzle.board())


def _interruptibly(timed: Callable[[Any, Any], Any], solver: Any, model: Any) -> Any:
    """Solves on a thread, so that this one hears Ctrl-C.

    CP-SAT's own handler hides it, and leaves the next one to kill the process.
    """
    solver.parameters.catch_sigint_signal = False
    with ThreadPoolExecutor(1) as pool:
        running = pool.submit(timed, solver, model)
        try:
            return running.result()
        finally:
            while not running.done():  # A search that has not begun does not hear the request.
                solver.stop_search()
                wait([running], 0.01)


def _search(puzzle: Puzzle, timed: Callable[[Any, Any], Any]) -> Iterator[list[str]]:
    """Solves, and forbids each answer in turn. ``timed`` runs a solver on a model."""
    cp_model, (model, cells) = _library(), build(puzzle)
    solver = cp_model.CpSolver()
    solver.parameters.num_workers = 1
    while (status := _interruptibly(timed, solver, model)) != cp_model.INFEASIBLE:
        if status not in (cp_model.OPTIMAL, cp_model.FEASIBLE):
            raise RuntimeError(f"CP-SAT ended with {solver.status_name(status)}")
        yield constraints.rows_of(puzzle, {at: solver.value(cell) for at, cell in cells.items()})
        differences = []
        for variable in {cell.index: cell for cell in cells.values()}.values():
            differs = model.new_bool_var("")
            model.add(variable != solver.value(variable)).only_enforce_if(differs)
            model.add(variable == solver.value(variable)).only_enforce_if(~differs)
            differences.append(differs)
        model.add_bool_or(differences)


def solutions(puzzle: Puzzle) -> Iterator[list[str]]:
    """The rows of each solution, found as they are needed."""
    return _search(puzzle, lambda solver, model: solver.solve(model))


def timed_solutions(
    puzzle: Puzzle, limit: int, clock: Callable[[], float] = time.perf_counter
) -> tuple[list[list[str]], Seconds]:
    """Up to ``limit`` solutions, and the solver's time by ``clock``.

    The time leaves out building the model in Python.
    """
    seconds = 0.0

    def timed(solver: Any, model: Any) -> Any:
        nonlocal seconds
        start = clock()
        status = solver.solve(model)
        seconds += clock() - start
        return status

    found = list(islice(_search(puzzle, timed), whole_number("limit", limit, 1)))
    return found, Seconds(seconds)


def count(
    puzzle: Puzzle, limit: int = 2, clock: Callable[[], float] = time.perf_counter
) -> tuple[int, Seconds]:
    """How many solutions there are, up to ``limit``, and the time as in ``timed_solutions``."""
    found, seconds = timed_solutions(puzzle, limit, clock)
    return len(found), seconds
