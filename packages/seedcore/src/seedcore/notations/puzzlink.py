"""The parts of a puzz.link URL that its genres share."""

import re
from collections import deque
from collections.abc import Iterable, Sequence
from typing import Final, NamedTuple

from seedcore.errors import InvalidPuzzle, quoted
from seedcore.notations import urls
from seedcore.notations.runs import Runs

__all__ = [
    "UNKNOWN",
    "Link",
    "find",
    "read_numbers",
    "read_small_numbers",
    "read_walls",
    "require_end",
    "write",
    "write_numbers",
    "write_small_numbers",
    "write_walls",
]

UNKNOWN: Final = -2
"""A clue without its number, such as a bare wall or a question mark."""

_PARTS = re.compile(r"([a-z]+)(?:_edit|_play)?/(?:v:[^/]*/)?(\d{1,3})/(\d{1,3})(?:/(.*))?", re.I)
_NUMBER = re.compile(r"([0-9a-f])|-([0-9a-f]{2})|([g-z])", re.I | re.ASCII)
_BLANKS = Runs("ghijklmnopqrstuvwxyz")
_SMALL = "0123456789abcde"
"""The numbers from 0 to 4: alone, before one blank, and before two."""
_BASE_32 = "0123456789abcdefghijklmnopqrstuv"


class Link(NamedTuple):
    """A URL's size, and the rest of its path."""

    columns: int
    rows: int
    body: str
    stops: str = ""
    """The full stops after the body. They end a sentence, unless the genre has a use for them."""

    def side(self, what: str) -> int:
        """The rows of a genre that is always square. ``what`` names one of its puzzles."""
        if self.columns != self.rows:
            raise InvalidPuzzle(f"{what} is square; the link is {self.columns} by {self.rows}")
        return self.rows


def find(text: str, *genres: str) -> Link | None:
    """The link in a line, or None if it has none. A link of another genre is an error."""
    path = next(filter(None, (url.puzzlink_path(*genres) for url in urls.in_line(text))), None)
    if path is None:
        return None
    bare = path.rstrip(".")
    parts = _PARTS.fullmatch(bare)
    if parts is None:
        raise InvalidPuzzle(f"a puzz.link URL ends in genre/columns/rows/body, not {quoted(path)}")
    if parts[1].lower() not in genres:
        raise InvalidPuzzle(f"the link is to a {quoted(parts[1])} puzzle, not to {genres[0]}")
    return Link(int(parts[2]), int(parts[3]), (parts[4] or "").rstrip("/"), path[len(bare) :])


def write(genre: str, columns: int, rows: int, body: str) -> str:
    """A whole URL. A slash guards a last character that would pass for punctuation."""
    guard = "/" if body.endswith((".", "-")) else ""
    return f"https://puzz.link/p?{genre}/{columns}/{rows}/{body}{guard}"


def require_end(rest: str, last: str) -> None:
    """Refuses what is left of a body after its ``last`` part."""
    if rest.strip("."):
        raise InvalidPuzzle(f"the link goes on after its last {last}, with {quoted(rest)}")


def read_numbers(body: str, count: int) -> tuple[list[int | None], str]:
    """The first ``count`` entries of a number stream, None for a blank, and what follows."""
    numbers: list[int | None] = []
    position = 0
    while len(numbers) < count:
        if position == len(body):
            raise InvalidPuzzle(f"the link is cut short: it has {len(numbers)} of {count} entries")
        token = _NUMBER.match(body, position)
        if token is None:
            raise InvalidPuzzle(f"the link has {body[position]!r} where a number should be")
        position = token.end()
        if token[3]:
            numbers += _BLANKS.read(token[3].lower())
        else:
            numbers.append(int(token[1] or token[2], 16))
    if len(numbers) > count:
        raise InvalidPuzzle(f"the link has {len(numbers)} entries where {count} fit")
    return numbers, body[position:]


def write_numbers(numbers: Iterable[int | None]) -> str:
    """A number stream, for numbers up to 255 and None."""
    return _BLANKS.write(numbers, lambda n: f"{n:x}" if n < 16 else f"-{n:x}")


def read_small_numbers(link: Link) -> list[int | None]:
    """The cells of a link whose whole body is clues from 0 to 4, ``UNKNOWN`` and None."""
    count, body = link.columns * link.rows, link.body + link.stops
    cells: list[int | None] = []
    for position, character in enumerate(body):
        if len(cells) >= count:
            require_end(body[position:], "cell")
            break
        if character == ".":
            cells.append(UNKNOWN)
        elif character.lower() in _SMALL:
            blanks, number = divmod(_SMALL.index(character.lower()), 5)
            # The blanks after the last clue may lie past the grid.
            cells += [number, *[None] * blanks][: count - len(cells)]
        elif run := _BLANKS.read(character.lower()):
            cells += run
        else:
            raise InvalidPuzzle(f"the link has {character!r} where a number should be")
    if len(cells) < count:
        raise InvalidPuzzle(f"the link is cut short: it has {len(cells)} of {count} cells")
    if len(cells) > count:
        raise InvalidPuzzle(f"the link has {len(cells)} cells where {count} fit")
    return cells


def write_small_numbers(cells: Iterable[int | None]) -> str:
    """The body that ``read_small_numbers`` reads, spelt as puzz.link spells it."""
    waiting, characters = deque(cells), list[str | None]()
    while waiting:
        if (cell := waiting.popleft()) is None or cell == UNKNOWN:
            characters.append(None if cell is None else ".")
            continue
        blanks = 0
        while blanks < 2 and (not waiting or waiting[0] is None):
            blanks += 1
            if waiting:
                waiting.popleft()
        characters.append(_SMALL[cell + 5 * blanks])
    return _BLANKS.write(characters, str)


def _wall_groups(columns: int, rows: int) -> list[list[tuple[int, int]]]:
    """The pairs of cells that each character stands for: side by side, then one above the other."""
    across = [(cell, cell + 1) for cell in range(columns * rows) if (cell + 1) % columns]
    down = [(cell, cell + columns) for cell in range(columns * (rows - 1))]
    return [pairs[at : at + 5] for pairs in (across, down) for at in range(0, len(pairs), 5)]


def read_walls(code: str, columns: int, rows: int) -> set[tuple[int, int]]:
    """The pairs of neighbours with a wall between them, from a bit a pair, five a character."""
    if stray := re.search(f"[^{_BASE_32}]", code, re.I | re.ASCII):
        raise InvalidPuzzle(f"the link has {stray[0]!r} among its walls")
    groups = _wall_groups(columns, rows)
    if len(code) != len(groups):
        fault = "is cut short" if len(code) < len(groups) else "goes on too long"
        raise InvalidPuzzle(
            f"the link {fault}: its walls take {len(groups)} characters, not {len(code)}"
        )
    return {
        pair
        for character, pairs in zip(code, groups, strict=True)
        for place, pair in enumerate(pairs)
        if int(character, 32) & 16 >> place
    }


def write_walls(regions: Sequence[int], columns: int) -> str:
    """The walls between regions, from each cell's region in reading order."""
    return "".join(
        _BASE_32[sum(16 >> place for place, (a, b) in enumerate(pairs) if regions[a] != regions[b])]
        for pairs in _wall_groups(columns, len(regions) // columns)
    )
