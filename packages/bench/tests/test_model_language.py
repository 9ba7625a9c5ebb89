"""Each writer's models against brute force. Helper variables count, so none may be left free."""

from collections import Counter
from itertools import combinations, permutations, product
from math import prod
from operator import eq, ge, le

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from ortools.sat.python import cp_model
from pysat.solvers import Solver

from seedcore import Unsupported
from seedpuzzles.bench import cnf, cpsat


def by_cnf(state):
    writer = cnf._Writer()
    variables = state(writer)
    with Solver("cadical153", bootstrap_with=writer.clauses) as solver:
        models = [set(model) for model in solver.enum_models()]
    assert all(len(model) == writer.variables for model in models)
    return sorted(
        tuple(value for each in variables for value, literal in each.items() if literal in model)
        for model in models
    )


def by_cpsat(state):
    writer, found = cpsat._Writer(), []
    variables = state(writer)

    class Collector(cp_model.CpSolverSolutionCallback):
        def on_solution_callback(self):
            found.append(tuple(map(self.value, variables)))

    solver = cp_model.CpSolver()
    solver.parameters.enumerate_all_solutions, solver.parameters.num_workers = True, 1
    assert solver.solve(writer.model, Collector()) in (cp_model.OPTIMAL, cp_model.INFEASIBLE)
    return sorted(found)


BOTH = pytest.mark.parametrize("models", [by_cnf, by_cpsat])
PAIRS = st.lists(st.permutations(range(5)).map(lambda nodes: tuple(nodes[:2])), max_size=7)
"""The edges of a small graph. Some are parallel."""


def is_one_part(nodes, pairs):
    reached = set(list(nodes)[:1])
    for _ in nodes:
        reached |= {node for pair in pairs if reached & set(pair) for node in pair}
    return reached == set(nodes)


def is_one_loop(pairs):
    degrees = Counter(node for pair in pairs for node in pair)
    return set(degrees.values()) == {2} and is_one_part(degrees, pairs)


def picked(items, values):
    return [item for item, value in zip(items, values, strict=True) if value]


def lattice(side):
    cells = list(product(range(side), repeat=2))
    return [(a, b) for a, b in combinations(cells, 2) if abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1]


def loop(pairs):
    def state(model):
        edges = [(*pair, model.flag()) for pair in pairs]
        model.one_loop(edges)
        return [edge[2] for edge in edges]

    return state


def region(nodes, pairs):
    def state(model):
        flags = {node: model.flag() for node in nodes}
        model.connected(flags, [(*pair, None) for pair in pairs])
        return list(flags.values())

    return state


def bridges(nodes, pairs, most):
    def state(model):
        edges = [(*pair, model.number(0, most)) for pair in pairs]
        model.connected(dict.fromkeys(nodes), edges)
        return [edge[2] for edge in edges]

    return state


@BOTH
@pytest.mark.parametrize(
    ("lower", "higher"), list(product([(1, 4), (2, 2), (3, 6), (0, 1)], repeat=2))
)
def test_less(models, lower, higher):
    def state(model):
        pair = model.number(*lower), model.number(*higher)
        model.less(*pair)
        return pair

    every = product(range(lower[0], lower[1] + 1), range(higher[0], higher[1] + 1))
    assert models(state) == [(a, b) for a, b in every if a < b]


RANGES = st.lists(st.tuples(st.integers(0, 3), st.integers(0, 3)).map(sorted), max_size=3)


def over(ranges, constrain):
    def state(model):
        model.number(1, 1)  # So that no formula is empty.
        variables = [model.number(*ends) for ends in ranges]
        constrain(model, variables)
        return variables

    return state


def check(models, ranges, constrain, holds):
    every = product(*(range(low, high + 1) for low, high in ranges))
    assert models(over(ranges, constrain)) == list(filter(holds, every))


@BOTH
@pytest.mark.parametrize(("name", "holds"), [("total", eq), ("at_least", ge), ("at_most", le)])
@settings(max_examples=20)
@given(RANGES, st.integers(-1, 7))
@example([], 1)
@example([], 0)
def test_sums(models, name, holds, ranges, total):
    check(models, ranges, lambda m, v: getattr(m, name)(v, total), lambda w: holds(sum(w), total))


@BOTH
@settings(max_examples=20)
@given(RANGES.filter(bool))
def test_adds_up_to(models, ranges):
    check(models, ranges, lambda m, v: m.adds_up_to(v[1:], v[0]), lambda w: w[0] == sum(w[1:]))


@BOTH
@pytest.mark.parametrize("wanted", [0, 1, 7, 11, 24, 36, 729, 2**70])
@pytest.mark.parametrize("most_divisors", [0, 200])
def test_product(models, wanted, most_divisors, monkeypatch):
    monkeypatch.setattr(cnf, "_MOST_DIVISORS", most_divisors)
    ranges = [(1, 9), (1, 9), (1, 4)]
    check(models, ranges, lambda m, v: m.product(v, wanted), lambda way: prod(way) == wanted)


