"""The measures by which generated grids are compared with published ones."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import combinations

from seedpuzzles import kakuro

HEADER = (
    "| Puzzles | White | Runs of 2 | 3 | 4 | 5 or 6 | 7 to 9 | Lone blacks | One combination |\n"
    "|---|---|---|---|---|---|---|---|---|"
)

_WAYS = Counter((n, sum(way)) for n in range(1, 10) for way in combinations(range(1, 10), n))
_LENGTHS = ((2,), (3,), (4,), (5, 6), (7, 8, 9))


def runs(rows: list[str]) -> Iterator[str]:
    """The runs of a grid that has a character a cell."""
    for line in [*rows, *map("".join, zip(*rows, strict=True))]:
        yield from re.findall(r"[^#]+", line)


def _blacks_alone(rows: list[str]) -> Iterator[bool]:
    """For each black cell inside the clue border, whether it shares no side with another."""
    blacks = {(r, c) for r, row in enumerate(rows) for c, cell in enumerate(row) if cell == "#"}
    blacks = {(r, c) for r, c in blacks if r and c}
    for r, c in blacks:
        yield blacks.isdisjoint({(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)})


def row(title: str, puzzles: Iterable[kakuro.Puzzle]) -> str:
    """A row of the table. Each figure is the mean of the puzzles' own shares."""
    shares = []
    for puzzle in puzzles:
        rows = kakuro.solve(puzzle).rows
        found = [(len(run), sum(map(int, run))) for run in runs(rows)]
        columns = [
            [cell != "#" for line in rows[1:] for cell in line[1:]],
            *([length in lengths for length, _ in found] for lengths in _LENGTHS),
            list(_blacks_alone(rows)),
            [_WAYS[run] == 1 for run in found],
        ]
        shares.append([sum(column) / len(column) for column in columns])
    means = (f"{sum(column) / len(shares):.0%}" for column in zip(*shares, strict=True))
    return f"| {' | '.join([title, *means])} |"
