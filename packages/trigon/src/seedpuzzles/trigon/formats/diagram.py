r"""A figure drawn in ASCII, under its series and its column numbers::

3-series
      c1  c2
       +---.---+
      / \  7  /
r1   .   2   .
    /  4  \ /
   +---.---+
"""

import re
from collections.abc import Iterator, Sequence
from typing import Final

from seedcore import InvalidPuzzle
from seedcore.errors import quoted
from seedcore.grid import EMPTY
from seedcore.reading import is_comment
from seedcore.results import Cell
from seedpuzzles.trigon.figure import Figure, Side, corners, points_up, triples_by_sum, unpack
from seedpuzzles.trigon.formats import data

HEADING: Final = re.compile(r"\s*(?:trigon,?\s+)?(\d{1,9})-series\s*", re.IGNORECASE | re.ASCII)
MAX_LINES: Final = 4 * data.MAX_SIDE + 3

_STEP = 4
"""The lines in a row, and the characters in a column."""
_LABEL = 4
"""The characters kept for a row's number."""


def _points(at: Side) -> list[Cell]:
    """The line and character of each point from one end of a side to the other."""
    (y, x), (to_y, to_x) = sorted(c for i, c in enumerate(corners(*at.triangle)) if i != at.side)
    length = 2 * _STEP if y == to_y else _STEP
    down, across = to_y - y, 1 if to_x > x else -1
    return [(_STEP * y + down * i, _LABEL + _STEP * x + across * i) for i in range(length + 1)]


def _sum_point(row: int, col: int) -> Cell:
    return _STEP * row + (3 if points_up(row, col) else 1), _LABEL + _STEP * (col + 1)


def _drawing(figure: Figure, cells: bytes) -> list[str]:
    """The column numbers, then the figure from its first row."""
    width = _LABEL + _STEP * (figure.columns + 1) + 1
    canvas = [[" "] * width for _ in range(_STEP * figure.rows + 1)]
    for at in figure.edges():
        points, value = _points(at), cells[figure.index(at)]
        stroke = "-" if at.side == 2 else "\\" if points[1][1] > points[0][1] else "/"
        arm = stroke * (len(points) // 2 - 1)
        symbols = f"+{arm}{'.' if value == EMPTY else value}{arm}+"
        for (y, x), symbol in zip(points, symbols, strict=True):
            canvas[y][x] = symbol
    for triangle, total in figure.sums.items():
        y, x = _sum_point(*triangle)
        canvas[y][x - 1 : x + 1] = f"{total:>2}"
    for row in range(figure.rows):
        canvas[_STEP * row + 2][:_LABEL] = f"r{row + 1:<{_LABEL - 1}}"
    numbers = "".join(f"c{col + 1:<{_STEP - 1}}" for col in range(figure.columns))
    lines = [" " * (_LABEL + _STEP - 1) + numbers, *map("".join, canvas)]
    return [line.rstrip() for line in lines if line.strip()]


def write(figure: Figure, cells: bytes) -> str:
    """The diagram, then the table of triples with the used ones in brackets."""
    used = figure.used(cells)
    table = [
        f"sum {total:>2}:" + "".join(f"[{t}]" if t in used else f" {t} " for t in triples).rstrip()
        for total, triples in enumerate(triples_by_sum(figure.series))
    ]
    return "\n".join([f"{figure.series}-series", *_drawing(figure, cells), "", *table])


def _rows(lines: Sequence[str]) -> Iterator[tuple[int, Sequence[str]]]:
    """Each numbered row, and the five lines that it is drawn on."""
    for index, text in enumerate(lines):
        if index > 2 and (label := re.match(r"r(\d\d?)\b", text)):
            yield int(label[1]) - 1, lines[index - 2 : index + 3]


def read(block: Sequence[str]) -> bytes:
    """A heading and the lines of its diagram, without blank ones. Every digit is a given."""
    heading = HEADING.fullmatch(block[0]) if block else None
    lines = [text.expandtabs().rstrip().lower() for text in block[1:]]
    indent = min((len(text) - len(text.lstrip()) for text in lines), default=0)
    lines = [text[indent:] for text in lines]
    if heading is None or not any(_rows(lines)):
        raise InvalidPuzzle("a diagram has a heading such as 3-series, and rows marked r1, r2, ...")
    triangles, givens = [], []
    for row, band in _rows(lines):
        strip = dict(enumerate(band, _STEP * row))
        for col in range(data.MAX_SIDE):
            y, x = _sum_point(row, col)
            if (total := strip.get(y, "")[x - 1 : x + 1]).strip().isdigit():
                triangles.append((row, col, total))
                for at in (Side(row, col, side) for side in range(3)):
                    points = _points(at)
                    y, x = points[len(points) // 2]
                    if (digit := strip.get(y, "")[x : x + 1]).isdigit():
                        givens.append((at, digit))
    packed = data.pack(heading[1], triangles, givens)
    # Places are read by position, so a line that has slipped must not pass for another figure.
    figure = unpack(packed)
    drawn = _drawing(figure, figure.start)
    for text, expected in zip([*lines[1:], ""], [*drawn[1:], ""], strict=False):
        if text != expected:
            where = f"at {quoted(text.strip())}" if text else "at its end"
            raise InvalidPuzzle(f"the diagram is cut or out of line {where}; keep its spacing")
    return packed


def read_answer(figure: Figure, text: str) -> bytes:
    """The grid of a diagram of this figure."""
    lines = [line for line in text.splitlines() if line.strip() and not is_comment(line)]
    drawn = unpack(read([line for line in lines if not line.lstrip().lower().startswith("sum")]))
    if drawn.sums != figure.sums:
        raise InvalidPuzzle("the answer's diagram has other triangles or sums than the puzzle")
    for at, digit in drawn.givens():
        if digit > figure.series:
            raise InvalidPuzzle(f"{at} takes a digit from 0 to {figure.series}, not {digit}")
    return drawn.start
