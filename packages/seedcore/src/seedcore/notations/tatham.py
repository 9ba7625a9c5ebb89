"""The parts of a game id that several of Simon Tatham's puzzles share."""

import re
from collections.abc import Iterable
from string import ascii_lowercase
from typing import NamedTuple
from urllib.parse import unquote

from seedcore.errors import InvalidPuzzle, quoted
from seedcore.grid.cells import EMPTY
from seedcore.notations import urls
from seedcore.notations.runs import Runs

__all__ = [
    "GameId",
    "find",
    "id_text",
    "read_characters",
    "read_grid",
    "read_skips",
    "refuse_seed",
    "refuse_solo_rules",
    "write_characters",
    "write_grid",
    "write_skips",
]

_TOKEN = re.compile(r"(\d{1,4})|([a-z])|_|(.)", re.IGNORECASE | re.ASCII | re.DOTALL)
_BARE_ID = re.compile(r"(?<![\w.:-])\d\w*+:[\w,./]{8}", re.ASCII)
_ID = re.compile(
    r"(?<![\w.:-])(\d{1,3})(?:x(\d{1,3}))?([a-z][a-zA-Z\d]*+)?([:#])(\w++)([\w,]*+)",
    re.ASCII,
)
_SHORTEST = 6
"""A lone number and a shorter description make a time of day, as in 10:30am."""
_BLANKS = Runs(ascii_lowercase)
_LONGEST_SKIP = ascii_lowercase.index("z")
_SOLO_RULES = {"x": "diagonals", "j": "jigsaw regions", "k": "killer cages"}


class GameId(NamedTuple):
    """The parts of an id such as ``7x5m2:c2b4``. With one number, its grid is square."""

    columns: int
    rows: int
    options: str
    """What stands between the size and the colon."""
    description: str


def find(text: str, program: str, *, commas: bool = False) -> GameId | None:
    """The game id in a line, bare or in a permalink, or None. A random seed is an error.

    With ``commas``, the description goes on past a comma.
    """
    for match in _ID.finditer(id_text(text, program)):
        columns, rows, options, separator, description, rest = match.groups("")
        description += rest.rstrip(",") if commas else ""
        if rows or options or len(description) >= _SHORTEST:
            refuse_seed(separator, program)
            return GameId(int(columns), int(rows or columns), options, description)
    return None


def id_text(text: str, program: str) -> str:
    """What to search for a game id: the id in a permalink, unless the line has a bare one.

    A permalink to another of the puzzles is left out, as its id may look like the program's.
    """
    links = [(url, link) for url in urls.in_line(text) if (link := url.permalink)]
    rest = unquote(urls.without(text, (url for url, _ in links)))
    own = (link.game_id for _, link in links if link.program in (None, program.lower()))
    return next(own, rest) if links and not _BARE_ID.search(rest) else rest


def refuse_seed(separator: str, program: str) -> None:
    """Refuses an id with ``#`` in the place of ``:``, which holds no puzzle."""
    if separator == "#":
        raise InvalidPuzzle(
            f"this is a random seed, which only {program} can expand: copy the game id"
        )


def refuse_solo_rules(options: str, title: str, own: str = "") -> None:
    """Refuses any of Solo's options but symmetry, difficulty and the game's ``own`` letter."""
    if rules := re.sub(r"d[tbiaeu]|md?\d|r\d|a", "", options.lower()).replace(own, ""):
        rule = _SOLO_RULES.get(rules[0], quoted(rules))
        raise InvalidPuzzle(f"the game id has {rule}, which plain {title} does not")


def read_grid(description: str, count: int) -> list[int | None]:
    """``count`` cells, None for a blank. Letters are runs of blanks, and ``_`` parts numbers."""
    cells: list[int | None] = []
    for token in _TOKEN.finditer(description):
        number, run, other = token.groups()
        if other:
            raise InvalidPuzzle(f"{other!r} cannot be in the grid of a game id")
        if number:
            cells.append(int(number))
        elif run:
            cells += _BLANKS.read(run.lower())
        if len(cells) > count:
            raise InvalidPuzzle(f"the game id has more than the {count} cells of its grid")
    if len(cells) < count:
        raise InvalidPuzzle(f"the game id is cut short: it has {len(cells)} of {count} cells")
    return cells


def write_grid(cells: Iterable[int | None]) -> str:
    """The inverse of ``read_grid``."""
    return _BLANKS.write(cells, str, "_")


def read_characters(description: str, count: int, symbols: str) -> list[str | None]:
    """``count`` cells, each one of ``symbols`` or None. Small letters are runs of blanks."""
    cells: list[str | None] = []
    for character in description:
        if character in symbols:
            cells.append(character)
        elif run := _BLANKS.read(character):
            cells += run
        else:
            raise InvalidPuzzle(f"{character!r} cannot be in the grid of a game id")
        if len(cells) > count:
            raise InvalidPuzzle(f"the game id has more than the {count} cells of its grid")
    if len(cells) < count:
        raise InvalidPuzzle(f"the game id is cut short: it has {len(cells)} of {count} cells")
    return cells


def write_characters(cells: Iterable[str | None]) -> str:
    """The inverse of ``read_characters``."""
    return _BLANKS.write(cells, str)


def read_skips(letters: str) -> bytes:
    """Cells of 0, 1 and ``EMPTY``. A letter skips cells and gives one, which a capital makes 1.

    ``a`` skips none, and ``z`` only skips. An id may end by giving a cell just past its grid.
    """
    if stray := re.search("[^a-zA-Z]", letters):
        raise InvalidPuzzle(f"{stray[0]!r} cannot be in the grid of a game id")
    cells = bytearray()
    for letter in letters:
        skip = ascii_lowercase.index(letter.lower())
        cells += bytes([EMPTY]) * skip
        if skip < _LONGEST_SKIP:
            cells.append(letter.isupper())
    return bytes(cells)


def write_skips(cells: bytes) -> str:
    """The inverse of ``read_skips``, with a 0 given just past the grid."""
    words, skip = [], 0
    for value in cells + b"\0":
        if value == EMPTY:
            skip += 1
            continue
        full, rest = divmod(skip, _LONGEST_SKIP)
        word = "z" * full + ascii_lowercase[rest]
        words.append(word.upper() if value else word)
        skip = 0
    return "".join(words)
