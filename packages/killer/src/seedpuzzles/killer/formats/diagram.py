"""A grid in ASCII. A cell is two lines of four characters: the sum above, the entry below.

Walls are ``|`` and ``----``, and ``*`` marks the lines between boxes wherever grid lines cross
them. A part of a cage that touches the rest only at a corner names the cage's first cell.
"""

import re
from collections.abc import Sequence

from seedcore import InvalidPuzzle
from seedcore.errors import quoted
from seedcore.grid import EMPTY
from seedcore.grid.cells import name
from seedpuzzles.killer.cages import BOXES, Box, Cage, joined, pack, pieces, sides, with_sums

_WIDTH, _HEIGHT = 5, 3
"""A cell with the walls to its left and above it."""


def write(box: Box, cages: Sequence[Cage], cells: bytes) -> str:
    """The cages with a player's entries."""
    size = box[0] * box[1]
    head_of = {divmod(cell, size): cage.cells[0] for cage in cages for cell in cage.cells}
    labels = {
        part[0]: str(cage.sum) if part[0] == cage.cells[0] else name(cage.cells[0], size)
        for cage, part in pieces(cages, size)
    }

    def wall(one: tuple[int, int], other: tuple[int, int]) -> bool:
        return one not in head_of or head_of[one] != head_of.get(other)

    def border(row: int) -> str:
        marks = ["+" if row % box[0] and col % box[1] else "*" for col in range(size)]
        walls = ["----" if wall((row, col), (row - 1, col)) else "    " for col in range(size)]
        return "".join(map(str.__add__, marks, walls)) + "*"

    def line(row: int, texts: Sequence[str]) -> str:
        walls = ["|" if wall((row, col), (row, col - 1)) else " " for col in range(size)]
        return "".join(f"{left}{text:4}" for left, text in zip(walls, texts, strict=True)) + "|"

    lines = [border(0)]
    for row in range(size):
        span = range(row * size, (row + 1) * size)
        lines.append(line(row, [labels.get(cell, "") for cell in span]))
        lines.append(
            line(row, ["" if cells[cell] == EMPTY else f"  {cells[cell]}" for cell in span])
        )
        lines.append(border(row + 1))
    return "\n".join(lines)


def is_border(text: str) -> bool:
    """Whether a line, without its indent, could be a diagram's first or last."""
    return re.fullmatch(r"\*(?:----\*){2,}", text) is not None


def height(border: str) -> int:
    """The lines of a diagram under this first one."""
    return len(border) // _WIDTH * _HEIGHT + 1


def is_part(text: str) -> bool:
    """Whether a line, without its indent, is meant as a line of a diagram, damaged or not."""
    drawn = text.startswith("|") or (text.startswith("*") and "----" in text)
    return (drawn and len(text) < 81) or re.fullmatch(r"\*[ *+]{10,}", text) is not None


def is_rule(text: str) -> bool:
    """Whether a line only parts the bands of a boxed grid of digits."""
    return "--" in text and re.fullmatch(r"[-+*|\s]+", text) is not None


def read(lines: Sequence[str]) -> tuple[bytes, bytes]:
    """The packed puzzle and the entries, from lines without their indent."""
    box = _read_box(lines)
    size = box[0] * box[1]
    corners = [(cell // size * _HEIGHT, cell % size * _WIDTH) for cell in range(size**2)]

    def is_open(one: int, other: int) -> bool:
        y, x = corners[other]
        if other - one == 1:
            drawn, wall = lines[y + 1][x] + lines[y + 2][x], "||"
        else:
            drawn, wall = lines[y][x + 1 : x + _WIDTH], "----"
        if drawn != wall and drawn.strip(" "):
            raise InvalidPuzzle(
                f"the wall between {name(one, size)} and {name(other, size)} is broken"
            )
        return drawn != wall

    links = [pair for pair in sides(size) if is_open(*pair)]
    named = {name(cell, size): cell for cell in range(size**2)}
    digits = {"": EMPTY, ".": EMPTY} | {str(digit): digit for digit in range(1, size + 1)}
    sums: list[int | None] = [None] * size**2
    entries = bytearray()
    for cell, (y, x) in enumerate(corners):
        label, entry = (line[x + 1 : x + _WIDTH].strip().lower() for line in lines[y + 1 : y + 3])
        if label in named:
            links.append((cell, named[label]))
        elif label.isascii() and label.isdigit():
            sums[cell] = int(label)
        elif label:
            raise InvalidPuzzle(f"{name(cell, size)} has {quoted(label)} in place of a sum")
        if entry not in digits:
            raise InvalidPuzzle(f"{name(cell, size)} is {quoted(entry)}, not a digit up to {size}")
        entries.append(digits[entry])
    return pack(box, with_sums(joined(size**2, links), sums, size)), bytes(entries)


def _read_box(lines: Sequence[str]) -> Box:
    """Checks the diagram's outline, and tells the box by the second border's stars."""
    if not is_border(lines[0]):
        raise InvalidPuzzle(f"a diagram starts with a border *----*----*, not {quoted(lines[0])}")
    size = len(lines[0]) // _WIDTH
    if len(lines) != height(lines[0]):
        raise InvalidPuzzle(f"the diagram has {len(lines)} lines, not {height(lines[0])}")
    for number, line in enumerate(lines, 1):
        if len(line) != len(lines[0]):
            raise InvalidPuzzle(
                f"line {number} of the diagram has {len(line)} characters, not {len(lines[0])}"
            )
    columns = lines[_HEIGHT][::_WIDTH].find("*", 1)
    for box in BOXES:
        if box == (size / columns, columns):
            return box
    raise InvalidPuzzle(f"the stars of the diagram mark no known boxes of a {size}x{size} grid")
