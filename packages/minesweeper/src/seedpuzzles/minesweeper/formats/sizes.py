"""Sizes as other programs write them above a board: ``9``, ``16 30`` or ``30x16x99``."""

import re
from collections.abc import Iterable, Iterator
from itertools import islice, tee

from seedcore.reading import Line, is_blank, is_note
from seedcore.reading.size_lines import size_numbers
from seedpuzzles.minesweeper.formats.grids import width_of

_OUR_HEADING = re.compile(r'[\s"]*\d+\s*x\s*\d+[\s,;"]*', re.IGNORECASE)
_TOTAL = re.compile(r"\s*(?:mines\s*[=:]?\s*)?([0-9]{1,3})[\s,;]*", re.IGNORECASE)


def as_headings(lines: Iterable[Line]) -> Iterator[Line]:
    """The lines, with each such size as a heading, and a count or a closing ``0 0`` blank.

    The two sides may come in either order, as the rows below tell which is the width. The number
    of mines may follow them on a line of its own.
    """
    (lines,) = tee(lines, 1)
    above, total_line = "", 0
    for number, text in lines:
        if number == total_line:
            continue
        numbers = () if _OUR_HEADING.fullmatch(text) else size_numbers(text)
        if numbers:
            later = (line for line in islice(tee(lines)[1], 100) if _has_content(line[1]))
            (at, below), (_, third) = next(later, (0, "")), next(later, (0, ""))
            total = _TOTAL.fullmatch(below) if len(numbers) == 2 and any(numbers) else None
            if total and width_of(third) in numbers and not _is_row(below, "", third):
                text, total_line = _heading((*numbers, int(total[1])), third), at
            elif not _is_row(text, above, below):
                heads_size = len(size_numbers(below)) > 1 and not _is_row(below, "", third)
                is_count = len(numbers) == 1 and heads_size
                text = _heading(numbers, below) if any(numbers) and not is_count else ""
        above = above if is_note(text) else text
        yield number, text


def _has_content(text: str) -> bool:
    return not (is_blank(text) or is_note(text))


def _is_row(text: str, above: str, below: str) -> bool:
    """Whether numbers are a row of cells, which they are if their neighbour is written alike."""
    if re.search(r"[9a-z]", text, re.IGNORECASE):
        return False
    if any(_form(text) == _form(other) for other in (above, below)):
        return True
    # A size has rows below it. Digits that touch are cells, unless they are one side.
    numbers = size_numbers(text)
    return (any(numbers) or not above) and not below


def _form(text: str) -> tuple[int, bool]:
    return width_of(text), re.search(r"\S[\s,;]+\S", text.strip(" \t,;")) is not None


def _heading(numbers: tuple[int, ...], below: str) -> str:
    first, second, *mines = numbers * 2 if len(numbers) == 1 else numbers
    width, height = (second, first) if width_of(below) == second else (first, second)
    return " ".join([f"{width}x{height}", *(f"mines={total}" for total in mines)])
