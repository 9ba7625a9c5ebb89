"""A board with its bridges as text, written and read."""

import re
from collections.abc import Mapping, Sequence
from itertools import pairwise

from seedcore import InvalidPuzzle
from seedcore.results import Cell
from seedpuzzles.hashi.spans import Span, cell_name, numbers_of, spans_of

_ACROSS, _DOWN = " -=", " |H"
"""By the number of bridges."""
_WORD = re.compile(r"[^\W\dHx]{2}")
_PLAIN = str.maketrans('\u2500\u2014\u2550\u2502\u2551\u2016"', "--=|HHH")


def lines_of(rows: Sequence[str], spaced: bool) -> list[int]:
    """The line of each row. If ``spaced``, one lies free between islands that touch."""
    lines = [0]
    for upper, lower in pairwise(rows):
        touch = any("." not in pair for pair in zip(upper, lower, strict=True))
        lines.append(lines[-1] + 1 + (spaced and touch))
    return lines


def write(rows: Sequence[str], bridges: Mapping[Span, int]) -> str:
    """``-`` and ``|`` are one bridge, ``=`` and ``H`` two, and ``x`` beside an island is none."""
    lines = lines_of(rows, bool(bridges))
    text = [[" "] * (2 * len(rows[0]) - 1) for _ in range(lines[-1] + 1)]
    for line, row in zip(lines, rows, strict=True):
        text[line][::2] = row
    for span, count in sorted(bridges.items(), key=lambda item: item[1]):
        (top, left), (bottom, right) = ((lines[row], 2 * col) for row, col in span)
        if span.is_across:
            places = [(top, at) for at in range(left + 1, right)]
        else:
            places = [(line, left) for line in range(top + 1, bottom)]
        for line, at in places if count else places[:1]:
            sign = (_ACROSS if span.is_across else _DOWN)[count] if count else "x"
            text[line][at] = sign if text[line][at] in " .x" else "+"
    return "\n".join("".join(line).rstrip() for line in text)


def _places(rows: Sequence[str], lines: Sequence[str]) -> dict[Cell, Cell]:
    """Each island's line and column in a text, which may be drawn at any scale."""
    numbers = numbers_of(rows)
    digits = [
        (line, found) for line, text in enumerate(lines) for found in re.finditer("[1-9]", text)
    ]
    if [int(found[0]) for _, found in digits] != list(numbers.values()):
        raise InvalidPuzzle("the answer does not have the puzzle's islands")
    return {
        cell: (line, found.start()) for cell, (line, found) in zip(numbers, digits, strict=True)
    }


def read(rows: Sequence[str], text: str) -> dict[Span, int]:
    """The bridges in a diagram."""
    if len(rows) != len(rows[0]):
        text = re.sub(rf"(?m)^\s*{len(rows[0])}x{len(rows)}\s*$", "", text, count=1)
    lines = [line for line in text.translate(_PLAIN).splitlines() if not _WORD.search(line)]
    places, bridges = _places(rows, lines), {}
    signs = {
        (line, at): sign
        for line, row in enumerate(lines)
        for at, sign in enumerate(row)
        if not sign.isspace()
    }
    stray = {place for place, sign in signs.items() if sign in "-=|H"}
    for span in spans_of(rows):
        (top, left), (bottom, right) = places[span.one], places[span.other]
        both = f"{cell_name(span.one)} and {cell_name(span.other)}"
        if (top != bottom) if span.is_across else (left != right):
            raise InvalidPuzzle(f"{both} are not in line in the answer")
        if span.is_across:
            own, way = _ACROSS, [(top, at) for at in range(left + 1, right)]
        else:
            own, way = _DOWN, [(line, left) for line in range(top + 1, bottom)]
        found = {signs[place] for place in way if place in signs}
        if drawn := found & set(own):
            if len(drawn) > 1 or "." in found:
                raise InvalidPuzzle(f"the bridge between {both} is broken")
            bridges[span] = own.index(drawn.pop())
            stray -= {place for place in way if signs.get(place, "x") in own}
        elif found == {"+"}:
            raise InvalidPuzzle(f"a bridge crosses the one between {both}")
    if stray:
        raise InvalidPuzzle(f"the answer has a {signs[min(stray)]} that joins no two islands")
    return bridges
