"""The two forms that are quick to type: a map of letters with their clues, and a list of cages."""

import re
from collections.abc import Sequence

from seedcore import InvalidPuzzle
from seedcore.errors import quoted
from seedcore.grid.cells import name
from seedcore.reading import PADDING
from seedpuzzles.calcudoku.cages import FORM, pack
from seedpuzzles.calcudoku.formats import clues

_NO_CAGE = "."
_GAPS = re.compile(r'[\s,;"]+')
_LABEL = re.compile(r"[A-Za-z]{1,2}|\.")
_KEY = re.compile(
    r'(?:^|(?<=[\s,;"]))([A-Za-z]{1,2})(?:\s*+[:=]|[\s,;"]|(?=[0-9]))[\s,;"]*+(?=[^\sA-Za-z]|[xX]\s*[0-9])'
)
"""A label before its clue."""
_CELL = re.compile(r"r([0-9]{1,3})c([0-9]{1,3})", re.IGNORECASE)


def labels(text: str) -> list[str]:
    """The labels in a row of a map, which may be run together. Of any other line, none."""
    words = _GAPS.split(text.strip(PADDING))
    found = list(words[0]) if len(words) == 1 else words
    return found if len(found) >= FORM.sizes[0] and all(map(_LABEL.fullmatch, found)) else []


def _keyed(text: str) -> list[tuple[str, str]]:
    """Each label in a line with the text of its clue. What stands before the first has no label."""
    text, found = text.strip(PADDING), list[tuple[str, str]]()
    label, start = "", 0
    for key in _KEY.finditer(text):
        before = text[start : key.start()].strip(PADDING)
        # In A x 12, the x is a sign.
        if key[1] in ("x", "X") and label and not before:
            continue
        found.append((label, before))
        label, start = key[1], key.end()
    found.append((label, text[start:].strip(PADDING)))
    return [pair for pair in found if any(pair)]


def is_clues(text: str, *, after_map: bool) -> bool:
    """Whether a line gives clues to labels. After a map, even a spoiled one does."""
    pairs = _keyed(text)
    if not (pairs and pairs[0][0]):
        return False
    return after_map or (len(pairs) > 1 and all(clues.is_clue(clue) for _, clue in pairs))


def read_map(rows: Sequence[str], lines: Sequence[str]) -> bytes:
    """From rows with a label for each cell, and lines that give each label its clue."""
    if not (rows and lines):
        lack = "no clues under it, such as A 12+" if rows else "no rows above its clues"
        raise InvalidPuzzle(f"the map of cages has {lack}")
    given: dict[str, str] = {}
    for label, clue in (pair for line in lines for pair in _keyed(line)):
        if label in given:
            raise InvalidPuzzle(f"cage {label} has two clues")
        given[label] = clue
    grid = list(map(labels, rows))
    # A title of one word looks like a row, but its letters are not all labels.
    while len(grid) > len(grid[-1]) and not {*grid[0]} <= {*given, _NO_CAGE}:
        del grid[0]
    FORM.head(size := len(grid), size)
    members: dict[str, list[int]] = {}
    for number, row in enumerate(grid):
        if len(row) != size:
            raise InvalidPuzzle(
                f"the map has {size} rows, but row {number + 1} has {len(row)} cells"
            )
        for cell, label in enumerate(row, number * size):
            members.setdefault(label, []).append(cell)
    members.pop(_NO_CAGE, None)
    for label, cells in members.items():
        if label not in given:
            raise InvalidPuzzle(f"cage {label}, at {name(cells[0], size)}, has no clue")
    if strays := [label for label in given if label not in members]:
        raise InvalidPuzzle(f"cage {strays[0]} has a clue, but is not on the map")
    return pack(
        size, (clues.read(given[key], cells, f"cage {key}") for key, cells in members.items())
    )


def is_cage(text: str) -> bool:
    """Whether a line is meant as a clue and its cells."""
    cell = _CELL.search(text)
    return cell is not None and re.search(r"[A-Za-z]{2}", text[: cell.start()]) is None


def read_cages(lines: Sequence[str]) -> bytes:
    """From a line for each cage, such as ``12+ r1c1 r1c2``. They must cover the grid."""
    found = []
    for line in lines:
        if not (first := _CELL.search(line)):
            raise InvalidPuzzle(f"{quoted(line)} names no cell, such as r1c1")
        clue, _, rest = line.partition(first[0])
        if stray := _GAPS.sub("", _CELL.sub("", rest)):
            raise InvalidPuzzle(f"{quoted(line)} has {quoted(stray)} among its cells")
        cells = [(int(row) - 1, int(col) - 1) for row, col in _CELL.findall(line)]
        if min(map(min, cells)) < 0:
            raise InvalidPuzzle(f"{quoted(line)} has a row or column 0; they count from 1")
        found.append((clue.strip(f"{PADDING}:"), cells, line))
    FORM.head(size := 1 + max(max(cell) for _, cells, _ in found for cell in cells), size)
    cages = [
        clues.read(clue, [row * size + col for row, col in cells], quoted(line))
        for clue, cells, line in found
    ]
    if lacking := set(range(size**2)).difference(*(cage.cells for cage in cages)):
        raise InvalidPuzzle(f"the list has no cage for {name(min(lacking), size)}")
    return pack(size, cages)
