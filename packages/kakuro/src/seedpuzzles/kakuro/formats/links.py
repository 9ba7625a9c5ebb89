"""puzz.link URLs. Their size leaves out the clue border, whose sums follow the cells."""

from collections.abc import Iterator
from itertools import groupby

from seedcore import InvalidPuzzle
from seedcore.errors import quoted
from seedcore.notations import puzzlink
from seedpuzzles.kakuro.formats import data
from seedpuzzles.kakuro.formats.data import Square

_SUMS = "0123456789abcdefghijABCDEFGHIJKLMNOPQRSTUVWXYZ"
_WHITES = "klmnopqrstuvwxyz"


def _take(body: Iterator[str], what: str) -> str:
    if (character := next(body, None)) is None:
        raise InvalidPuzzle(f"the link is cut short: it ends before {what}")
    return character


def _sum(character: str, what: str) -> int:
    if character not in f"{_SUMS}-":
        raise InvalidPuzzle(f"the link has {character!r} where {what} should be")
    return max(_SUMS.find(character), 0)


def _take_sum(body: Iterator[str], what: str) -> int:
    return _sum(_take(body, what), what)


def read(link: puzzlink.Link) -> bytes:
    """The puzzle of a link."""
    columns, rows = link.columns, link.rows
    data.check_size(rows + 1, columns + 1)
    body = iter(link.body)
    inner: list[Square] = []
    while len(inner) < rows * columns:
        place = f"r{len(inner) // columns + 2}c{len(inner) % columns + 2}"
        character = _take(body, place)
        if character in _WHITES:
            inner += [None] * (_WHITES.index(character) + 1)
        elif character == ".":
            inner.append((0, 0))
        else:
            inner.append((_sum(character, place), _take_sum(body, f"the sum across at {place}")))
    if len(inner) > rows * columns:
        raise InvalidPuzzle(f"the link has {len(inner)} cells where {rows * columns} fit")

    grid: list[list[Square]] = [[(0, 0)]]
    for col, below in enumerate(inner[:columns], 2):
        grid[0].append((0 if below else _take_sum(body, f"the sum down at r1c{col}"), 0))
    for row in range(rows):
        line = inner[row * columns : (row + 1) * columns]
        across = 0 if line[0] else _take_sum(body, f"the sum across at r{row + 2}c1")
        grid.append([(0, across), *line])
    if rest := "".join(body):
        raise InvalidPuzzle(f"the link goes on after its last sum, with {quoted(rest)}")
    return data.pack(grid)


def write(packed: bytes) -> str:
    """The URL of a puzzle."""
    top, *rows = data.unpack(packed)
    parts = []
    for square, same in groupby(square for row in rows for square in row[1:]):
        count = len(list(same))
        if square is None:
            full, rest = divmod(count, len(_WHITES))
            parts.append(_WHITES[-1] * full + (_WHITES[rest - 1] if rest else ""))
        else:
            parts.append(count * ("".join(_SUMS[n] for n in square) if any(square) else "."))
    pairs = zip(top, rows[0], strict=True)
    parts += [_SUMS[head[0]] for head, below in pairs if head and not below]
    parts += [_SUMS[head[1]] for head, beside, *_ in rows if head and not beside]
    return puzzlink.write("kakuro", len(top) - 1, len(rows), "".join(parts))
