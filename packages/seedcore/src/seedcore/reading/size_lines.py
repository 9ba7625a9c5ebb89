"""Tells a line of numbers above a grid, such as ``4`` or ``3 3``, from one of its rows."""

import re
from collections.abc import Callable, Iterator
from itertools import filterfalse, islice
from typing import Any

from seedcore.reading.line_kinds import is_blank, is_nothing, plain
from seedcore.reading.rows import Numbers, fields
from seedcore.reading.syntax import Syntax

__all__ = ["is_size_line", "size_numbers"]

_NUMBER = r"(0|[1-9]\d{0,2})(?:\.0)?"
_BETWEEN = r"""(?:"?\ *+[x\xd7,;\t]\ *+"?|\ ++)"""
_SIZE_LINE = re.compile(
    rf"""\ *+"?(?:(?:size|n)\ *+[:=,;\t]?\ *+)?
    {_NUMBER} (?:{_BETWEEN}{_NUMBER})? (?:{_BETWEEN}{_NUMBER})? "?[\s,;]*+""",
    re.VERBOSE | re.IGNORECASE | re.ASCII,
)


def size_numbers(text: str) -> Numbers:
    """The numbers of a line such as ``4``, ``3 3``, ``size: 9`` or ``30x16x99``. Of others, none.

    All zeros end the input of many programming contests. No other size has a zero.
    """
    match = _SIZE_LINE.fullmatch(text)
    numbers = tuple(int(number) for number in match.groups() if number) if match else ()
    return numbers if all(numbers) or not any(numbers) else ()


def is_size_line(syntax: Syntax[Any], text: str, is_in_grid: Callable[[], bool]) -> bool:
    """Whether a line that has ``size_numbers`` is a size, and not a row."""
    numbers, cells = size_numbers(text), syntax.read_row(text)
    touches_row = bool(syntax.rows) and not syntax.gap
    if not cells:
        is_footer = touches_row and not numbers[1:] and is_blank(next(syntax.upcoming(), ""))
        return not is_footer
    if not _could_be_row(syntax, text):
        return True
    if max(numbers) > 99 or (syntax.size and not syntax.rows and len(cells) in syntax.size):
        return False
    if "x" in text.lower() and numbers[:1] == numbers[1:]:  # No row has a tile twice, as in 3x3.
        return True
    if text.rstrip(" ").endswith((",", ";", "\t")):
        return _heads_full_rows(numbers, syntax.upcoming())
    below = next(_contents(syntax.upcoming()), None)
    if below and len(syntax.read_row(below) or ()) == len(cells) and _could_be_row(syntax, below):
        return False
    is_alike = touches_row and len(syntax.rows[-1].cells) == len(cells)
    if not any(numbers):
        is_board = len(cells) == 1 and below is None and not syntax.has_sizes
        return not (is_board or is_alike or is_in_grid())
    return below is not None and not ((is_alike or len(cells) > 1) and is_in_grid())


def _could_be_row(syntax: Syntax[Any], text: str) -> bool:
    """Only a game of 0s and 1s has grids of one column."""
    digits = "01" if len(syntax.read_row(text) or ()) == 1 else "0123456789"
    return not size_numbers(text) or set(re.findall(r"\d", text)) <= {*digits} & {*syntax.digits}


def _contents(lines: Iterator[str]) -> Iterator[str]:
    return filterfalse(is_nothing, map(plain, islice(lines, 200)))


def _heads_full_rows(numbers: Numbers, lines: Iterator[str]) -> bool:
    """A size that a spreadsheet has padded looks like a row whose other cells are empty."""
    size = numbers[0]
    widths = [sum(map(bool, fields(text))) for text in islice(_contents(lines), size)]
    return size > 2 and set(numbers) == {size} and widths == [size] * size
