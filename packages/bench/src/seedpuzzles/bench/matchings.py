"""Perfect matchings as clauses, for any solver that has Boolean variables."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import combinations, product
from typing import TypeAlias

from seedcore import Unsupported
from seedcore.toolkit.constraints import Node, Variable
from seedpuzzles.bench.graphs import Gates, Literal

Pair: TypeAlias = tuple[Node, Node]
Side: TypeAlias = Mapping[Node, Variable | None]


def matched(gates: Gates, left: Side, right: Side, pairs: Sequence[Pair]) -> dict[Pair, Literal]:
    """``Model.matched``, with a free literal for each pair that says whether it is used."""
    used = {pair: gates.free() for pair in dict.fromkeys(pairs)}
    for end, side in enumerate((left, right)):
        own: dict[Node, list[Literal]] = {node: [] for node in side}
        for pair, literal in used.items():
            if pair[end] not in own:
                raise Unsupported(f"a pair ends at {pair[end]!r}, which is not one of the nodes")
            own[pair[end]].append(literal)
        for node, literals in own.items():
            chosen = gates.chosen(side[node])
            gates.clause(gates.negate(chosen), *literals)
            for literal in literals:
                gates.clause(chosen, gates.negate(literal))
            for two in combinations(literals, 2):
                gates.clause(*map(gates.negate, two))
    return used


def keep_one(gates: Gates, used: Mapping[Pair, Literal]) -> None:
    """Of the matchings of the same nodes, allows exactly one.

    Two of them differ by cycles of pairs that are used and unused in turn. Rank the pairs, and ask
    that the highest pair of every such cycle is unused: only the matching that is least as a binary
    number passes. The ranks are the order of a vertex elimination, in which a pair that leads back
    to itself at its turn is the highest of a cycle.
    """
    onward: dict[Pair, dict[Pair, list[Literal]]] = {pair: defaultdict(list) for pair in used}
    back: dict[Pair, dict[Pair, None]] = {pair: {} for pair in used}

    def join(one: Pair, other: Pair, *conditions: Literal) -> None:
        onward[one][other].append(gates.all(conditions))
        back[other][one] = None

    # A cycle leaves a used pair by its left node, and an unused pair by its right node.
    for end in (0, 1):
        sharing = defaultdict(list)
        for pair in used:
            sharing[pair[end]].append(pair)
        for pairs in sharing.values():
            for one, other in product(pairs, repeat=2):
                if one != other:
                    join(one, other, used[other if end else one])
    while onward:
        pair = min(onward, key=lambda each: len(onward[each]) * len(back[each]))
        leaving, sources = onward.pop(pair), back.pop(pair)
        for cycle in leaving.pop(pair, ()):
            gates.clause(gates.negate(used[pair]), gates.negate(cycle))
        entering = {other: onward[other].pop(pair) for other in sources if other != pair}
        for other in leaving:
            del back[other][pair]
        ins, outs = (
            [(other, gates.any(ways)) for other, ways in side.items()]
            for side in (entering, leaving)
        )
        for (one, first), (other, second) in product(ins, outs):
            join(one, other, first, second)
