"""A figure on one line: ``3:..47534/.2028936/.5514766/....3``, then any ``:r1c3.left=1,...``."""

import re
from typing import Final

from seedcore import InvalidPuzzle
from seedcore.errors import UnreadableMove, quoted
from seedcore.grid.cells import SYMBOLS
from seedcore.grid.places import read_side
from seedpuzzles.trigon.figure import SIDES, Figure, Side, name
from seedpuzzles.trigon.formats import data

START: Final = re.compile(r'\s*"?\d+\s*:')


def write(figure: Figure) -> str:
    """A character a place: the sum, with letters from 10 up, or ``.`` for no triangle."""
    rows = [["."] * figure.columns for _ in range(figure.rows)]
    for (row, col), total in figure.sums.items():
        rows[row][col] = SYMBOLS[total]
    sums = "/".join("".join(row).rstrip(".") for row in rows)
    givens = ",".join(f"{at}={digit}" for at, digit in figure.givens())
    return f"{figure.series}:{sums}:{givens}".rstrip(":")


def read(text: str) -> bytes:
    """The inverse of ``write``. Spaces, quotes round it and a trailing comment are ignored."""
    series, _, rest = "".join(text.partition("#")[0].split()).strip('",;').partition(":")
    sums, _, givens = rest.partition(":")
    triangles = []
    for row, symbols in enumerate(sums.upper().split("/")):
        for match in re.finditer(r"[^.]", symbols):
            if match[0] not in SYMBOLS:
                place = name((row, match.start()))
                raise InvalidPuzzle(f"{place} is {quoted(match[0])}, not a sum or '.'")
            triangles.append((row, match.start(), SYMBOLS.index(match[0])))
    try:
        written = [read_side(given, "triangle", SIDES) for given in re.findall(r"[^,;]+", givens)]
    except UnreadableMove as error:
        raise InvalidPuzzle(f"among the givens, {error}") from None
    return data.pack(series, triangles, [(Side(*at, side), n) for at, side, n in written])
