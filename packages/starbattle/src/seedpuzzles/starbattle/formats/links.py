"""puzz.link URLs: the number of stars, then the walls."""

import re

from seedcore import InvalidPuzzle, graphs
from seedcore.errors import quoted
from seedcore.grid.fields.groups import renumbered
from seedcore.notations import puzzlink
from seedpuzzles.starbattle.formats import data

_BODY = re.compile(r"(\d{1,3})(?:/(.*))?", re.ASCII)


def read(text: str) -> bytes | None:
    """The puzzle of the URL in a line, if it has one."""
    link = puzzlink.find(text, "starbattle")
    if link is None:
        return None
    size = link.side("a Star Battle")
    data.FORM.head(size, size)
    body = _BODY.fullmatch(link.body)
    if body is None:
        raise InvalidPuzzle(f"the link has {quoted(link.body)} where stars/walls should be")
    walls = puzzlink.read_walls(body[2] or "", size, size)
    areas = graphs.parts(size**2, (pair for pair in graphs.sides(size, size) if pair not in walls))
    if (count := len(set(areas))) != size:
        raise InvalidPuzzle(f"a grid of {size} rows needs {size} regions, and this has {count}")
    labels = list(renumbered(areas))
    return data.read_rows([labels[at : at + size] for at in range(0, size**2, size)], body[1])


def write(size: int, stars: int, regions: bytes) -> str:
    """A URL."""
    return puzzlink.write(
        "starbattle", size, size, f"{stars}/{puzzlink.write_walls(regions, size)}"
    )
