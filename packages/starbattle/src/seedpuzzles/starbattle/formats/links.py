"""puzz.link URLs: the number of stars, then a bit for each wall, five bits a character."""

import re

from seedcore import InvalidPuzzle
from seedcore.errors import quoted
from seedcore.grid.cells import SYMBOLS
from seedcore.notations import puzzlink
from seedpuzzles.starbattle.formats import data

_BODY = re.compile(r"(\d{1,3})(?:/(.*))?", re.ASCII)
_STRAY = re.compile(r"[^0-9a-vA-V]")


def _groups_of_pairs(size: int) -> list[list[tuple[int, int]]]:
    """The neighbours that each character stands for: left and right, then above and below."""
    across = [(cell, cell + 1) for cell in range(size**2) if (cell + 1) % size]
    down = [(cell, cell + size) for cell in range(size**2 - size)]
    return [pairs[at : at + 5] for pairs in (across, down) for at in range(0, len(pairs), 5)]


def read(text: str) -> bytes | None:
    """The puzzle of the URL in a line, if it has one."""
    link = puzzlink.find(text, "starbattle")
    if link is None:
        return None
    if link.columns != link.rows:
        raise InvalidPuzzle(f"a Star Battle is square; the link is {link.columns} by {link.rows}")
    data.check_size(link.rows)
    body = _BODY.fullmatch(link.body)
    if body is None:
        raise InvalidPuzzle(f"the link has {quoted(link.body)} where stars/walls should be")
    code, groups = body[2] or "", _groups_of_pairs(link.rows)
    if stray := _STRAY.search(code):
        raise InvalidPuzzle(f"the link has {stray[0]!r} among its walls")
    if len(code) != len(groups):
        fault = "is cut short" if len(code) < len(groups) else "goes on too long"
        raise InvalidPuzzle(
            f"the link {fault}: its walls take {len(groups)} characters, not {len(code)}"
        )
    walls = {
        pair
        for character, pairs in zip(code, groups, strict=True)
        for place, pair in enumerate(pairs)
        if int(character, 32) & 16 >> place
    }
    return data.pack(link.rows, body[1], data.areas(link.rows, lambda a, b: (a, b) not in walls))


def write(packed: bytes) -> str:
    """A URL."""
    size, stars, regions = packed[0], packed[1], packed[2:]
    code = "".join(
        SYMBOLS[sum(16 >> place for place, (a, b) in enumerate(pairs) if regions[a] != regions[b])]
        for pairs in _groups_of_pairs(size)
    )
    return puzzlink.write("starbattle", size, size, f"{stars}/{code.lower()}")
