"""puzz.link URLs: the number of stars, then the walls."""

import re

from seedcore import InvalidPuzzle
from seedcore.errors import quoted
from seedcore.notations import puzzlink
from seedpuzzles.starbattle.formats import data

_BODY = re.compile(r"(\d{1,3})(?:/(.*))?", re.ASCII)


def read(text: str) -> bytes | None:
    """The puzzle of the URL in a line, if it has one."""
    link = puzzlink.find(text, "starbattle")
    if link is None:
        return None
    size = link.side("a Star Battle")
    data.check_size(size)
    body = _BODY.fullmatch(link.body)
    if body is None:
        raise InvalidPuzzle(f"the link has {quoted(link.body)} where stars/walls should be")
    walls = puzzlink.read_walls(body[2] or "", size, size)
    return data.pack(size, body[1], data.areas(size, lambda a, b: (a, b) not in walls))


def write(packed: bytes) -> str:
    """A URL."""
    size, stars, regions = packed[0], packed[1], packed[2:]
    return puzzlink.write(
        "starbattle", size, size, f"{stars}/{puzzlink.write_walls(regions, size)}"
    )
