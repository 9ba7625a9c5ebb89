"""Reading and writing Killer Sudoku. A reader gives the bytes of ``cages.pack``."""

import re
from collections.abc import Iterator

from seedcore import InvalidPuzzle, batch, reading
from seedcore.errors import quoted
from seedcore.grid import EMPTY
from seedcore.reading import Line, Record
from seedpuzzles.killer.formats import codes, diagram, solo

_HEADER = re.compile(r'(?:^|[,;\t]) ?"?(?:puzzle|code|game.?id)"?(?:[,;\t]|$)', re.IGNORECASE)
"""A table's header, under which every line must hold a puzzle."""


def scan(lines: Iterator[Line]) -> Iterator[Record]:
    """Every puzzle in a text, or the error that stands in its place."""
    drawn: list[Line] = []
    in_list = False
    titles: set[str] = set()
    for number, text in lines:
        text = text.strip()
        blank = not text.strip(',;\t "') or reading.is_comment(text.lstrip('"'))
        part = not blank and diagram.is_part(text)
        if drawn and not blank and (not part or _ends(drawn, text)):
            yield _read_drawn(drawn)
            drawn = []
        if blank or part:
            drawn += [(number, text)] * part
            in_list = False
        elif (packed := batch.attempt(_read_line, text)) is not None:
            in_list = True
            yield Record(number, packed)
        elif not in_list and len(titles) < 100:
            titles.add(_pattern(text))
            in_list = _HEADER.search(text) is not None
        elif in_list and _pattern(text) not in titles:
            cause = f"{quoted(text)} is not a Killer Sudoku; start a comment with #"
            yield Record(number, InvalidPuzzle(cause))
    if drawn:
        yield _read_drawn(drawn)


def _pattern(title: str) -> str:
    """What numbered titles have in common."""
    return re.sub(r"\d+", "0", title)[:80]


def _ends(drawn: list[Line], following: str) -> bool:
    """Whether a diagram ends here. No two borders follow each other within one."""
    two_borders = diagram.is_border(following) and diagram.is_border(drawn[-1][1])
    return two_borders or len(drawn) > 100


def _read_drawn(drawn: list[Line]) -> Record:
    def read(lines: list[str]) -> bytes:
        packed, cells = diagram.read(lines)
        if set(cells) != {EMPTY}:
            raise InvalidPuzzle("the diagram has entries, and a Killer Sudoku has no givens")
        return packed

    return Record(drawn[0][0], batch.attempt(read, [text for _, text in drawn]))


def _read_line(text: str) -> bytes | None:
    """The puzzle in a line, which may also hold a name, a solution, or the puzzle's other forms."""
    readers = (solo.find, codes.find_numbers, codes.find_arrows, codes.find_lists)
    found = {packed for read in readers for packed in read(text)}
    if len(found) > 1:
        raise InvalidPuzzle("the line has more than one puzzle; give each its own line")
    if not found and re.search(r"[\d.:]{30}|\dx\d\w*:", text):
        raise InvalidPuzzle(f"{quoted(text)} has no cages in a known format")
    return found.pop() if found else None
