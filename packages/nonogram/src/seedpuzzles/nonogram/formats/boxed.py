"""The board as people read it: column clues above a rule, and row clues left of a bar."""

import re

from seedcore import InvalidPuzzle, reading
from seedcore.grid import EMPTY
from seedpuzzles.nonogram.clues import Clues, check_size, pack
from seedpuzzles.nonogram.formats import data
from seedpuzzles.nonogram.formats.cursor import Cursor

_SYMBOLS = {EMPTY: ".", 0: "x", 1: "#"}
_TO_DIGITS = str.maketrans("#\u2588\u25a0xX\u00d7\u25a1", "1110000")
_CELLS = re.compile(r"[\s01.\-_?]+")
_RULE = re.compile(r"(?<!-)-*+\+-+")


def to_digits(text: str) -> str:
    """Cells with ``1`` for each way to write a filled one, and ``0`` for each cross."""
    return text.translate(_TO_DIGITS)


def is_cells(text: object) -> bool:
    """Whether this is text of nothing but cells."""
    return isinstance(text, str) and _CELLS.fullmatch(to_digits(text)) is not None


def without_clues(text: str) -> str:
    """The cells of a board in this form. Other text stays as it is."""
    *header, body = _RULE.split(text, maxsplit=1)
    return "\n".join(line.partition("|")[2] for line in body.splitlines()) if header else text


def write(clues: Clues, cells: bytes) -> str:
    """The board with these cells. Dots pad the column clues, so spacing carries no meaning."""
    rows = [" ".join(map(str, clue or (0,))) for clue in clues.rows]
    depth, margin = max(1, *map(len, clues.columns)), max(map(len, rows))
    columns = [[*["."] * depth, *map(str, clue or (0,))][-depth:] for clue in clues.columns]
    pitch, width = max(len(word) for clue in columns for word in clue), len(columns)

    def line(clue: str, words: list[str]) -> str:
        return f"{clue:>{margin}} | " + " ".join(word.rjust(pitch) for word in words)

    lines = [line("", [clue[level] for clue in columns]) for level in range(depth)]
    lines.append("-" * (margin + 1) + "+" + "-" * ((pitch + 1) * width))
    for index, clue in enumerate(rows):
        lines.append(line(clue, [_SYMBOLS[value] for value in cells[index * width :][:width]]))
    return "\n".join(lines)


def starts(text: str) -> bool:
    """Whether a line is one of column clues."""
    return text.startswith("|")


def read(cursor: Cursor) -> bytes:
    """One board. Its marks become given cells."""

    def take_lines(header: bool) -> list[str]:
        lines: list[str] = []
        while cursor.skip_blanks() and "|" in cursor.text and starts(cursor.text) == header:
            if len(lines) == reading.MAX_ROWS:
                raise reading.too_many_rows(cursor.number)
            lines.append(cursor.take())
        return lines

    levels = [line[1:].split() for line in take_lines(header=True)]
    ruled = cursor.take_while(_RULE.fullmatch, 1)
    body = [line.partition("|") for line in take_lines(header=False)]
    if not ruled:
        raise InvalidPuzzle("a rule such as ---+------ must follow the column clues")
    height, width = len(body), len(levels[-1])
    check_size(height, width)
    for number, level in enumerate(levels, 1):
        if len(level) != width:
            raise InvalidPuzzle(
                f"line {number} of the column clues has {len(level)} entries, not {width}"
            )
    columns = data.read_clues([" ".join(words) for words in zip(*levels, strict=True)], "column")
    rows = data.read_clues([clue for clue, _, _ in body], "row")
    marks = [to_digits(cells) for _, _, cells in body]
    return pack(rows, columns, data.read_cells(marks, height, width))
