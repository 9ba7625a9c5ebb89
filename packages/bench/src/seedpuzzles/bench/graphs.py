"""Connectivity as clauses, for any solver that has Boolean variables.

Every helper variable is the output of a gate, so it follows from the inputs and no solution counts
twice.
"""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from itertools import combinations
from typing import Any, TypeAlias

from seedcore import Unsupported
from seedcore.toolkit.constraints import Edge, Node, Variable

Literal: TypeAlias = Any


class Gates:
    """Boolean logic over a solver's literals.

    ``is_zero`` gives the literal that says a variable is 0, or None if it cannot be.
    """

    def __init__(
        self,
        new: Callable[[], Literal],
        negate: Callable[[Literal], Literal],
        clause: Callable[..., None],
        is_zero: Callable[[Variable], Literal | None],
    ) -> None:
        self._new, self._is_zero = new, is_zero
        self.negate, self.clause = negate, clause
        self.true = new()
        clause(self.true)

    def free(self) -> Literal:
        """A new literal that is the output of no gate."""
        return self._new()

    def chosen(self, variable: Variable | None) -> Literal:
        """Whether a node or an edge with this variable is chosen."""
        zero = None if variable is None else self._is_zero(variable)
        return self.true if zero is None else self.negate(zero)

    def any(self, inputs: Sequence[Literal]) -> Literal:
        """An OR gate."""
        if len(inputs) == 1:
            return inputs[0]
        output = self._new()
        self.clause(self.negate(output), *inputs)
        for literal in inputs:
            self.clause(output, self.negate(literal))
        return output

    def all(self, inputs: Sequence[Literal]) -> Literal:
        """An AND gate."""
        return self.negate(self.any([self.negate(literal) for literal in inputs]))


def nodes_of(edges: Sequence[Edge]) -> list[Node]:
    """The ends of the edges, each once."""
    for one, other, _ in edges:
        if one == other:
            raise Unsupported(f"an edge joins the node {one!r} to itself")
    return list(dict.fromkeys(node for edge in edges for node in edge[:2]))


def connected(gates: Gates, nodes: Mapping[Node, Variable | None], edges: Sequence[Edge]) -> None:
    """``Model.connected``."""
    for node in nodes_of(edges):
        if node not in nodes:
            raise Unsupported(f"an edge ends at {node!r}, which is not one of the nodes")
    chosen = {node: gates.chosen(variable) for node, variable in nodes.items()}
    links = [(a, b, gates.all([chosen[a], chosen[b], gates.chosen(edge)])) for a, b, edge in edges]
    _one_part(gates, chosen, links)


def one_loop(gates: Gates, edges: Sequence[Edge]) -> None:
    """``Model.one_loop``: there is an edge, each node has none or two, and all are in one part."""
    around: dict[Node, list[Literal]] = {node: [] for node in nodes_of(edges)}
    links = [(one, other, gates.chosen(variable)) for one, other, variable in edges]
    for one, other, link in links:
        around[one].append(link)
        around[other].append(link)
    gates.clause(*(link for _, _, link in links))
    for own in around.values():
        for at, link in enumerate(own):
            gates.clause(gates.negate(link), *own[:at], *own[at + 1 :])
        for three in combinations(own, 3):
            gates.clause(*map(gates.negate, three))
    _one_part(gates, {node: gates.any(own) for node, own in around.items()}, links)


def _one_part(gates: Gates, chosen: Mapping[Node, Literal], links: Sequence[Edge]) -> None:
    """By vertex elimination, where ``links`` hold only between chosen nodes.

    Nodes are removed one by one, and two neighbours of a removed node are linked if both were
    linked to it. That keeps the rest of its part together, so a chosen node that has no link when
    its turn comes is the last of its part. At most one may be. Taking the node with the fewest
    neighbours first keeps the number of new links small.
    """
    ways: dict[Node, dict[Node, list[Literal]]] = {node: defaultdict(list) for node in chosen}

    def join(one: Node, other: Node, link: Literal) -> None:
        ways[one][other].append(link)
        ways[other][one].append(link)

    for edge in links:
        join(*edge)
    ended = gates.negate(gates.true)
    while ways:
        node = min(ways, key=lambda each: len(ways[each]))
        linked = {other: gates.any(literals) for other, literals in ways.pop(node).items()}
        for other in linked:
            del ways[other][node]
        for one, other in combinations(linked, 2):
            join(one, other, gates.all([linked[one], linked[other]]))
        last = gates.all([chosen[node], *map(gates.negate, linked.values())])
        gates.clause(gates.negate(ended), gates.negate(last))
        ended = gates.any([ended, last])
