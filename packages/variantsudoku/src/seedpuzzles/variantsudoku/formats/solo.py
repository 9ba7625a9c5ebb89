"""Game ids of Solo, of Simon Tatham's puzzles: ``3x3x:givens`` and ``9j:givens,walls``.

``x`` is both diagonals and ``j`` a jigsaw. With ``k``, the walls and sums of cages come last.
"""

import re

from seedcore import InvalidPuzzle, Unsupported
from seedcore.errors import quoted
from seedcore.grid import EMPTY
from seedcore.grid.fields.groups import grouped, renumbered
from seedcore.notations import solo, tatham
from seedpuzzles.variantsudoku import geometry
from seedpuzzles.variantsudoku.kinds import Cage, Distinct
from seedpuzzles.variantsudoku.parts import Parts

_ID = re.compile(
    r"(?<![\w.])(\d\d?)(?:x(\d\d?)|(?=x?j))([a-z][a-z0-9]{0,15})?([:#])(\w[\w,]{3,})", re.ASCII
)


def _mended(walls: str, size: int) -> str:
    """Walls with the right number of final underscores, which a link loses as Markdown.

    If the id was cut short in another way, a wall too many parts a region, and that is refused.
    """
    bare = walls.rstrip("_")
    covered = sum(1 if letter == "_" else ord(letter) - ord("a") + 2 for letter in bare)
    most = max(2 * size, len(walls) - len(bare))
    return bare + "_" * min(2 * size * (size - 1) + 1 - covered, most)


def find(text: str) -> Parts | None:
    """The puzzle of the game id in a line, if it has one."""
    if not (found := _ID.search(tatham.id_text(text, "Solo"))):
        return None
    first, second, options, separator, description = found.groups("")
    tatham.refuse_seed(separator, "Solo")
    rules = set(re.sub(r"d[tbiaeu]|md?\d|r\d|a", "", options))
    if unknown := rules - set("xjk"):
        raise InvalidPuzzle(f"the game id has the unknown option {quoted(min(unknown))}")
    rows, columns = int(first), int(second or 1)
    parts = Parts.blank(size := rows * columns)
    needed = 1 + ("j" in rules) + 2 * ("k" in rules)
    if len(fields := description.split(",")) < needed:
        raise InvalidPuzzle(f"the game id is cut short: it has {len(fields)} of {needed} parts")
    for cell, digit in enumerate(tatham.read_grid(fields[0], size**2)):
        if digit:
            parts.give(cell, digit)
    boxes = ((row // rows, col // columns) for row in range(size) for col in range(size))
    parts.regions = renumbered(
        solo.read_walls(_mended(fields[1], size), size) if "j" in rules else boxes
    )
    if "x" in rules:
        parts.add(Distinct, geometry.falling(size))
        parts.add(Distinct, geometry.rising(size))
    if "k" in rules:
        sums = tatham.read_grid(fields[needed - 1], size**2)
        for cells in grouped(solo.read_walls(fields[needed - 2], size)):
            if len(written := [total for cell in cells if (total := sums[cell])]) != 1:
                raise InvalidPuzzle(f"a cage of the game id has {len(written)} sums")
            parts.add(Cage, cells, written[0])
    return parts


def write(parts: Parts) -> str:
    """A game id."""
    size = parts.size
    diagonals = {Distinct(size, cells(size)) for cells in (geometry.falling, geometry.rising)}
    own = {type(one)(size, one.ordered(one.cells), one.sum) for one in parts.constraints}
    if own not in (set(), diagonals) or not geometry.are_joined(parts.regions, size):
        raise Unsupported("a game id for Solo can hold only whole regions, and both diagonals")
    option = "x" if own else ""
    givens = tatham.write_grid(None if digit == EMPTY else digit for digit in parts.givens)
    if geometry.has_boxes(parts.regions):
        return "{}x{}{}:{}".format(*geometry.box_of(size), option, givens)
    return f"{size}j{option}:{givens},{solo.write_walls(parts.regions, 'regions')}"
