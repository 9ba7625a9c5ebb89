"""Reading and writing Sudoku. A reader gives packed bytes: a box's rows and columns, then cells.

Readers do not judge the digits, so that a wrong answer can be read and then checked.
"""

from collections.abc import Iterator
from itertools import chain

from seedcore.reading import Line, Record, is_note, starts_xml
from seedpuzzles.sudoku.formats import opensudoku, text


def scan(lines: Iterator[Line]) -> Iterator[Record]:
    """Every grid in a file of any text format, or the error that stands in its place."""
    for line in lines:
        if line[1].strip() and not is_note(line[1]):
            reader = opensudoku.scan if starts_xml(line[1]) else text.Text().scan
            return reader(chain([line], lines))
    return iter(())
