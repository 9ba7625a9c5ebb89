"""The way that an arrow takes from one point of a picture to another, round what is drawn."""

import math
from collections.abc import Sequence
from itertools import product
from typing import TypeAlias

Point: TypeAlias = tuple[float, float]
Disc: TypeAlias = tuple[float, float, float]
"""A centre and a radius."""
Curve: TypeAlias = tuple[Point, Point, Point, Point]
"""A cubic Bézier curve."""

HEAD = 7
"""The length of an arrow's head."""

_BOWS = (6, 12, 18, 24, 30)
_SPACING = 5
_SHORTEST = 2.5 * HEAD


def towards(start: Point, end: Point, distance: float) -> Point:
    """The point at a distance from ``start``, on the line to ``end``."""
    share = distance / math.dist(start, end)
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def points(curve: Curve) -> list[Point]:
    """Points along a curve, a few units apart."""
    count = 4 + int(math.dist(curve[0], curve[3]) / _SPACING)
    a, b, c, d = (complex(*point) for point in curve)
    shares = (step / count for step in range(count + 1))
    along = ((1 - t) ** 3 * a + 3 * t * (1 - t) * ((1 - t) * b + t * c) + t**3 * d for t in shares)
    return [(point.real, point.imag) for point in along]


def _bowed(start: Disc, end: Disc, bow: float, reach: float) -> Curve:
    """From rim to rim. Its handles lie ``bow`` to the side, and ``reach`` in from each end."""
    first, last = complex(*start[:2]), complex(*end[:2])
    ahead = (last - first) / abs(last - first)
    out, back = ahead * complex(reach, -bow), ahead * complex(-reach, -bow)
    tail, tip = first + out / abs(out) * start[2], last + back / abs(back) * end[2]
    out, back = (
        way * max(1, (rim[2] + HEAD + 2) / abs(way)) for way, rim in ((out, start), (back, end))
    )
    a, b, c, d = ((point.real, point.imag) for point in (tail, first + out, last + back, tip))
    return a, b, c, d


def route(start: Disc, end: Disc, taken: Sequence[Disc], corner: Point) -> Curve:
    """The flattest curve between two discs that is long enough to be seen and clear of others.

    It stays between 0 and ``corner``. Where no curve is clear, it is the one that covers least.
    """
    length, room = math.dist(start[:2], end[:2]), max(_BOWS)
    near = [
        disc
        for disc in taken
        if min(apart := [math.dist(disc[:2], own[:2]) for own in (start, end)]) > 1
        and sum(apart) < length + 2 * (room + disc[2])
    ]

    def cost(way: tuple[float, float]) -> float:
        curve = _bowed(start, end, *way)
        along = points(curve)
        gaps = (radius - math.dist(point, (x, y)) for x, y, radius in near for point in along)
        outside = sum(not (0 < x < corner[0] and 0 < y < corner[1]) for x, y in along)
        lacking = max(0, _SHORTEST - sum(map(math.dist, along, along[1:])))
        return sum(gap for gap in gaps if gap > 0) + 10 * outside + lacking + abs(way[0]) / 20

    bows = [side * bow for bow in _BOWS for side in (1, -1)]
    reaches = dict.fromkeys([length / 3, min(length / 3, 16)])
    return _bowed(start, end, *min(product(bows, reaches), key=cost))
