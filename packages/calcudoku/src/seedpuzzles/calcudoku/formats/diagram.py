"""A grid in ASCII. A cell has two lines: the clue above, and the entry below.

Walls are ``|`` and ``----``, with ``+`` at every corner. A part of a cage that shares no side with
the rest names the cage's first cell.
"""

import re
from collections.abc import Sequence

from seedcore import InvalidPuzzle, graphs
from seedcore.errors import quoted
from seedcore.grid import EMPTY
from seedcore.grid.cells import name
from seedpuzzles.calcudoku.cages import FORM, Cage, joined, owners, pack, pieces
from seedpuzzles.calcudoku.formats import clues

_HEIGHT = 3
"""A cell with the wall above it."""
_NARROWEST = 4


def write(size: int, cages: Sequence[Cage], cells: bytes) -> str:
    """The cages with a player's entries."""
    heads = owners(size, cages)
    labels = {
        first: clues.write(cage) if first == cage.cells[0] else name(cage.cells[0], size)
        for cage, first in pieces(size, cages)
    }
    width = max([_NARROWEST, *map(len, labels.values())])

    def border(span: range) -> str:
        is_open = (size <= cell < size**2 and heads[cell] == heads[cell - size] for cell in span)
        return "".join("+" + (" " if gap else "-") * width for gap in is_open) + "+"

    def line(span: range, texts: Sequence[str]) -> str:
        walls = (" " if cell % size and heads[cell] == heads[cell - 1] else "|" for cell in span)
        return (
            "".join(f"{wall}{text:{width}}" for wall, text in zip(walls, texts, strict=True)) + "|"
        )

    lines = []
    for span in (range(start, start + size) for start in range(0, size**2, size)):
        entries = [
            "" if cells[cell] == EMPTY else f"{cells[cell]:{width // 2 + 1}}" for cell in span
        ]
        lines += [border(span), line(span, [labels.get(c, "") for c in span]), line(span, entries)]
    return "\n".join([*lines, border(range(size))])


def is_border(text: str) -> bool:
    """Whether a line, without its indent, could be a diagram's first or last."""
    return re.fullmatch(r"\+(?:--++\+){2,}+", text) is not None


def is_part(text: str) -> bool:
    """Whether a line, without its indent, is meant as a line of a diagram, damaged or not."""
    # A table's row may start with a bar too, and holds a link or an id, which has a colon.
    return (text.startswith("|") and ":" not in text) or re.match(
        r"\+(?:--| {2})[- ]*+\+", text
    ) is not None


def height(size: int) -> int:
    """The lines of a diagram."""
    return size * _HEIGHT + 1


def _measure(lines: Sequence[str]) -> tuple[int, list[int]]:
    """Checks the outline, and gives the size and where the corners stand in a line."""
    if not is_border(lines[0]):
        raise InvalidPuzzle(f"a diagram starts with a border +----+----+, not {quoted(lines[0])}")
    corners = [at for at, sign in enumerate(lines[0]) if sign == "+"]
    FORM.head(size := len(corners) - 1, size)
    if len(lines) != height(size):
        raise InvalidPuzzle(f"the diagram has {len(lines)} lines, not {height(size)}")
    for number, line in enumerate(lines, 1):
        if len(line) != len(lines[0]):
            cause = f"has {len(line)} characters, not {len(lines[0])}"
            raise InvalidPuzzle(f"line {number} of the diagram {cause}")
    return size, corners


def read(lines: Sequence[str]) -> tuple[bytes, bytes]:
    """The packed puzzle and the entries, from lines without their indent."""
    size, corners = _measure(lines)

    def inside(cell: int, line: int) -> str:
        row, col = divmod(cell, size)
        return lines[row * _HEIGHT + line][corners[col] + 1 : corners[col + 1]]

    def is_open(one: int, other: int) -> bool:
        row, col = divmod(other, size)
        beside = "".join(lines[row * _HEIGHT + line][corners[col]] for line in (1, 2))
        drawn, wall = (beside, "|") if other == one + 1 else (inside(other, 0), "-")
        if set(drawn) not in ({wall}, {" "}):
            between = f"{name(one, size)} and {name(other, size)}"
            raise InvalidPuzzle(f"the wall between {between} is broken")
        return wall not in drawn

    links = [pair for pair in graphs.sides(size, size) if is_open(*pair)]
    named = {name(cell, size): cell for cell in range(size**2)}
    digits = {"": EMPTY, ".": EMPTY} | {str(digit): digit for digit in range(1, size + 1)}
    labels, entries = {}, bytearray()
    for cell in range(size**2):
        label, entry = inside(cell, 1).strip(), inside(cell, 2).strip()
        if label.lower() in named:
            links.append((cell, named[label.lower()]))
        elif label:
            labels[cell] = label
        if entry not in digits:
            raise InvalidPuzzle(f"{name(cell, size)} is {quoted(entry)}, not a digit up to {size}")
        entries.append(digits[entry])
    cages = []
    for cells in joined(size, links):
        where = f"the cage at {name(cells[0], size)}"
        if len(written := [labels[cell] for cell in cells if cell in labels]) == 1:
            cages.append(clues.read(written[0], cells, where))
        elif len(cells) > 1:
            fault = f"the clues {written[0]} and {written[1]}" if written else "no clue"
            raise InvalidPuzzle(f"{where} has {fault}")
    return pack(size, cages), bytes(entries)
