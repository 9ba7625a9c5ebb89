"""puzz.link URLs. Their size leaves out the clue border, whose sums follow the cells."""

from collections.abc import Iterator

from seedcore import InvalidPuzzle
from seedcore.notations import puzzlink
from seedcore.notations.runs import Runs
from seedpuzzles.kakuro.formats import data
from seedpuzzles.kakuro.formats.data import Square

_SUMS = "0123456789abcdefghijABCDEFGHIJKLMNOPQRSTUVWXYZ"
_WHITES = Runs("klmnopqrstuvwxyz")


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
    body = iter(link.body + link.stops)
    inner: list[Square] = []
    while len(inner) < rows * columns:
        place = f"r{len(inner) // columns + 2}c{len(inner) % columns + 2}"
        character = _take(body, place)
        if whites := _WHITES.read(character):
            inner += whites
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
    puzzlink.require_end("".join(body), "sum")
    return data.pack(grid)


def _write_black(sums: tuple[int, int]) -> str:
    return "".join(_SUMS[total] for total in sums) if any(sums) else "."


def write(packed: bytes) -> str:
    """The URL of a puzzle."""
    top, *rows = data.unpack(packed)
    parts = [_WHITES.write((square for row in rows for square in row[1:]), _write_black)]
    pairs = zip(top, rows[0], strict=True)
    parts += [_SUMS[head[0]] for head, below in pairs if head and not below]
    parts += [_SUMS[head[1]] for head, beside, *_ in rows if head and not beside]
    return puzzlink.write("kakuro", len(top) - 1, len(rows), "".join(parts))
