"""A second counter, written from the rules alone. It shares no code with the engine.

Each span has a switch for its first bridge and one for its second, for seedcore's search.
"""

from collections.abc import Sequence

from seedcore import batch
from seedcore.results import Cell
from seedcore.verifying.switches import Switches
from seedpuzzles.hashi.spans import Span, crossings, numbers_of, spans_of


def count(rows: Sequence[str], limit: int, budget: int) -> tuple[int, dict[Span, int]]:
    """The number of solutions up to ``limit``, and the bridges of the first."""
    numbers, spans = numbers_of(rows), spans_of(rows)
    if sum(numbers.values()) % 2:  # Each bridge has two ends.
        return 0, {}
    rules, firsts = Switches(2 * len(spans)), {span: 2 * at for at, span in enumerate(spans)}
    own: dict[Cell, list[int]] = {island: [] for island in numbers}
    for span, first in firsts.items():
        batch.checkpoint()
        rules.any_of([first, ~(first + 1)])
        for end in span:
            own[end] += [first, first + 1]
    for island, number in numbers.items():
        rules.exactly(number, own[island])
    for one, other in crossings(spans):
        rules.at_most(1, [firsts[one], firsts[other]])
    nodes = {island: len(spans) + at for at, island in enumerate(numbers)}
    links = ((at, nodes[end]) for at, span in enumerate(spans) for end in span)
    rules.connected([*firsts.values(), *[None] * len(nodes)], links)
    found, setting = rules.count(limit, budget)
    return found, dict(zip(spans, setting.reshape(-1, 2).sum(axis=1).tolist(), strict=True))
