"""The grid drawn in text, with ``+`` for each dot, and the answers that are given by cells."""

import re
from collections.abc import Sequence
from itertools import pairwise

from seedcore import InvalidPuzzle
from seedcore.errors import quoted
from seedcore.grid import BLOCKED, EMPTY
from seedcore.grid.cells import name
from seedpuzzles.slitherlink import figure
from seedpuzzles.slitherlink.figure import CROSS, LINE

_DOTS = re.compile(r"[ \t]*+\+(?:[-=xX ]++\+){2,}+\s*+")
_LEVEL = {"": EMPTY, "-": LINE, "=": LINE, "x": CROSS}
_UPRIGHT = {"": EMPTY, "|": LINE, "x": CROSS}


def write(clues: Sequence[str], cells: bytes) -> str:
    """The grid with its lines. Crosses are left out once every edge is decided."""
    width, cross = 2 * len(clues[0]) + 1, "x" if EMPTY in cells else " "

    def piece(y: int, x: int) -> str:
        if y % 2 == x % 2:
            return f" {clues[y // 2][x // 2].replace('.', ' ')} " if y % 2 else "+"
        mark = {LINE: "|" if y % 2 else "---", CROSS: cross}.get(cells[y * width + x], " ")
        return mark if y % 2 else mark.center(3)

    lines = ("".join(piece(y, x) for x in range(width)) for y in range(len(cells) // width))
    return "\n".join(line.rstrip() for line in lines)


def dots(line: str) -> list[int]:
    """Where a line has its dots, if it is a row of dots at even distances."""
    found = [at for at, sign in enumerate(line) if sign == "+"] if _DOTS.fullmatch(line) else []
    return found if len({right - left for left, right in pairwise(found)}) == 1 else []


def between(line: str, places: Sequence[int]) -> list[str]:
    """What stands between each dot and the next."""
    return [line[left + 1 : right].strip() for left, right in pairwise(places)]


def is_in_line(line: str, places: Sequence[int]) -> bool:
    """Whether a row of cells has nothing under its dots but edges, and nothing beyond them."""
    under = {line[at : at + 1].strip().lower() for at in places}
    return under <= _UPRIGHT.keys() and not (line[: places[0]] + line[places[-1] + 1 :]).strip()


def read_answer(clues: Sequence[str], text: str) -> bytes:
    """The lines and crosses of a drawing. It may leave its clues out."""
    lines, height, width = [*text.splitlines(), ""], len(clues), len(clues[0])
    rows = [(at, places) for at, line in enumerate(lines) if (places := dots(line))]
    if [len(places) for _, places in rows] != [width + 1] * (height + 1):
        raise InvalidPuzzle(f"the drawing must have {height + 1} rows of {width + 1} dots")
    cells = bytearray()
    for row, (at, places) in enumerate(rows):
        for mark in between(lines[at].lower(), places):
            if len(set(mark)) > 1:
                raise InvalidPuzzle(f"row {row + 1} of the dots has the edge {quoted(mark)}")
            cells += bytes([BLOCKED, _LEVEL[mark[:1]]])
        cells.append(BLOCKED)
        if row < height:
            below = "" if rows[row + 1][0] == at + 1 else lines[at + 1]
            cells += _read_uprights(clues, row, below, places)
    return bytes(cells)


def _read_uprights(clues: Sequence[str], row: int, line: str, places: Sequence[int]) -> bytes:
    if not is_in_line(line, places):
        raise InvalidPuzzle(f"row {row + 1} of the drawing is not in line with its dots")
    for col, (clue, drawn) in enumerate(zip(clues[row], between(line, places), strict=True)):
        if drawn not in ("", ".", clue):
            cell = name(row * len(clues[0]) + col, len(clues[0]))
            raise InvalidPuzzle(f"the drawing has {quoted(drawn)} in {cell}, unlike the puzzle")
    marks = (_UPRIGHT[line[at : at + 1].strip().lower()] for at in places)
    return bytes([BLOCKED]).join(bytes([mark]) for mark in marks)


def outline(inside: bytes, rows: int, columns: int) -> bytes:
    """The edges round the cells that hold 1. A blank cell is outside, as one with 0 is."""
    width = 2 * columns + 1
    cells = bytearray([BLOCKED]) * (width * (2 * rows + 1))
    for y, x in figure.edges(rows, columns):
        beside = (
            inside[row * columns + col] for (row, col), _ in figure.flanks((y, x), rows, columns)
        )
        cells[y * width + x] = sum(cell in (1, BLOCKED) for cell in beside) % 2
    return bytes(cells)


def inside(rows: Sequence[str]) -> list[str]:
    """The inverse of ``outline``, as rows: a cell is inside if the lines to its left are odd."""
    return [
        "".join(str(row[:x].count("1") % 2) for x in range(1, len(row), 2)) for row in rows[1::2]
    ]
