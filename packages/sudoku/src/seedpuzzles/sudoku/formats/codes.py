"""Forms that hold a whole puzzle in one word: a character a cell, Tatham ids and puzz.link."""

import math
import re
from collections.abc import Sequence

from seedcore import InvalidPuzzle, Unsupported
from seedcore.grid import EMPTY
from seedcore.grid import cells as grids
from seedcore.notations import puzzlink, tatham
from seedpuzzles.sudoku.formats.data import BOXES, pack, usual_box
from seedpuzzles.sudoku.formats.hexadecimal import from_one

BLANKS = ".0*_?-xX"
LINE_LENGTHS = (16, 36, 81, 256)
"""Those that are written. Lines of the other sizes are read, with their usual boxes."""

_TO_CELLS = bytes.maketrans(
    f"123456789{BLANKS}".encode(), bytes([*range(1, 10), *[EMPTY] * len(BLANKS)])
)
_USUAL_LINE = re.compile(r"[0-9.*_]{81}")
_TATHAM = re.compile(
    r"(?<![\w.])(\d{1,2}x\d{1,2}|\d{1,2}(?=j))([a-z][a-z0-9]*)?([:#])([\w,]+)", re.I
)


def read_usual_line(text: str) -> bytes | None:
    """The quick way for a line of exactly 81 cells, as most files have."""
    return b"\3\3" + text.encode().translate(_TO_CELLS) if _USUAL_LINE.fullmatch(text) else None


def read_line(word: Sequence[str]) -> bytes:
    """A character a cell, or a list of cells."""
    size = math.isqrt(len(word))
    if size not in BOXES or size * size != len(word):
        raise InvalidPuzzle(f"the puzzle has {len(word)} cells; a 9x9 Sudoku has 81")
    cells = from_one(list(word))
    return (isinstance(word, str) and read_usual_line(word)) or pack(BOXES[size], cells)


def write_line(packed: bytes) -> str:
    """A line that reads back as the same puzzle."""
    if packed[0] > packed[1] or len(packed) - 2 not in LINE_LENGTHS:
        return write_tatham(packed)
    return grids.to_line(packed[2:])


def read_link_or_id(text: str) -> bytes | None:
    """The puzz.link URL or the Tatham id in a line, if it has one."""
    if link := puzzlink.find(text, "sudoku"):
        box = usual_box(link.side("a Sudoku"))
        cells, rest = puzzlink.read_numbers(link.body, link.rows**2)
        puzzlink.require_end(rest, "cell")
        return pack(box, cells)
    game_id = _TATHAM.search(tatham.id_text(text, "Solo"))
    if game_id is None:
        return None
    size, options, separator, description = game_id.groups("")
    tatham.refuse_solo_rules(options, "Sudoku")
    tatham.refuse_seed(separator, "Solo")
    box_rows, box_cols = map(int, size.lower().split("x"))
    usual_box(box_rows * box_cols)
    cells = tatham.read_grid(description.split(",")[0], (box_rows * box_cols) ** 2)
    return pack((box_rows, box_cols), cells)


def _numbers(packed: bytes) -> list[int | None]:
    return [None if value == EMPTY else value for value in packed[2:]]


def write_tatham(packed: bytes) -> str:
    """A game id for Solo."""
    return f"{packed[0]}x{packed[1]}:{tatham.write_grid(_numbers(packed))}"


def write_puzzlink(packed: bytes) -> str:
    """A puzz.link URL."""
    size = packed[0] * packed[1]
    # The link has no place for the boxes, and puzz.link makes them square at every size but 6.
    drawn = (2, 3) if size == 6 else (math.isqrt(size),) * 2
    if drawn != (packed[0], packed[1]):
        raise Unsupported(
            f"puzz.link would draw this Sudoku with {drawn[0]}x{drawn[1]} boxes, "
            f"not {packed[0]}x{packed[1]}; use to_tatham"
        )
    return puzzlink.write("sudoku", size, size, puzzlink.write_numbers(_numbers(packed)))
