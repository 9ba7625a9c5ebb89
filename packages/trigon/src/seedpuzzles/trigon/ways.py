"""The candidates of a lesson's picture. To rule one out here can take others with it."""

from collections.abc import Collection, Iterable
from itertools import permutations

from seedcore.grid import EMPTY
from seedcore.results import Cell, Mark
from seedpuzzles.trigon.figure import TRIPLE, Figure, Side, triples, triples_by_sum


def edge_marks(figure: Figure, marks: Iterable[Mark]) -> list[tuple[Side, int]]:
    """The marks that are digits, each on the first side of its edge."""
    digits = (mark for mark in marks if mark[2] < TRIPLE)
    return [(min(figure.both(Side.at(row, column))), value) for row, column, value in digits]


def triple_marks(figure: Figure, marks: Iterable[Mark]) -> list[tuple[Cell, str]]:
    """The marks that are triples, each with its triangle."""
    names = triples(figure.series)
    own = (mark for mark in marks if mark[2] >= TRIPLE)
    return [(Side.at(row, column).triangle, names[value - TRIPLE]) for row, column, value in own]


def orders(
    figure: Figure, cells: bytes, triangle: Cell, triple: str, struck: set[tuple[Side, int]]
) -> list[tuple[int, ...]]:
    """The ways to lay a triple on a triangle's left, right and flat sides, with no struck digit."""
    sides = [Side(*triangle, side) for side in range(3)]
    edges, written = [min(figure.both(at)) for at in sides], figure.digits(cells, triangle)
    exposed = [at.side for at in sides if len(figure.both(at)) == 1]
    return [
        way
        for way in sorted(set(permutations(map(int, triple))))
        if len({way[side] for side in exposed}) < 2
        and all(entry in (EMPTY, digit) for entry, digit in zip(written, way, strict=True))
        and struck.isdisjoint(zip(edges, way, strict=True))
    ]


def candidates(
    figure: Figure, cells: bytes, used: Collection[str], gone: Collection[Mark]
) -> list[Mark]:
    """The digits that both triangles of an open edge allow, then each triangle's triples."""
    no_digit, no_triple = set(edge_marks(figure, gone)), set(triple_marks(figure, gone))
    allowed: dict[Side, set[int]] = {at: set() for at in figure.sides()}
    alive = []
    for triangle, total in figure.sums.items():
        sides = [Side(*triangle, side) for side in range(3)]
        written = figure.digits(cells, triangle)
        for triple in triples_by_sum(figure.series)[total]:
            if (triangle, triple) in no_triple or (triple in used and EMPTY in written):
                continue
            ways = orders(figure, cells, triangle, triple, no_digit)
            for at in sides:
                allowed[at].update(way[at.side] for way in ways)
            if ways:
                number = triples(figure.series).index(triple)
                alive.append((triangle[0], 3 * triangle[1], TRIPLE + number))
    digits = [
        (at.row, 3 * at.col + at.side, digit)
        for at in figure.edges()
        if cells[figure.index(at)] == EMPTY
        for digit in sorted(set.intersection(*(allowed[side] for side in figure.both(at))))
    ]
    return digits + alive


def unstruck(figure: Figure, cells: bytes, gone: Collection[Mark]) -> list[Mark]:
    """The digits of each open edge that have not been ruled out for it."""
    struck = set(edge_marks(figure, gone))
    return [
        (at.row, 3 * at.col + at.side, digit)
        for at in figure.edges()
        for digit in range(figure.series + 1)
        if cells[figure.index(at)] == EMPTY and (at, digit) not in struck
    ]


def orders_left(
    figure: Figure, cells: bytes, triangle: Cell, left: Collection[Mark]
) -> list[tuple[int, ...]]:
    """The ``orders`` of a triangle that a picture's candidates, of both kinds, allow."""
    struck = set(edge_marks(figure, set(unstruck(figure, cells, ())).difference(left)))
    own = (triple for home, triple in triple_marks(figure, left) if home == triangle)
    return [way for triple in own for way in orders(figure, cells, triangle, triple, struck)]


def supposing(figure: Figure, cells: bytes, supposed: Iterable[Mark]) -> bytes:
    """The grid with a frame's supposed digits written in."""
    grid = bytearray(cells)
    for at, digit in edge_marks(figure, supposed):
        for side in figure.both(at):
            grid[figure.index(side)] = digit
    return bytes(grid)


def fitting(figure: Figure, cells: bytes) -> list[Mark]:
    """The triples that fit the digits on each triangle, whatever else rules them out."""
    return [mark for mark in candidates(figure, cells, (), ()) if mark[2] >= TRIPLE]
