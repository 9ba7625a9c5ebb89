"""What a bank's plan becomes when it is extended. Its slots stay, and the new ones follow them."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from datetime import date
from itertools import pairwise

from attrs import evolve

from seedpuzzles.bank.errors import BankError
from seedpuzzles.bank.plans import Plan
from seedpuzzles.bank.slots import Block, Kind, Series


def secret(plan: Plan) -> Plan:
    """A new bank's plan, with its days secret."""
    return evolve(plan, layout=tuple(_hidden(plan._blocks)))


def _hidden(blocks: Iterable[Block]) -> Iterator[Block]:
    return (evolve(block, is_secret=block.is_dated) for block in blocks)


def _beyond(blocks: Iterable[Block], others: Iterable[Block]) -> Iterator[Block]:
    """The slots of some blocks that the others do not have, whatever their editions."""
    held: dict[tuple[Kind, bool], list[range]] = defaultdict(list)
    for other in others:
        for series in other.series:
            held[series.kind, other.is_dated].append(other.span)
    for block in blocks:
        own = block.span
        spans = {series: held[series.kind, block.is_dated] for series in block.series}
        ends = {end for each in spans.values() for span in each for end in (span.start, span.stop)}
        for start, stop in pairwise(sorted({own.start, own.stop, *filter(own.__contains__, ends)})):
            if lacking := [one for one in spans if not any(start in span for span in spans[one])]:
                first = date.fromordinal(start) if block.is_dated else start
                yield Block(tuple(lacking), first, stop - start)


def extended(old: Plan, new: Plan, *, has_secret: bool) -> Plan:
    """The new plan, laid out after the old one. It must still ask for every old slot."""
    if old.seed != new.seed:
        raise BankError("the bank has another seed, and an extension cannot change it")
    for lost in _beyond(old._blocks, new._blocks):
        if lost.is_dated:
            raise BankError(
                f"the bank has {lost.series[0]} on {lost.first}, and the plan does not. An "
                "extension drops nothing: to end a series, keep its table and give it a 'last' day"
            )
        raise BankError(
            f"the plan leaves {lost.series[0]} a pool of {lost.first}, which is less than the bank "
            "has. An extension drops nothing, and a table's pool is shared among its levels"
        )
    added = list(_beyond(new._blocks, old._blocks))
    was_secret = any(block.is_secret for block in old._blocks)
    if was_secret and not has_secret and any(block.is_dated for block in added):
        raise BankError("the bank's days are secret, so new ones need a secret too")
    layout = (*old._blocks, *(_hidden(added) if has_secret else added))
    return new if layout == new._blocks else evolve(new, layout=layout)


def other_editions(plan: Plan) -> dict[tuple[str, int], int]:
    """By game and edition, how many slots keep another edition than the plan now names."""
    counts: Counter[tuple[str, int]] = Counter()
    wanted: dict[tuple[Kind, bool], list[tuple[Series, range]]] = defaultdict(list)
    for block in plan._wanted():
        for series in block.series:
            wanted[series.kind, block.is_dated].append((series, block.span))
    for block in plan._blocks:
        own = block.span
        for series in block.series:
            for now, span in wanted[series.kind, block.is_dated]:
                if now.edition != series.edition:
                    shared = range(max(own.start, span.start), min(own.stop, span.stop))
                    counts[series.game, series.edition] += len(shared)
    return dict(+counts)
