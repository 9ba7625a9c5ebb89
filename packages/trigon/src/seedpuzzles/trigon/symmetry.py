"""The twelve rotations and reflections of a figure.

A triangle lies in one strip of each of three directions, and a side runs along each. The symmetries
are the orders of the directions, read forwards or backwards.
"""

from collections.abc import Iterator
from itertools import permutations
from typing import Any

from seedcore.grid.cells import EMPTY
from seedpuzzles.trigon.figure import SIDES, Figure, points_up

_RECORD = 7


def _along(row: int, col: int) -> tuple[int, int, int]:
    """A downward triangle's left side leans as an upward one's right side does."""
    return (0, 1, 2) if points_up(row, col) else (1, 0, 2)


def images(shape: Figure) -> Iterator[bytes]:
    """Each is a sorted record for each triangle: its strips, its sum and the givens along them."""
    strips = {(r, c): ((r + c) // 2, (r - c) // 2, -r) for r, c in shape.sums}
    givens = {t: [shape.digits(shape.start, t)[side] for side in _along(*t)] for t in strips}
    for order in permutations(range(3)):
        for sign in (1, -1):
            turned = {t: [sign * strip[i] for i in order] for t, strip in strips.items()}
            least = [min(strip[i] for strip in turned.values()) for i in range(3)]
            records = (
                bytes(n - low for n, low in zip(strip, least, strict=True))
                + bytes([shape.sums[t], *(givens[t][i] for i in order)])
                for t, strip in turned.items()
            )
            yield b"".join(sorted(records))


def board(image: bytes) -> dict[str, Any]:
    """The triangles and givens of an image, as JSON data."""
    records = [image[at : at + _RECORD] for at in range(0, len(image), _RECORD)]
    # The strips of an upward triangle add up to one more than those of a downward one.
    upward = max(sum(record[:3]) for record in records)
    top, left = max(one[2] for one in records), min(one[0] - one[1] for one in records)
    left -= (upward + top + left) % 2
    triangles, givens = [], []
    for first, second, third, total, *digits in records:
        row, col = top - third, first - second - left
        triangles.append([row, col, total])
        sides = zip(_along(row, col), digits, strict=True)
        givens += [[row, col, SIDES[side], digit] for side, digit in sides if digit != EMPTY]
    return {"triangles": triangles, "givens": givens}
