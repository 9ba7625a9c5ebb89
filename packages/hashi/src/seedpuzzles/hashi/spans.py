"""The spans of a board: the pairs of islands that a bridge could join."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations, pairwise
from typing import NamedTuple

from seedcore.results import Cell


def cell_name(cell: Cell) -> str:
    """A cell as moves spell it."""
    return f"r{cell[0] + 1}c{cell[1] + 1}"


class Span(NamedTuple):
    """Two islands in one row or column with none between them, in reading order."""

    one: Cell
    other: Cell

    @property
    def is_across(self) -> bool:
        """Whether it lies in a row."""
        return self.one[0] == self.other[0]

    @property
    def name(self) -> str:
        """What a move calls it, as ``r1c1.right`` in ``r1c1.right=2``."""
        return f"{cell_name(self.one)}.{'right' if self.is_across else 'bottom'}"

    @property
    def spots(self) -> tuple[Cell, Cell]:
        """Where rows, arrays and marks show it: beside each of its islands."""
        (row, col), (last_row, last_col), down = self.one, self.other, not self.is_across
        first = 2 * row + 1 + down, 2 * col + 2 - down
        return first, (2 * last_row + 1 - down, 2 * last_col + down)

    def sea(self) -> list[Cell]:
        """The cells that it passes over."""
        (row, col), (last_row, last_col) = self
        if self.is_across:
            return [(row, between) for between in range(col + 1, last_col)]
        return [(between, col) for between in range(row + 1, last_row)]


def numbers_of(rows: Sequence[str]) -> dict[Cell, int]:
    """Each island and its number, in reading order."""
    return {(r, c): int(n) for r, row in enumerate(rows) for c, n in enumerate(row) if n != "."}


def spans_of(rows: Sequence[str]) -> list[Span]:
    """All the spans, in reading order."""
    islands = list(numbers_of(rows))
    by_column = sorted(islands, key=lambda cell: cell[1])
    across = [Span(a, b) for a, b in pairwise(islands) if a[0] == b[0]]
    return sorted(across + [Span(a, b) for a, b in pairwise(by_column) if a[1] == b[1]])


def crossings(spans: Sequence[Span]) -> Iterator[tuple[Span, Span]]:
    """The pairs of spans that cannot both have bridges."""
    over: dict[Cell, list[Span]] = {}
    for span in spans:
        for cell in span.sea():
            over.setdefault(cell, []).append(span)
    for both in over.values():
        yield from combinations(both, 2)


def totals(bridges: Mapping[Span, int]) -> dict[Cell, int]:
    """How many of some bridges end at each island."""
    found: dict[Cell, int] = {}
    for span, count in bridges.items():
        for end in span:
            found[end] = found.get(end, 0) + count
    return found
