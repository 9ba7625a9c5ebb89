"""Cages, and the two kinds of field that a board has. The engine judges how the cages lie."""

import numbers
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from seedcore import InvalidPuzzle, documents, graphs
from seedcore.errors import quoted
from seedcore.grid import Form
from seedcore.grid.cells import as_list
from seedcore.grid.fields import OwnField, Shape
from seedcore.grid.fields.groups import grouped
from seedpuzzles.calcudoku import _engine

SIGNS = "+-*/=?"
"""In the order of their packed bytes."""
SPELLINGS = dict(zip("xX\xd7\u2212\u2013\xf7", "***--/", strict=True))
"""Other ways to write a sign."""
MOST_DIGITS = 100
"""Of a cage's number. The product of a whole 9x9 grid has 51."""

_EXACT_FLOATS = 2**53
_PRINTED = {"+": "+", "-": "\u2212", "*": "\xd7", "/": "\xf7"}
_DIGITS = re.compile(rf"\s*(\d{{1,{MOST_DIGITS}}})(?:\.0*)?\s*", re.ASCII)


class Cage(NamedTuple):
    """Cells whose digits give ``number`` by ``sign``. A cell is ``row * size + column``."""

    sign: str
    """``+``, ``-``, ``*`` or ``/``; ``=`` for one cell; ``?`` if it is hidden."""
    number: int
    cells: tuple[int, ...]

    @property
    def label(self) -> str:
        """The clue as it is printed in the cage's first cell."""
        return f"{self.number}{_PRINTED.get(self.sign, '')}"


def _number(what: str, value: object) -> int:
    if isinstance(value, float) and value >= _EXACT_FLOATS:
        raise InvalidPuzzle(f"{what} is {value}, which has been rounded: write all its digits")
    if isinstance(value, str) and (match := _DIGITS.fullmatch(value)):
        return int(match[1])
    if isinstance(value, numbers.Integral) and int(value) >= _EXACT_FLOATS:
        if int(value) >= 10**MOST_DIGITS:
            raise InvalidPuzzle(f"{what} has over {MOST_DIGITS} digits")
        return int(value)
    return documents.integer(what, value)


class _Side(OwnField, kind="side"):
    """The size, which the frame already holds."""

    def measure(self, value: object) -> tuple[int, int]:
        side = documents.integer("the size", value)
        return side, side

    def encode(self, value: Any, shape: Shape) -> bytes:
        return b""

    def decode(self, data: bytes, shape: Shape) -> int:
        return shape[0]


class _Cages(OwnField, kind="signed cages"):
    """``board.rs`` gives the layout."""

    def encode(self, value: Any, shape: Shape) -> bytes:
        items, area = as_list(value, "'cages'"), shape[0] * shape[1]
        if len(items) > area:
            raise InvalidPuzzle(f"a grid of {area} cells cannot have {len(items)} cages")
        return b"".join(self._one(f"cage {n}", item, area) for n, item in enumerate(items, 1))

    def _one(self, what: str, item: object, area: int) -> bytes:
        if len(parts := as_list(item, what)) != 3:
            raise InvalidPuzzle(f"{what} must be a sign, a number and cells, not {quoted(item)}")
        sign = parts[0].strip() if isinstance(parts[0], str) else ""
        if (sign := SPELLINGS.get(sign, sign)) not in tuple(SIGNS):
            cause = f"is {quoted(parts[0])}, not one of {' '.join(SIGNS)}"
            raise InvalidPuzzle(f"the sign of {what} {cause}")
        digits = str(_number(f"the number of {what}", parts[1])).encode()
        if not 1 <= len(listed := as_list(parts[2], f"the cells of {what}")) <= area:
            raise InvalidPuzzle(f"{what} has {len(listed)} cells")
        cells = [documents.integer(f"a cell of {what}", cell, 0, area - 1) for cell in listed]
        return bytes([SIGNS.index(sign), len(digits), *digits, len(cells), *cells])

    def decode(self, data: bytes, shape: Shape) -> list[list[Any]]:
        cages, at = [], 0
        while at < len(data):
            middle = at + 2 + data[at + 1]
            end = middle + 1 + data[middle]
            cages.append([SIGNS[data[at]], int(data[at + 2 : middle]), [*data[middle + 1 : end]]])
            at = end
        return cages


FORM = Form.of(_engine)


def pack(size: int, cages: Iterable[Cage]) -> bytes:
    """A packed puzzle."""
    return FORM.pack({"size": size, "cages": list(cages)})


def joined(size: int, links: Iterable[tuple[int, int]]) -> list[tuple[int, ...]]:
    """The groups into which links between pairs of cells join a grid, in reading order."""
    return grouped(graphs.parts(size**2, links))


def owners(size: int, cages: Iterable[Cage]) -> list[int]:
    """For each cell, the first cell of its cage. One that is in no cage has itself."""
    heads = {cell: cage.cells[0] for cage in cages for cell in cage.cells}
    return [heads.get(cell, cell) for cell in range(size**2)]


def pieces(size: int, cages: Sequence[Cage]) -> Iterator[tuple[Cage, int]]:
    """Each part of a cage that is joined through sides, by its first cell. Most cages are one."""
    heads, by_head = owners(size, cages), {cage.cells[0]: cage for cage in cages}
    for first, *_ in joined(
        size, (s for s in graphs.sides(size, size) if heads[s[0]] == heads[s[1]])
    ):
        if heads[first] in by_head:
            yield by_head[heads[first]], first
