"""OpenSudoku's XML: a ``game`` element a puzzle, with the cells in its ``data`` attribute."""

import re
from collections.abc import Iterator

from seedcore import InvalidPuzzle, batch, reading
from seedcore.errors import quoted
from seedcore.reading import Line, Record
from seedpuzzles.sudoku.formats import codes


def scan(lines: Iterator[Line]) -> Iterator[Record]:
    """The puzzles of a collection or of exported games."""
    for element in reading.xml_elements(lines):
        if isinstance(element, Record):
            yield element
        elif element.name == "game":
            yield Record(element.line, batch.attempt(_read_game, element))


def _read_game(element: reading.Element) -> bytes:
    data = element.attributes.get("data", element.attributes.get("cells_data", element.text))
    if not data.strip():
        raise InvalidPuzzle("the game element has no data")
    if "|" not in data:
        return codes.read_line("".join(data.split()))
    # A saved game has a version, then for each cell its value, notes, and whether it is editable.
    # Version 4 adds a second set of notes, and 5 a colour. Version 2 may double a bar.
    fields = re.findall(r"[^|]+", re.sub(r"^\s*version: ?\d\s+", "", data).strip())
    step = len(fields) // 81
    if step not in (3, 4, 5) or len(fields) % 81 or set(fields[step - 1 :: step]) - {"0", "1"}:
        raise InvalidPuzzle(f"the saved game {quoted(data)} is cut short or in an unknown form")
    pairs = zip(fields[::step], fields[step - 1 :: step], strict=True)
    return codes.read_line("".join(value if free == "0" else "." for value, free in pairs))
