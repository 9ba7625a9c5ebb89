"""Reads back what the sentences of a lesson say, so that a test can check each claim."""

from collections.abc import Iterator
from itertools import product
from typing import Any

from seedcore.results import Cell, Step


def sentences(step: Step) -> Iterator[Step]:
    """The sentences that a step is made of, in order, and then the step itself."""
    for reason in step.reasons:
        yield from sentences(reason)
    yield step


def item(step: Step, name: str) -> Any:
    """An argument that is one number, cell, text or term."""
    (only,) = step.args[name][1]
    return only


def groups(step: Step, name: str) -> list[set[Cell]] | None:
    """The cells of each range that an argument lists, or ``None`` if it points to the picture."""
    kind, items = step.args[name]
    if kind == "terms":
        return None
    ranges = items if kind == "ranges" else zip(items, items, strict=True)
    return [
        set(product(range(top, bottom + 1), range(left, right + 1)))
        for (top, left), (bottom, right) in ranges
    ]


def cells(step: Step, name: str) -> set[Cell] | None:
    """All the cells that an argument lists, or ``None`` if it points to the picture."""
    listed = groups(step, name)
    return None if listed is None else set().union(*listed)
