"""Connected parts, for readers and drawings. The engines have ``seedcore::graph`` in Rust."""

from collections.abc import Iterable

__all__ = ["parts", "sides"]


def parts(count: int, links: Iterable[tuple[int, int]]) -> list[int]:
    """For each of ``count`` nodes, the lowest node that links join it to."""
    firsts = list(range(count))

    def first(node: int) -> int:
        while firsts[node] != node:
            firsts[node] = node = firsts[firsts[node]]
        return node

    for one, other in links:
        low, high = sorted((first(one), first(other)))
        firsts[high] = low
    return list(map(first, range(count)))


def sides(rows: int, columns: int) -> list[tuple[int, int]]:
    """The pairs of cells that share a side: along each row, then down each column."""
    cells = range(rows * columns)
    along = [(cell, cell + 1) for cell in cells if (cell + 1) % columns]
    upper = (cell for column in range(columns) for cell in cells[column:-columns:columns])
    return along + [(cell, cell + columns) for cell in upper]