@BOTH
def test_a_product_beyond_64_bits(models):
    ranges = [(8, 9)] * 25
    found = models(over(ranges, lambda model, variables: model.product(variables, 8 * 9**24)))
    assert found == sorted(tuple(8 if at == one else 9 for at in range(25)) for one in range(25))


@BOTH
@pytest.mark.parametrize("rows", [[], [(1, 2), (1, 2), (9, 1), (2, 0)], [(7, 7)]])
def test_a_table_may_have_rows_that_cannot_be_taken(models, rows):
    check(models, [(1, 3), (0, 2)], lambda model, pair: model.table(pair, rows), rows.__contains__)


@BOTH
def test_fixing_a_value_out_of_range_leaves_no_solution(models):
    check(models, [(1, 3)], lambda model, one: model.fix(one[0], 4), lambda _: False)


@BOTH
@pytest.mark.parametrize("values", [[], [2], [1, 3, 9], [0, 1, 2, 3]])
def test_flags_of_values(models, values):
    def constrain(model, pair):
        inside = [model.among(variable, values) for variable in pair]
        model.at_least_one([inside[0], model.negation(inside[1])])

    check(models, [(0, 3), (1, 3)], constrain, lambda w: w[0] in values or w[1] not in values)


@BOTH
@settings(max_examples=30)
@given(st.lists(st.tuples(st.integers(0, 3), st.integers(0, 3)), max_size=14), st.integers(0, 4))
@example(list(product(range(4), repeat=2)), 2)
def test_matched(models, pairs, fixed):
    def state(model):
        left = {node: model.flag() for node in range(4)}
        right = {node: None if node < fixed else model.flag() for node in range(4)}
        model.matched(left, right, pairs)
        return [*left.values(), *list(right.values())[fixed:]]

    def holds(way):
        left, right = picked(range(4), way[:4]), picked(range(4), (1,) * fixed + way[4:])
        return len(left) == len(right) and any(
            set(zip(left, order, strict=True)) <= set(pairs) for order in permutations(right)
        )

    found = models(state)
    if models is by_cpsat:  # Its pairing is free.
        found = sorted(set(found))
    assert found == list(filter(holds, product((0, 1), repeat=8 - fixed)))


@BOTH
@settings(max_examples=40)
@given(PAIRS)
def test_one_loop(models, pairs):
    every = product((0, 1), repeat=len(pairs))
    assert models(loop(pairs)) == [way for way in every if is_one_loop(picked(pairs, way))]


@BOTH
def test_two_loops_are_not_one(models):
    pairs = [(0, 1), (1, 2), (2, 0), (3, 4), (4, 5), (5, 3), (2, 3)]
    assert models(loop(pairs)) == [(0, 0, 0, 1, 1, 1, 0), (1, 1, 1, 0, 0, 0, 0)]


@BOTH
@settings(max_examples=30)
@given(PAIRS, st.integers(0, 3))
def test_connected_with_chosen_nodes_and_some_chosen_edges(models, pairs, optional):
    fixed, free = pairs[optional:], pairs[:optional]

    def state(model):
        nodes = {node: model.flag() for node in range(5)}
        edges = [(*pair, model.flag()) for pair in free]
        model.connected(nodes, edges + [(*pair, None) for pair in fixed])
        return [*nodes.values(), *(edge[2] for edge in edges)]

    def holds(way):
        nodes = set(picked(range(5), way[:5]))
        return is_one_part(nodes, [p for p in fixed + picked(free, way[5:]) if set(p) <= nodes])

    assert models(state) == list(filter(holds, product((0, 1), repeat=5 + len(free))))


@BOTH
def test_a_double_bridge_joins_as_a_single_one_does(models):
    pairs = [(0, 1), (1, 2), (2, 3), (3, 0), (3, 4)]
    every = product(range(3), repeat=len(pairs))
    joined = [way for way in every if is_one_part(range(5), picked(pairs, way))]
    assert models(bridges(range(5), pairs, 2)) == joined


@BOTH
@pytest.mark.parametrize(
    ("state", "count"),
    [
        (loop(lattice(3)), 13),
        (loop(lattice(4)), 213),
        (region(list(product(range(3), repeat=2)), lattice(3)), 218 + 1),  # With the empty set.
        (bridges(range(5), list(combinations(range(5), 2)), 1), 728),
    ],
)
def test_known_counts(models, state, count):
    found = models(state)
    assert len(found) == len(set(found)) == count


@BOTH
@pytest.mark.parametrize(
    ("state", "message"),
    [
        (loop([(1, 1)]), "joins the node 1 to itself"),
        (region([1], [(1, 2)]), "ends at 2, which is not one of the nodes"),
    ],
)
def test_a_bad_edge_is_named(models, state, message):
    with pytest.raises(Unsupported, match=message):
        models(state)


def test_a_loop_on_a_large_board_is_far_from_the_limit_on_clauses():
    writer = cnf._Writer()
    loop(lattice(21))(writer)
    assert len(writer.clauses) < cnf.MAX_CLAUSES / 20
