"""Boards from their parts, and answers in lists."""

from collections.abc import Iterable, Sequence
from typing import Final

from seedcore import InvalidPuzzle
from seedcore.errors import quoted
from seedcore.grid.cells import as_list, read_value
from seedpuzzles.trigon.figure import FORM, SIDES, Figure, Side

MAX_SIDE: Final = FORM.fields[1].parts[0].most + 1
"""The most rows and columns."""


def pack(
    series: object, triangles: Iterable[Sequence[object]], givens: Iterable[tuple[Side, object]]
) -> bytes:
    """The bytes of a figure, from its series, rows, columns, sums and given digits."""
    records = [[*at, digit] for at, digit in givens]
    return FORM.pack({"series": series, "triangles": list(triangles), "givens": records})


def read_sides(figure: Figure, answer: Iterable[object]) -> bytes:
    """The grid of an answer that lists ``[left, right, flat]`` for each triangle."""
    what = "each of an answer's triangles"
    records = [as_list(item, what) for item in answer]
    if odd := [record for record in records if len(record) != len(SIDES)]:
        raise InvalidPuzzle(f"{what} is [{', '.join(SIDES)}], not {quoted(odd[0])}")
    if len(records) != len(figure.sums):
        raise InvalidPuzzle(f"the answer has {len(records)} triangles, not {len(figure.sums)}")
    cells = bytearray(figure.start)
    for at, item in zip(figure.sides(), (i for record in records for i in record), strict=True):
        if (value := read_value(item, range(figure.series + 1))) is None:
            raise InvalidPuzzle(f"{at} is {quoted(item)}, not a digit from 0 to {figure.series}")
        cells[figure.index(at)] = value
    return bytes(cells)
