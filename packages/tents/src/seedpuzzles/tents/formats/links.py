"""The URLs of puzz.link and the game ids of Simon Tatham's Tents. Both list the columns first."""

import re
from collections.abc import Mapping, Sequence
from string import ascii_lowercase, digits
from typing import Any

from seedcore import InvalidPuzzle, Unsupported
from seedcore.errors import quoted
from seedcore.grid import Form
from seedcore.notations import puzzlink, tatham
from seedpuzzles.tents import _engine

FORM = Form.of(_engine)

_LETTERS = {
    **{letter: "." * gap + "T" for gap, letter in enumerate("_" + ascii_lowercase[:-1])},
    "z": "." * 25,
}
"""In an id, what each letter stands for."""
_SMALLEST_ID = 4
_PIECES = [first + "." * gap for first in "T." for gap in range(18)]
"""In a URL, what each digit of base 36 stands for."""
_BASE_36 = digits + ascii_lowercase


def read(text: str) -> bytes | None:
    """The puzzle of a URL or an id in a line, if it has one."""
    if link := puzzlink.find(text, "tents"):
        return _read_link(link)
    game_id = tatham.find(text, "Tents", commas=True)
    return _read_id(game_id) if game_id else None


def _pack(width: int, cells: str, counts: Sequence[int | None]) -> bytes:
    trees = [cells[start : start + width] for start in range(0, len(cells), width)]
    return FORM.pack({"trees": trees, "columns": counts[:width], "rows": counts[width:]})


def _read_link(link: puzzlink.Link) -> bytes:
    FORM.head(link.rows, link.columns)
    # A full stop is a count that is shown as a question mark.
    body = link.body.lower().replace(".", "g")
    counts, rest = puzzlink.read_numbers(body, link.columns + link.rows)
    cells, area = "", link.rows * link.columns
    for at, character in enumerate(link.body.lower()[len(body) - len(rest) :]):
        if len(cells) >= area:
            puzzlink.require_end(rest[at:], "cell")
        if character not in _BASE_36:
            raise InvalidPuzzle(f"the link has {character!r} among its trees")
        cells += _PIECES[_BASE_36.index(character)]
    if len(cells) != area:
        fault = "is cut short" if len(cells) < area else "goes on too long"
        raise InvalidPuzzle(f"the link {fault}: it has {len(cells)} cells, not {area}")
    return _pack(link.columns, cells, counts)


def write_link(board: Mapping[str, Any]) -> str:
    """A puzz.link URL."""
    pieces = re.findall(r".\.{0,17}", "".join(board["trees"]))
    trees = "".join(_BASE_36[_PIECES.index(piece)] for piece in pieces)
    counts = puzzlink.write_numbers(board["columns"] + board["rows"])
    return puzzlink.write("tents", len(board["columns"]), len(board["rows"]), counts + trees)


def _read_id(game_id: tatham.GameId) -> bytes:
    width, height = game_id.columns, game_id.rows
    FORM.head(height, width)
    letters, *counts = game_id.description.split(",")
    if stray := re.search("[^_a-z]", letters):
        raise InvalidPuzzle(f"{stray[0]!r} cannot be in the grid of a game id of Tents")
    # The last letter places a tree just past the end.
    cells = "".join(map(_LETTERS.__getitem__, letters))[:-1]
    if len(cells) != width * height:
        raise InvalidPuzzle(f"the game id has {len(cells)} cells, not {width * height}")
    if len(counts) != width + height:
        raise InvalidPuzzle(f"the game id has {len(counts)} counts, not {width + height}")
    for count in counts:
        if not (count.isdigit() and len(count) < 4):
            raise InvalidPuzzle(f"the game id has {quoted(count)} where a count should be")
    return _pack(width, cells, list(map(int, counts)))


def write_id(board: Mapping[str, Any]) -> str:
    """A game id."""
    counts = board["columns"] + board["rows"]
    height, width = len(board["rows"]), len(board["columns"])
    if None in counts:
        raise Unsupported("Tatham's Tents needs every count; use puzz.link, text or JSON")
    if min(height, width) < _SMALLEST_ID:
        raise Unsupported(f"Tatham's Tents has no grid with a side under {_SMALLEST_ID}")
    letter_of = {piece: letter for letter, piece in _LETTERS.items()}
    pieces = re.findall(r"\.{0,25}T|\.{25}", "".join(board["trees"]) + "T")
    letters = "".join(letter_of[piece] for piece in pieces)
    return f"{width}x{height}:{letters},{','.join(map(str, counts))}"
